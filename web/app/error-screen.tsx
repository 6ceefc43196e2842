import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { LonePage } from '#web/ui/lone-page.tsx';

export function ErrorScreen(): ReactNode {
  const error = useRouteError();
  return (
    <LonePage
      title="Something went wrong"
      subtitle="Your data is safe."
      footnote="If this keeps happening, contact support and quote the message above."
    >
      <Text p="3" bg="bg.muted" borderRadius="l2" fontFamily="mono" fontSize="xs">
        {error instanceof Error ? error.message : 'Unknown error'}
      </Text>
      <Button onClick={() => location.reload()}>Try Again</Button>
      <Button asChild variant="outline">
        <a href="/">Go to Dashboard</a>
      </Button>
    </LonePage>
  );
}
