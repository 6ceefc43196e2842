import { Box, Flex, Grid, Heading, Span, Stack, Text } from '@chakra-ui/react';
import { ListChecks, Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SCOPE_LABELS, timingInWords } from '#shared/features/tasks.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { type Checklist, ChecklistDialog } from './checklist-dialog.tsx';

function ChecklistCard({ checklist }: { checklist: Checklist }): ReactNode {
  const { id, name, scope, items } = checklist;
  const can = useCan();
  const [editing, setEditing] = useState(false);
  const trash = trpc.checklists.trash.useMutation();
  const restore = trpc.checklists.restore.useMutation();

  async function putInTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`“${name}” moved to the trash`, { undo: () => restore.mutateAsync({ id }) });
  }

  return (
    <Box
      as="section"
      aria-label={name}
      px="4"
      py="3"
      borderWidth="1px"
      borderRadius="l3"
      boxShadow="xs"
      overflowWrap="anywhere"
    >
      <Flex gap="2" align="start" mb="3">
        <Box flex="1">
          <Heading as="h2" textStyle="sm">
            {name}
          </Heading>
          <Text color="fg.muted">
            {scope === 'none' ? 'Applied by hand' : `${SCOPE_LABELS[scope]}, on confirmation`}
          </Text>
        </Box>
        {can('operations:edit') && (
          <ActionButton action={{ label: 'Edit', icon: Pencil, run: () => setEditing(true) }} />
        )}
        <ActionMenu
          actions={[
            can('operations:delete') && {
              label: 'Move to trash',
              icon: Trash2,
              danger: true,
              run: putInTrash,
            },
          ]}
        />
      </Flex>
      <ol>
        {items.map(({ title, timing, days }, position) => (
          <Flex
            as="li"
            key={position}
            py="2"
            columnGap="3"
            direction={{ base: 'column', sm: 'row' }}
            justify="space-between"
            borderTopWidth="1px"
            borderColor="border.muted"
          >
            {title}
            <Span color="fg.muted" whiteSpace="nowrap">
              {timingInWords(timing, days)}
            </Span>
          </Flex>
        ))}
      </ol>
      {editing && <ChecklistDialog checklist={checklist} onClose={() => setEditing(false)} />}
    </Box>
  );
}

function Trashed(): ReactNode {
  const { data: checklists } = trpc.checklists.trashed.useQuery();
  const restore = trpc.checklists.restore.useMutation();
  if (!checklists?.length) return null;
  return (
    <Section title="In the trash">
      {checklists.map(({ id, name }) => (
        <Flex key={id} align="center" gap="3" color="fg.muted" overflowWrap="anywhere">
          {name}
          <ActionButton
            size="sm"
            action={{ label: 'Restore', icon: Undo2, run: () => restore.mutateAsync({ id }) }}
          />
        </Flex>
      ))}
    </Section>
  );
}

export function ChecklistsTab(): ReactNode {
  const can = useCan();
  const create = useCreateAction();
  const query = trpc.checklists.list.useQuery();
  const mayCreate = can('operations:create');

  return (
    <Stack gap="4" maxW="6xl">
      <Flex justify="space-between" align="center" gap="3" wrap="wrap">
        <Text color="fg.muted">
          Each item becomes a task for the booking’s owner, and moves when the trip does.
        </Text>
        {mayCreate && (
          <ActionButton action={{ label: 'New checklist', icon: Plus, run: create.open }} variant="solid" />
        )}
      </Flex>
      <Loaded query={query}>
        {(checklists) =>
          checklists.length === 0 ? (
            <EmptyState
              icon={ListChecks}
              title="No checklists yet"
              message="List once what every trip needs, and how many days ahead."
            />
          ) : (
            <Grid
              gap="4"
              alignItems="start"
              templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' }}
            >
              {checklists.map((checklist) => (
                <ChecklistCard key={checklist.id} checklist={checklist} />
              ))}
            </Grid>
          )
        }
      </Loaded>
      {can('operations:delete') && <Trashed />}
      {mayCreate && create.isOpen && <ChecklistDialog onClose={create.close} />}
    </Stack>
  );
}
