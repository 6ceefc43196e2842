import { Flex, Grid, Stack } from '@chakra-ui/react';
import { BookUser, Plus, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Client } from '#web/features/clients/client-labels.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TravellerCard } from './traveller-card.tsx';
import { NewTravellerDialog } from './traveller-dialogs.tsx';
import { clientAsTraveller, type Traveller } from './traveller.ts';

export function TravellerList({
  client: { id: clientId, kind, name, birthday },
}: {
  client: Client;
}): ReactNode {
  const mayAdd = useCan()('crm:create');
  const query = trpc.travellers.list.useQuery({ clientId });
  const [adding, setAdding] = useState<Partial<Traveller>>();
  const add = mayAdd && (
    <ActionButton action={{ label: 'New traveller', icon: Plus, run: () => setAdding({}) }} />
  );
  const addClient = (): void => setAdding(clientAsTraveller({ name, birthday }));

  return (
    <>
      <Loaded query={query}>
        {(travellers) =>
          travellers.length === 0 ? (
            <EmptyState
              icon={BookUser}
              title="No travellers yet"
              message="Keep the passports, visas and frequent-flyer numbers of everyone who travels with this client."
            >
              {mayAdd && kind === 'person' && (
                <ActionButton
                  variant="solid"
                  action={{ label: 'Add this client', icon: UserRound, run: addClient }}
                />
              )}
              {add}
            </EmptyState>
          ) : (
            <Stack gap="3">
              {add && <Flex justify="end">{add}</Flex>}
              <Grid gap="3" templateColumns="repeat(auto-fill, minmax(min(22rem, 100%), 1fr))">
                {travellers.map((traveller) => (
                  <TravellerCard key={traveller.id} traveller={traveller} />
                ))}
              </Grid>
            </Stack>
          )
        }
      </Loaded>
      {adding && (
        <NewTravellerDialog clientId={clientId} start={adding} onClose={() => setAdding(undefined)} />
      )}
    </>
  );
}
