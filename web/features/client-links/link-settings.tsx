import { Stack, Switch, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { ReachWarning } from './reach-warning.tsx';

export function LinkSettings(): ReactNode {
  const query = trpc.clientLinks.settings.useQuery();
  const update = trpc.clientLinks.updateSettings.useMutation({
    onSuccess: ({ enabled }) => toast.success(`Client links are ${enabled ? 'on' : 'off'}`),
    onError: (error) => {
      toast.refusal(error);
      void query.refetch();
    },
  });

  return (
    <Loaded query={query}>
      {({ enabled, version }) => (
        <Stack gap="4" maxW="xl" pt="1">
          <Switch.Root
            colorPalette="brand"
            checked={enabled}
            onCheckedChange={({ checked }) => update.mutate({ enabled: checked, version })}
          >
            <Switch.HiddenInput />
            <Switch.Control />
            <Switch.Label>Client links</Switch.Label>
          </Switch.Root>
          <Text color="fg.muted">
            Lets staff share a private link where a client compares a quote’s options and accepts one, or
            reads an itinerary, without signing in. Turning this off closes every such link at once. Links for
            signing a contract work either way.
          </Text>
          <ReachWarning />
        </Stack>
      )}
    </Loaded>
  );
}
