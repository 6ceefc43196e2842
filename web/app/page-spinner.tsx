import { Center, Spinner } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function PageSpinner(): ReactNode {
  // It fades in late, so that a quick load shows no flicker.
  return (
    <Center role="status" minH="60dvh" gap="3" color="fg.muted" animation="fade-in 1ms 250ms backwards">
      <Spinner size="sm" color="brand.solid" />
      Loading page...
    </Center>
  );
}
