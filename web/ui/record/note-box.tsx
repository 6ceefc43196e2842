import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Form } from '../form/form.tsx';
import { TextareaField } from '../form/text-field.tsx';
import { useActionForm } from '../form/use-action-form.ts';

const note = z.object({ body: z.string().trim().min(1, 'Write a note first') });

export function NoteBox({ onAdd }: { onAdd: (body: string) => Promise<unknown> }): ReactNode {
  const form = useActionForm({
    schema: note,
    defaultValues: { body: '' },
    submit: ({ body }) => onAdd(body),
    clearAfterSave: true,
  });

  return (
    <Form form={form}>
      <TextareaField
        control={form.control}
        name="body"
        label="Note"
        hideLabel
        rows={2}
        placeholder="Write a note…"
      />
      <Flex justify="end" align="center" gap="3" mt="-2">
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
