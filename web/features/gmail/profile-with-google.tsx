import { Box } from '@chakra-ui/react';
import { useIsFetching } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { ProfileWithFeed } from '../calendar-files/profile-with-feed.tsx';
import { CalendarSyncRow } from '../google/calendar-sync-row.tsx';
import { AddAliasRow, AliasRow } from './alias-rows.tsx';

const SYNC_POLL_MS = 5000;

function GoogleSection(): ReactNode {
  const can = useCan();
  const own = trpc.google.own.useQuery();
  const aliases =
    trpc.gmail.aliases.useQuery(undefined, {
      refetchInterval: ({ state }) => state.data?.some(({ grant }) => grant) === true && SYNC_POLL_MS,
    }).data ?? [];
  const hasCalendar = can('operations:view') || Boolean(own.data?.calendar);
  // Someone who has lost a permission can still disconnect.
  if (!can('emails:create') && aliases.length === 0 && !hasCalendar) return null;

  return (
    <Section title="Google">
      <Loaded query={own} skeleton={<LoadingState rows={2} />}>
        {({ isSetUp }) => (
          <Rows>
            {can('emails:create') && <AddAliasRow isSetUp={isSetUp} />}
            {aliases.map((alias) => (
              <AliasRow key={alias.id} alias={alias} />
            ))}
            {hasCalendar && (
              <CalendarSyncRow>
                <ActionButton
                  action={{ label: 'Sync settings', to: '/operations?tab=calendar&action=google' }}
                />
              </CalendarSyncRow>
            )}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

export function ProfileWithGoogle({ children }: { children?: ReactNode }): ReactNode {
  const section = useRef<HTMLDivElement>(null);
  const isLinkedTo = useLocation().hash === '#google';
  // The sections above it grow as they load.
  const hasLoaded = useIsFetching({ predicate: ({ state }) => state.data === undefined }) === 0;
  useEffect(() => {
    if (isLinkedTo && hasLoaded) section.current?.scrollIntoView({ block: 'center' });
  }, [isLinkedTo, hasLoaded]);

  return (
    <ProfileWithFeed>
      <Box ref={section} _empty={{ display: 'none' }}>
        <GoogleSection />
      </Box>
      {children}
    </ProfileWithFeed>
  );
}
