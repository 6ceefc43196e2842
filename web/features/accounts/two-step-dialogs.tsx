import { Code, Link, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { type BothSteps, withBothSteps, withCode, withPassword } from '#shared/features/accounts.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { type Closable, CurrentPasswordField } from './credential-dialogs.tsx';
import { QrCode } from './qr-code.tsx';

type Enrolment = RouterOutputs['profile']['beginTwoStep'];

interface EnrolProps extends Closable {
  onEnrolled: (recoveryCodes: string[]) => void;
}

function ScanDialog({ secret, uri, onEnrolled, onClose }: EnrolProps & Enrolment): ReactNode {
  const finish = trpc.profile.finishTwoStep.useMutation();
  const form = useActionForm({
    schema: withCode,
    defaultValues: { code: '' },
    warnOnLeave: false,
    submit: (values) => finish.mutateAsync(values),
    onSaved: ({ recoveryCodes }) => onEnrolled(recoveryCodes),
  });

  return (
    <FormDialog
      form={form}
      title="Scan with your authenticator app"
      description="Google Authenticator, Microsoft Authenticator or any other will do."
      submitLabel="Turn on"
      onClose={onClose}
    >
      <Stack align="center" textAlign="center" gap="2">
        <QrCode text={uri} label="QR code for your authenticator app" />
        <Text color="fg.muted">
          Cannot scan?{' '}
          <Link href={uri} textDecoration="underline">
            Open the app on this device
          </Link>
          , or type this key:
        </Text>
        <Code userSelect="all">{secret.replace(/(.{4})(?!$)/g, '$1 ')}</Code>
      </Stack>
      <TextField
        control={form.control}
        name="code"
        label="Code"
        autoComplete="one-time-code"
        hint="The six digits that the app now shows."
      />
    </FormDialog>
  );
}

export function EnrolDialog(props: EnrolProps): ReactNode {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const begin = trpc.profile.beginTwoStep.useMutation();
  const form = useActionForm({
    schema: withPassword,
    defaultValues: { currentPassword: '' },
    warnOnLeave: false,
    submit: (values) => begin.mutateAsync(values),
    onSaved: setEnrolment,
  });

  if (enrolment) return <ScanDialog {...props} {...enrolment} />;
  return (
    <FormDialog
      form={form}
      title="Set up two-step sign-in"
      description="First confirm that it is you."
      submitLabel="Continue"
      onClose={props.onClose}
    >
      <CurrentPasswordField control={form.control} name="currentPassword" />
    </FormDialog>
  );
}

interface BothStepsProps extends Closable {
  title: string;
  description: string;
  submitLabel: string;
  run: (values: BothSteps) => Promise<void>;
}

export function BothStepsDialog({ run, ...dialog }: BothStepsProps): ReactNode {
  const form = useActionForm({
    schema: withBothSteps,
    defaultValues: { currentPassword: '', code: '' },
    warnOnLeave: false,
    submit: run,
    onSaved: dialog.onClose,
  });

  return (
    <FormDialog form={form} {...dialog}>
      <CurrentPasswordField control={form.control} name="currentPassword" />
      <TextField
        control={form.control}
        name="code"
        label="Code"
        autoComplete="one-time-code"
        hint="From your authenticator app, or a recovery code."
      />
    </FormDialog>
  );
}
