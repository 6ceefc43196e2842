import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Card } from '#shared/features/assistant.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';

const NOUNS: Record<string, string> = {
  create_task: 'task',
  draft_quote: 'draft quote',
  draft_itinerary: 'itinerary',
  draft_email: 'draft email',
};

const STATES: Record<Card['state'], [Tone, string]> = {
  waiting: ['warning', 'Not saved yet'],
  confirmed: ['success', 'Saved'],
  dismissed: ['neutral', 'Dismissed'],
};

/** Lakbay's own account of a change, in plain text. The model has no say in how it reads. */
export function ChangeCard({ card }: { card: Card }): ReactNode {
  const { conversation } = trpc.useUtils().assistant;
  // Also after a refusal: another tab may have settled it.
  const settling = { onSettled: () => conversation.invalidate() };
  const confirm = trpc.assistant.confirm.useMutation(settling);
  const dismiss = trpc.assistant.dismiss.useMutation(settling);
  const { id, title, facts, rows, body, state, link } = card;
  const noun = NOUNS[card.tool] ?? 'record';
  const [tone, label] = STATES[state];

  async function save(): Promise<void> {
    await confirm.mutateAsync({ id });
    toast.success('Action Completed', { description: `The ${noun} is saved.` });
  }

  return (
    <Stack
      role="group"
      aria-label={title}
      gap="3"
      p="3"
      borderWidth="1px"
      borderRadius="l3"
      overflowWrap="anywhere"
    >
      <Box>
        <Flex justify="space-between" align="center" gap="2">
          <Text textStyle="xs" color="fg.muted" _firstLetter={{ textTransform: 'uppercase' }}>
            {noun}
          </Text>
          <StatusBadge tone={tone}>{label}</StatusBadge>
        </Flex>
        <Text fontWeight="semibold">{title}</Text>
      </Box>
      {state !== 'dismissed' && (
        <>
          <Facts facts={facts} />
          {rows.length > 0 && (
            <Box as="ul">
              {rows.map(({ text, value }, index) => (
                <Flex as="li" key={index} gap="4" py="1.5" justify="space-between" borderTopWidth="1px">
                  <Text>{text}</Text>
                  <Text flexShrink="0" color="fg.muted" fontVariantNumeric="tabular-nums">
                    {value}
                  </Text>
                </Flex>
              ))}
            </Box>
          )}
          {body && (
            <Text p="2.5" bg="bg.subtle" borderRadius="l2" whiteSpace="pre-wrap">
              {body}
            </Text>
          )}
          <Flex gap="2">
            {link ? (
              <ActionButton action={{ label: `Open the ${noun}`, to: link }} />
            ) : (
              <>
                <ActionButton variant="solid" action={{ label: 'Confirm', run: save }} />
                <ActionButton action={{ label: 'Dismiss', run: () => dismiss.mutateAsync({ id }) }} />
              </>
            )}
          </Flex>
        </>
      )}
    </Stack>
  );
}
