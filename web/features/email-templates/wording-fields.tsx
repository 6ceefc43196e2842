import { Flex, Stack } from '@chakra-ui/react';
import { type ReactNode, useRef } from 'react';
import {
  type Category,
  EMAIL_FIELDS,
  type EmailWording,
  fieldsOf,
} from '#shared/features/email-templates.ts';
import { InsertField } from '#web/ui/form/insert-field.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';

interface Props<Values extends EmailWording> {
  form: ActionForm<Values>;
  category: Category;
  /** Beside "Insert a field". */
  children?: ReactNode;
}

/** A subject and a message, with merge fields that go in wherever the cursor last was. */
export function WordingFields<Values extends EmailWording>({
  form,
  category,
  children,
}: Props<Values>): ReactNode {
  const { setValue, control } = form as unknown as ActionForm<EmailWording>;
  const texts = useRef<HTMLDivElement>(null);
  const focused = useRef<keyof EmailWording>('body');
  return (
    <>
      <Stack
        ref={texts}
        gap="4"
        css={{ '& textarea': { minH: '20rem', lineHeight: 'tall' } }}
        onFocus={({ target }) => (focused.current = target.tagName === 'INPUT' ? 'subject' : 'body')}
      >
        <TextField control={control} name="subject" label="Subject" />
        <TextareaField control={control} name="body" label="Message" />
      </Stack>
      <Flex gap="2" align="center" wrap="wrap">
        <InsertField
          fields={fieldsOf(category).map((field) => [field, EMAIL_FIELDS[field]] as const)}
          target={() => texts.current?.querySelector(focused.current === 'body' ? 'textarea' : 'input')}
          onInsert={(text) => setValue(focused.current, text, { shouldDirty: true })}
        />
        {children}
      </Flex>
    </>
  );
}
