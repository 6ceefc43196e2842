import { Box, Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWaitingDrafts, waitingDrafts } from '#web/ui/form/drafts.ts';
import { Notice } from '#web/ui/notice.tsx';

/** A dialog does not reopen by itself, so this says which one holds the typing. */
export function WaitingDrafts(): ReactNode {
  return useWaitingDrafts()
    .filter(({ title }) => title)
    .map((draft) => (
      <Box key={draft.kind + draft.start} mb="4">
        <Notice tone="info">
          <Flex gap="3" justify="space-between" align="start">
            You were signed out in the middle of “{draft.title}”. Open it again, and your typing will be
            there.
            <Button size="xs" my="-1" variant="outline" onClick={() => waitingDrafts.drop(draft)}>
              Discard it
            </Button>
          </Flex>
        </Notice>
      </Box>
    ));
}
