import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  label: string;
  value: string;
  detail: string;
  /** The list behind the figure. */
  to: string;
}

export function Headline({ label, value, detail, to }: Props): ReactNode {
  return (
    <Box asChild display="block" minW="0" borderRadius="l1" _hover={{ color: 'brand.fg' }}>
      <Link to={to}>
        <Text color="fg.muted" fontWeight="medium">
          {label}
        </Text>
        <Text
          my="0.5"
          fontSize={{ base: 'xl', '2xl': '2xl' }}
          fontWeight="semibold"
          letterSpacing="-0.025em"
          fontVariantNumeric="tabular-nums"
          overflowWrap="anywhere"
        >
          {value}
        </Text>
        <Text color="fg.muted" fontSize="xs">
          {detail}
        </Text>
      </Link>
    </Box>
  );
}
