import { Flex, IconButton, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  onRemove: (() => void) | false;
  children: ReactNode;
}

/** One of a form's repeated groups of fields. */
export function FormCard({ title, onRemove, children }: Props): ReactNode {
  return (
    <Stack role="group" aria-label={title} gap="3" px="3" pt="1.5" pb="3" borderWidth="1px" borderRadius="l3">
      <Flex align="center" justify="space-between" minH="8">
        <Text color="fg.muted" fontWeight="medium">
          {title}
        </Text>
        {onRemove && (
          <IconButton
            variant="ghost"
            size="xs"
            color="fg.muted"
            aria-label={`Remove ${title.toLowerCase()}`}
            onClick={onRemove}
          >
            <X />
          </IconButton>
        )}
      </Flex>
      {children}
    </Stack>
  );
}
