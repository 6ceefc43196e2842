import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ActionButton } from '../action.tsx';
import { Form } from '../form/form.tsx';
import { TextareaField } from '../form/text-field.tsx';
import { useActionForm } from '../form/use-action-form.ts';

const note = z.object({ body: z.string().trim().min(1, 'Write a note first') });

interface Props {
  onAdd: (body: string) => Promise<unknown>;
  /** Takes what is in the box, which may be nothing, as the account of a call. */
  onLogCall?: (body: string) => Promise<unknown>;
}

export function NoteBox({ onAdd, onLogCall }: Props): ReactNode {
  const form = useActionForm({
    schema: note,
    defaultValues: { body: '' },
    submit: ({ body }) => onAdd(body),
    clearAfterSave: true,
  });

  async function logCall(): Promise<void> {
    await onLogCall?.(form.getValues('body'));
    form.reset();
  }

  return (
    <Form form={form}>
      <TextareaField
        control={form.control}
        name="body"
        label="Note"
        hideLabel
        rows={2}
        placeholder={onLogCall ? 'Write a note, or what was said on a call…' : 'Write a note…'}
      />
      <Flex justify="end" align="center" gap="3" mt="-2">
        {onLogCall && (
          <Box me="auto">
            <ActionButton size="sm" action={{ label: 'Log a call', icon: Phone, run: logCall }} />
          </Box>
        )}
        <Text color="fg.subtle" fontSize="xs" hideBelow="md">
          Ctrl + Enter
        </Text>
        <Button type="submit" size="sm" variant="outline" loading={form.isSaving}>
          Add note
        </Button>
      </Flex>
    </Form>
  );
}
