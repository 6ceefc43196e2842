import { Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Hash, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatInstant } from '#shared/days.ts';
import { raiseCountersInput, resumeInput } from '#shared/features/backups.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton, present } from '#web/ui/action.tsx';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

type Restored = NonNullable<RouterOutputs['backups']['restored']>;
type DialogProps = Restored & { onClose: () => void };

function CountersDialog({ counters, onClose }: DialogProps): ReactNode {
  const raise = trpc.backups.raiseCounters.useMutation();
  const form = useActionForm({
    schema: raiseCountersInput,
    defaultValues: { counters: counters.map(({ series, year, value }) => ({ series, year, value })) },
    submit: (values) => raise.mutateAsync(values),
    onSaved: () => {
      toast.success('Numbers saved');
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      wide
      title="Last numbers used"
      description="If the last invoice that you gave out ends in 0042, enter 42. A number cannot be lowered again."
      submitLabel="Save numbers"
      onClose={onClose}
    >
      <SimpleGrid columns={{ base: 2, md: 3 }} gap="4">
        {counters.map(({ series, year, label }, at) => (
          <CountField
            key={`${series} ${year}`}
            control={form.control}
            name={`counters.${at}.value`}
            label={year ? `${label} ${year}` : label}
          />
        ))}
      </SimpleGrid>
    </FormDialog>
  );
}

function ResumeDialog({ waitingEmails, waitingCampaigns, waitingNotices, onClose }: DialogProps): ReactNode {
  const resume = trpc.backups.resume.useMutation();
  const waiting = new Intl.ListFormat('en-GB').format(
    present([
      waitingEmails > 0 && plural(waitingEmails, 'email'),
      waitingCampaigns > 0 && plural(waitingCampaigns, 'campaign'),
      waitingNotices > 0 && plural(waitingNotices, 'staff notice'),
    ]),
  );
  const form = useActionForm({
    schema: resumeInput,
    defaultValues: { holdWaiting: waiting !== '' },
    submit: (values) => resume.mutateAsync(values),
    onSaved: () => {
      toast.success('Sending resumed');
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="Resume sending?" submitLabel="Resume sending" onClose={onClose}>
      <Text>
        Mail, notices, campaigns and Google syncs start again, and the numbers can no longer be raised. Make
        sure that the old system is stopped.
      </Text>
      {waiting && (
        <CheckboxField
          control={form.control}
          name="holdWaiting"
          label={`Hold back ${waiting} that the old system may have sent already`}
        />
      )}
    </FormDialog>
  );
}

/** What an admin does between a restore and going back to work. */
export function AfterRestore(restored: Restored): ReactNode {
  const [dialog, setDialog] = useState<'counters' | 'resume'>();
  const close = (): void => setDialog(undefined);
  return (
    <Stack as="section" aria-label="After the restore" gap="3" p="4" borderWidth="1px" borderRadius="l3">
      <Heading as="h2" textStyle="sm">
        Restored to {formatInstant(restored.backupMadeAt)}
      </Heading>
      <Text color="fg.muted">
        Whatever was entered after that is not here. If invoices, receipts or quotes went out since, raise
        their numbers so that none is used twice. Then resume sending.
      </Text>
      <Flex gap="2" wrap="wrap">
        <ActionButton
          size="sm"
          action={{ label: 'Check numbers', icon: Hash, run: () => setDialog('counters') }}
        />
        <ActionButton
          size="sm"
          variant="solid"
          action={{ label: 'Resume', icon: Play, run: () => setDialog('resume') }}
        />
      </Flex>
      {dialog === 'counters' && <CountersDialog {...restored} onClose={close} />}
      {dialog === 'resume' && <ResumeDialog {...restored} onClose={close} />}
    </Stack>
  );
}
