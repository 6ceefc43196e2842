import { Stack, Text } from '@chakra-ui/react';
import { MessageSquare, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { Section } from '#web/ui/page.tsx';
import { NoteBox } from '#web/ui/record/note-box.tsx';
import { Timeline } from '#web/ui/record/timeline.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { Tone } from '#web/ui/status-badge.tsx';

const TONES: Record<string, Tone> = {
  'task.noted': 'warning',
  'task.completed': 'success',
  'task.cancelled': 'danger',
};

export function TaskActivity({ id, mayNote }: { id: string; mayNote: boolean }): ReactNode {
  const query = trpc.tasks.history.useQuery({ id });
  const addNote = trpc.tasks.addNote.useMutation();
  return (
    <Section title="Activity">
      <Stack gap="5">
        {mayNote && <NoteBox onAdd={(body) => addNote.mutateAsync({ id, body })} />}
        <Loaded query={query}>
          {(entries) =>
            entries.length === 0 ? (
              <Text color="fg.muted">No notes or changes yet.</Text>
            ) : (
              <Timeline
                entries={entries.map(({ type, ...entry }) => ({
                  ...entry,
                  icon: type === 'task.noted' ? MessageSquare : SquareCheck,
                  tone: TONES[type],
                }))}
              />
            )
          }
        </Loaded>
      </Stack>
    </Section>
  );
}
