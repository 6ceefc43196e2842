import { Box, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { type PreviewEmailInput, recordOf } from '#shared/features/email-templates.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useDebounced } from '#web/ui/use-debounced.ts';
import { FORMATTED_LOOK } from '../mail/formatted-look.ts';

/** The email as a client will read it. With no `clientId`, that is the newest client. */
export function EmailPreview({ category, clientId, subject, body, isHtml }: PreviewEmailInput): ReactNode {
  const wording = useDebounced(useMemo(() => ({ subject, body, isHtml }), [subject, body, isHtml]));
  const input = { category, clientId, ...wording };
  const query = useQuery({
    queryKey: ['email preview', input],
    queryFn: () => trpcClient.emailTemplates.preview.mutate(input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const record = recordOf(category);

  return (
    <Stack role="region" aria-label="Preview" gap="2" minW="0" overflowWrap="anywhere">
      <Loaded query={query}>
        {({ to, problem, leftOut, ...email }) => (
          <>
            {problem && <Notice tone="warning">{problem}</Notice>}
            <Box borderWidth="1px" borderRadius="l3" overflow="hidden">
              <Box px="4" py="3" bg="bg.subtle" borderBottomWidth="1px">
                <Text fontWeight="semibold">{email.subject || 'No subject'}</Text>
                <Text color="fg.muted">
                  To {to.name} · {to.email ?? 'no email address'}
                </Text>
              </Box>
              {email.html === null ? (
                <Text
                  p="4"
                  whiteSpace="pre-wrap"
                  lineHeight="tall"
                  color={email.body ? undefined : 'fg.muted'}
                >
                  {email.body || 'The message shows here as you write it.'}
                </Text>
              ) : (
                <Box
                  p="4"
                  spaceY="4"
                  lineHeight="tall"
                  css={FORMATTED_LOOK}
                  // The server has just sanitised it.
                  dangerouslySetInnerHTML={{ __html: email.html }}
                />
              )}
            </Box>
            <Text color="fg.muted" fontSize="xs">
              {record && `The ${record} shown is an example. `}
              {leftOut}
            </Text>
          </>
        )}
      </Loaded>
    </Stack>
  );
}
