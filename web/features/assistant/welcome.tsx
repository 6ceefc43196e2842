import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const EXAMPLES = [
  'How much does Ana Lim still owe?',
  'Create a task to call her on Friday',
  'Show this quarter’s revenue',
  'Draft a 4-day Kyoto itinerary for April',
];

export function Welcome(): ReactNode {
  return (
    <Stack gap="3">
      <Text textStyle="md" fontWeight="semibold">
        What can I look up for you?
      </Text>
      <Text color="fg.muted">
        I read clients, sales, deadlines, reports and the manual. I can add a task, and draft a quote, an
        itinerary or an email for you to confirm. For example:
      </Text>
      <Stack as="ul" gap="1.5" ps="3" borderStartWidth="2px" borderColor="brand.emphasized">
        {EXAMPLES.map((example) => (
          <Box as="li" key={example}>
            “{example}”
          </Box>
        ))}
      </Stack>
    </Stack>
  );
}
