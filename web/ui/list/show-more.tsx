import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}

export function ShowMore({ query }: Props): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button
      size="sm"
      variant="outline"
      loading={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      Show more
    </Button>
  );
}
