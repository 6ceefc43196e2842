import { Checkbox, Flex, Skeleton, Stack } from '@chakra-ui/react';
import { type ReactNode, Suspense, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import {
  type Category,
  EMAIL_FIELDS,
  type EmailWording,
  fieldsOf,
} from '#shared/features/email-templates.ts';
import { htmlToText, textToHtml } from '#shared/mail-html.ts';
import { confirm } from '#web/ui/confirm.tsx';
import { InsertField } from '#web/ui/form/insert-field.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { lazily } from '#web/ui/lazy.ts';

const RichTextField = lazily(
  async () => (await import('../mail/rich-text-field.tsx')).RichTextField<EmailWording>,
);

const FORMATTING = /<(?!\/?(p|br)\b)/;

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
  const { getValues, setValue, control } = form as unknown as ActionForm<EmailWording>;
  const texts = useRef<HTMLDivElement>(null);
  const focused = useRef<'subject' | 'body'>('body');
  const typist = useRef<(text: string) => void>(null);
  const isHtml = useWatch({ control, name: 'isHtml' }) ?? false;

  function switchFormat(): void {
    const body = getValues('body');
    const run = async (): Promise<void> => {
      const converted = isHtml ? htmlToText(body.replaceAll('&nbsp;', ' ')) : textToHtml(body);
      setValue('body', converted, { shouldDirty: true });
      setValue('isHtml', !isHtml, { shouldDirty: true });
    };
    if (!isHtml || !FORMATTING.test(body)) return void run();
    void confirm({
      title: 'Remove the formatting?',
      message: 'The words stay, and each link’s address is written out.',
      confirmLabel: 'Make it plain text',
      run,
    });
  }

  return (
    <>
      <Stack
        ref={texts}
        gap="4"
        css={{ '& textarea': { minH: '20rem', lineHeight: 'tall' } }}
        onFocus={({ target }) => (focused.current = target.tagName === 'INPUT' ? 'subject' : 'body')}
      >
        <TextField control={control} name="subject" label="Subject" />
        {isHtml ? (
          <Suspense fallback={<Skeleton h="21.5rem" />}>
            <RichTextField control={control} name="body" label="Message" height={280} typist={typist} />
          </Suspense>
        ) : (
          <TextareaField control={control} name="body" label="Message" />
        )}
      </Stack>
      <Flex gap="2" align="center" wrap="wrap">
        <InsertField
          fields={fieldsOf(category).map((field) => [field, EMAIL_FIELDS[field]] as const)}
          target={() => texts.current?.querySelector(focused.current === 'body' ? 'textarea' : 'input')}
          onInsert={(text) => setValue(focused.current, text, { shouldDirty: true })}
          otherwise={(field) => typist.current?.(field)}
        />
        {children}
        <Checkbox.Root
          size="sm"
          minH="6"
          colorPalette="brand"
          checked={isHtml}
          onCheckedChange={switchFormat}
        >
          <Checkbox.HiddenInput />
          <Checkbox.Control />
          <Checkbox.Label fontWeight="normal">Formatted (HTML)</Checkbox.Label>
        </Checkbox.Root>
      </Flex>
    </>
  );
}
