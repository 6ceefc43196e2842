import type { ReactNode } from 'react';
import * as z from 'zod';
import { mailSetUpInput, type SmtpSecurity, testEmailInput } from '#shared/features/mail.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export type MailSetUp = RouterOutputs['mail']['setUp'];

export const SECURITY_LABELS: Record<SmtpSecurity, string> = {
  starttls: 'STARTTLS',
  tls: 'TLS',
  none: 'None',
};

const typedSetUp = mailSetUpInput.omit({ version: true }).extend({
  port: z
    .string()
    .transform((typed) => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : 0))
    .pipe(mailSetUpInput.shape.port),
});

function valuesOf({ host, port, security, username, from }: MailSetUp): z.input<typeof typedSetUp> {
  return { host, port: String(port), security, username, password: '', from };
}

export function SetUpDialog({ setUp, onClose }: { setUp: MailSetUp; onClose: () => void }): ReactNode {
  const save = trpc.mail.save.useMutation();
  const form = useActionForm({
    schema: typedSetUp,
    defaultValues: valuesOf(setUp),
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    editing: {
      version: setUp.version,
      loadLatest: async () => {
        const latest = await trpcClient.mail.setUp.query();
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Mail settings saved', { description: 'Send a test to check them.' });
      onClose();
    },
  });
  const { control } = form;

  return (
    <FormDialog
      form={form}
      title="Set up mail"
      description="Your mail provider lists these under SMTP, or outgoing mail."
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={control} name="host" label="Server" placeholder="smtp.gmail.com" />
      <FieldRow>
        <TextField
          control={control}
          name="port"
          label="Port"
          hint="Usually 587 with STARTTLS, or 465 with TLS."
        />
        <SelectField control={control} name="security" label="Encryption" options={SECURITY_LABELS} />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="username" label="User name" />
        <TextField
          control={control}
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint={setUp.hasPassword ? 'Leave blank to keep the saved one.' : 'Gmail needs an app password.'}
        />
      </FieldRow>
      <TextField
        control={control}
        name="from"
        label="Send from"
        type="email"
        disabled={setUp.fromIsFixed}
        hint={setUp.fromIsFixed ? 'Set by MAIL_FROM on the server.' : 'Replies come to this address.'}
      />
    </FormDialog>
  );
}

export function TestDialog({ onClose }: { onClose: () => void }): ReactNode {
  const send = trpc.mail.sendTest.useMutation();
  const form = useActionForm({
    schema: testEmailInput,
    defaultValues: { to: useViewer().email },
    submit: (values) => send.mutateAsync(values),
    warnOnLeave: false,
    onSaved: () => {
      toast.success('Test queued', { description: 'The delivery log shows how it goes.' });
      onClose();
    },
  });

  return (
    <FormDialog form={form} title="Send a test" submitLabel="Send" onClose={onClose}>
      <TextField control={form.control} name="to" label="To" type="email" />
    </FormDialog>
  );
}
