import { Flex, Stack, Text } from '@chakra-ui/react';
import { useIsMutating } from '@tanstack/react-query';
import { ListChecks, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { CHECKLISTS_PATH } from '#shared/features/tasks.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { handleRowKeys } from '#web/ui/list/row-keys.ts';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';
import { QuickAdd } from './quick-add.tsx';
import { NewTaskDialog } from './task-dialogs.tsx';
import type { About } from './task-labels.tsx';
import { TaskList } from './task-list.tsx';

const LOOK_AGAIN_MS = [1000, 4000];

/** The worker makes and moves a checklist's tasks a moment after the booking or trip changes. */
function useLookAgain(): void {
  const utils = trpc.useUtils();
  const isChanging = useIsMutating() > 0;
  useEffect(() => {
    if (isChanging) return undefined;
    const look = (): void =>
      void Promise.all([utils.tasks.invalidate(), utils.checklists.applied.invalidate()]);
    const timers = LOOK_AGAIN_MS.map((delay) => setTimeout(look, delay));
    return () => timers.forEach(clearTimeout);
  }, [isChanging, utils]);
}

function ChecklistMenu({ about }: { about: About }): ReactNode {
  const can = useCan();
  const { data: checklists = [] } = trpc.checklists.list.useQuery();
  const { data: applied } = trpc.checklists.applied.useQuery(about);
  const add = trpc.checklists.add.useMutation();
  const remove = trpc.checklists.remove.useMutation();
  const unused = checklists.filter(({ id }) => applied && !applied.some((each) => each.id === id));

  async function apply(checklistId: string): Promise<void> {
    const { count } = await add.mutateAsync({ ...about, checklistId });
    toast.success(`${plural(count, 'task')} added`);
  }

  const takeOff = (checklistId: string, name: string): Promise<boolean> =>
    confirm({
      title: `Remove “${name}”?`,
      message: 'Its tasks here go to the trash, finished or not.',
      confirmLabel: 'Remove checklist',
      danger: true,
      run: () => remove.mutateAsync({ ...about, checklistId }),
    });

  return (
    <ActionMenu
      label="Checklists"
      actions={[
        ...unused.map(
          ({ id, name }) =>
            can('operations:create') && { label: `Apply “${name}”`, icon: ListChecks, run: () => apply(id) },
        ),
        ...(applied ?? []).map(
          ({ id, name }) =>
            can('operations:delete') && {
              label: `Remove “${name}”`,
              icon: Trash2,
              danger: true,
              run: () => takeOff(id, name),
            },
        ),
        { label: 'See all checklists', to: CHECKLISTS_PATH },
      ]}
    />
  );
}

/** The tasks of one client, booking or trip. Give it one of the three ids. */
export function TaskPanel(about: About): ReactNode {
  const mayCreate = useCan()('operations:create');
  const [creating, setCreating] = useState(false);
  const { data: counts } = trpc.tasks.counts.useQuery(about);
  useLookAgain();
  const hint = about.clientId
    ? ' Add what must not be forgotten for this client.'
    : ' Confirming the booking adds its checklist, or apply one from the menu.';

  return (
    <Stack gap="4" onKeyDown={handleRowKeys}>
      <Flex gap="2" wrap="wrap" justify="end" align="start">
        {mayCreate && <QuickAdd about={about} />}
        {mayCreate && (
          <ActionButton action={{ label: 'New task', icon: Plus, run: () => setCreating(true) }} />
        )}
        {!about.clientId && <ChecklistMenu about={about} />}
      </Flex>
      <TaskList
        label="Open tasks"
        view="open"
        filter={about}
        empty={
          <Text color="fg.muted">{counts?.finished ? 'Nothing is left to do.' : `No tasks yet.${hint}`}</Text>
        }
      />
      {Boolean(counts?.finished) && (
        <Section title="Finished">
          <TaskList label="Finished tasks" view="finished" filter={about} />
        </Section>
      )}
      {creating && <NewTaskDialog about={about} onClose={() => setCreating(false)} />}
    </Stack>
  );
}
