import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../notice.tsx';
import type { DraftStatus } from './use-draft.ts';

export function DraftOffer({ draft: { offer } }: { draft: DraftStatus }): ReactNode {
  if (!offer) return null;
  return (
    <Notice tone="info">
      You had unsaved typing in a form like this when you were signed out. It was for another record, or this
      one has changed since.
      <Flex mt="2" gap="2">
        <Button size="sm" onClick={offer.accept}>
          Put it here
        </Button>
        <Button size="sm" variant="outline" onClick={offer.decline}>
          Discard it
        </Button>
      </Flex>
    </Notice>
  );
}
