import { Flex, Stack, Switch, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { attempt } from '#web/ui/action.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { describeCounts, switchMode } from './acts.ts';
import { ClearButton } from './clear-button.tsx';

export function ModePanel(): ReactNode {
  const counts = trpc.testMode.counts.useQuery().data;
  const held = counts && describeCounts(counts);

  return (
    <Stack maxW="3xl" px="4" py="3" gap="3" borderWidth="1px" borderRadius="l3">
      <Switch.Root
        colorPalette="brand"
        checked={showsTestMode()}
        onCheckedChange={({ checked }) => void attempt(() => switchMode(checked))}
      >
        <Switch.HiddenInput />
        <Switch.Control />
        <Switch.Label>Work in test mode</Switch.Label>
      </Switch.Root>
      <Text color="fg.muted">
        Practise a whole sale. The quotes, contracts, bookings, invoices and trips that you make are seen only
        by you, take no payment, send nothing and stay out of the books. The real ones are out of your view
        until you turn it off. Your colleagues are not affected.
      </Text>
      {held && (
        <Flex gap="3" align="center" justify="space-between" wrap="wrap">
          <Text>Your test data: {held}.</Text>
          <ClearButton />
        </Flex>
      )}
    </Stack>
  );
}
