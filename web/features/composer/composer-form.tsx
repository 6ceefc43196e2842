import { Box, Button, Input } from '@chakra-ui/react';
import { Clock } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { addDays, formatInstant, manilaDay } from '#shared/days.ts';
import type { EmailWording } from '#shared/features/email-templates.ts';
import type { SentDocument } from '#shared/features/mailbox.ts';
import { textToHtml } from '#shared/mail-html.ts';
import { queryClient, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ReachWarning } from '#web/features/client-links/reach-warning.tsx';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { TemplatePicker } from '#web/features/email-templates/template-picker.tsx';
import { RichTextField } from '#web/features/mail/rich-text-field.tsx';
import { useSentToast } from '#web/features/mail/use-sent-toast.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FieldFrame, useField } from '#web/ui/form/field.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { TextField } from '#web/ui/form/text-field.tsx';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { AttachmentsField } from './attachments-field.tsx';
import type { ComposerProps } from './composer-props.ts';
import { type Beginning, composerSchema, type ComposerValues } from './composer-values.ts';

/** By then the worker has usually sent it, and the page can say so. */
const REFRESH_AFTER_MS = 5000;
const LINK_HINT = '{{link}} becomes the client’s own link at the moment of sending.';

function hintFor({ kind }: SentDocument, hasLink: boolean): string {
  if (!hasLink) return 'Its PDF is attached.';
  return kind === 'trip' ? `Its PDF is attached. ${LINK_HINT} Delete it to send no link.` : LINK_HINT;
}

/** The first thing that is still to write. */
function startOf({ to, subject }: Beginning['values']): string | undefined {
  if (!to) return undefined;
  return subject ? '[contenteditable]' : '[name=subject]';
}

type Form = ActionForm<ComposerValues>;

function SendAtField({ form: { control } }: { form: Form }): ReactNode {
  const { value, onChange, input, frame } = useField<ComposerValues, string>({
    control,
    name: 'sendAt',
    label: 'Send on',
    hint: 'Manila time. Until then you can take it back, under Scheduled.',
  });
  return (
    <FieldFrame {...frame}>
      <Input
        {...input}
        type="datetime-local"
        maxW="60"
        autoFocus
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
      />
    </FieldFrame>
  );
}

/** Choosing a client fills in an empty To. */
function ClientField({ form }: { form: Form }): ReactNode {
  const { control, getValues, setValue } = form;
  const id = useWatch({ control, name: 'clientId' });
  const email = trpc.clients.get.useQuery({ id: id ?? '' }, { enabled: Boolean(id) }).data?.email;
  useEffect(() => {
    if (email && !getValues('to')) setValue('to', email, { shouldValidate: true });
  }, [email, getValues, setValue]);
  return <ClientPicker control={control} name="clientId" label="Client (optional)" />;
}

function Recipients({ form }: { form: Form }): ReactNode {
  const { control } = form;
  const [isAsked, setAsked] = useState(false);
  const hasCopies = useWatch({ control, name: ['cc', 'bcc'] }).some(Boolean);
  return (
    <>
      <Box position="relative">
        <TextField control={control} name="to" label="To" placeholder="Addresses, with commas between them" />
        {!isAsked && !hasCopies && (
          <Button
            position="absolute"
            top="-1"
            right="0"
            size="2xs"
            variant="ghost"
            onClick={() => setAsked(true)}
          >
            Cc, Bcc
          </Button>
        )}
      </Box>
      {(isAsked || hasCopies) && (
        <Box onFocus={() => setAsked(true)}>
          <FieldRow>
            <TextField control={control} name="cc" label="Cc" />
            <TextField control={control} name="bcc" label="Bcc" />
          </FieldRow>
        </Box>
      )}
    </>
  );
}

export function ComposerForm(props: ComposerProps & { title: string; beginning: Beginning }): ReactNode {
  const { start, title, description, beginning, onClose } = props;
  const { values, senders } = beginning;
  const { document } = values;
  const can = useCan();
  const tellSent = useSentToast();
  const submit = trpc.emails.submit.useMutation();
  const saveDraft = trpc.emails.saveDraft.useMutation();
  const [isUploading, setUploading] = useState(false);
  const [idempotencyKey] = useState(newKey);

  function requireUploaded(): void {
    if (isUploading) throw new Error('A file is still being attached. Try again in a moment.');
  }

  const form = useActionForm({
    schema: composerSchema,
    defaultValues: { ...values, sendAt: null },
    async submit(email) {
      requireUploaded();
      return { ...(await submit.mutateAsync({ ...email, idempotencyKey })), sendAt: email.sendAt };
    },
    onSaved({ to, sendAt }) {
      tellSent(sendAt ? `Scheduled for ${formatInstant(sendAt)}` : `On its way to ${to.join(', ')}`);
      setTimeout(() => void queryClient.invalidateQueries(), REFRESH_AFTER_MS);
      onClose();
    },
  });
  const { control } = form;
  const [sendAt, clientId] = useWatch({ control, name: ['sendAt', 'clientId'] });
  const hasLink = values.html.includes('{{link}}');
  const isLater = sendAt !== null;
  const isWriter = can('emails:create');
  const agency = senders.find(({ isAlias }) => !isAlias)?.address;
  const aliases = senders.filter(({ isAlias }) => isAlias).map(({ address }) => [address, address] as const);

  async function keep(): Promise<void> {
    requireUploaded();
    await saveDraft.mutateAsync(form.getValues());
    form.reset(form.getValues());
    toast.success('Saved under Drafts');
    onClose();
  }

  /** Above what is there already, so that nothing typed is lost. */
  function applyTemplate({ subject, body, isHtml }: EmailWording): void {
    if (!form.getValues('subject')) form.setValue('subject', subject, { shouldDirty: true });
    form.setValue(
      'html',
      (isHtml ? body : textToHtml(body)) + form.getValues('html').replace(/^<p><\/p>/, ''),
      {
        shouldDirty: true,
      },
    );
  }

  const toggleLater = (): void =>
    form.setValue('sendAt', isLater ? null : `${addDays(manilaDay(new Date()), 1)}T08:00`);

  return (
    <FormDialog
      wide
      form={form}
      title={title}
      description={description}
      submitLabel={isLater ? 'Schedule' : 'Send'}
      startAt={startOf(values)}
      onClose={onClose}
      footer={
        isWriter && (
          <>
            <ActionButton variant="ghost" action={{ label: 'Save draft', run: keep }} />
            <ActionButton
              variant="ghost"
              action={{ label: isLater ? 'Now instead' : 'Later', icon: Clock, run: toggleLater }}
            />
          </>
        )
      }
    >
      {document && hasLink && <ReachWarning />}
      {!document && !start.clientId && !(start.replyToId && values.clientId) && can('crm:view') && (
        <ClientField form={form} />
      )}
      <Recipients form={form} />
      {aliases.length > 0 && (
        <SelectField
          control={control}
          name="sendAs"
          label="From"
          placeholder={agency}
          options={Object.fromEntries(aliases)}
        />
      )}
      <TextField control={control} name="subject" label="Subject" />
      <RichTextField
        control={control}
        name="html"
        label="Message"
        hideLabel
        hint={document && hintFor(document, hasLink)}
        tools={!document && <TemplatePicker category="general" clientId={clientId} onPick={applyTemplate} />}
      />
      {isWriter && <AttachmentsField form={form} isUploading={isUploading} setUploading={setUploading} />}
      {isLater && <SendAtField form={form} />}
    </FormDialog>
  );
}
