import { chakra } from '@chakra-ui/react';

export const Card = chakra('div', {
  base: { minW: '0', borderWidth: '1px', borderRadius: 'l3', boxShadow: 'xs', overflow: 'hidden' },
});
