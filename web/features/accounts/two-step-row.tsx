import { Box, Button } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { Row } from '#web/ui/rows.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { RecoveryCodes } from './recovery-codes.tsx';
import { BothStepsDialog, EnrolDialog } from './two-step-dialogs.tsx';

export function TwoStepRow({ twoStep }: Pick<RouterOutputs['profile']['get'], 'twoStep'>): ReactNode {
  const [open, setOpen] = useState<'enrol' | 'renew' | 'off'>();
  const [codes, setCodes] = useState<string[]>();
  const renew = trpc.profile.renewRecoveryCodes.useMutation();
  const turnOff = trpc.profile.turnOffTwoStep.useMutation();
  const close = (): void => setOpen(undefined);

  return (
    <Box>
      <Row
        title="Two-step sign-in"
        badge={<StatusBadge tone={twoStep ? 'success' : 'neutral'}>{twoStep ? 'On' : 'Off'}</StatusBadge>}
        detail={
          twoStep
            ? `Since ${formatDay(manilaDay(twoStep.since))} · ${plural(twoStep.recoveryCodesLeft, 'recovery code')} left`
            : 'Ask for a code from your phone as well as your password.'
        }
      >
        <Button variant="outline" onClick={() => setOpen(twoStep ? 'renew' : 'enrol')}>
          {twoStep ? 'New recovery codes' : 'Set up'}
        </Button>
        {twoStep && (
          <Button variant="outline" onClick={() => setOpen('off')}>
            Turn off
          </Button>
        )}
      </Row>
      {codes && <RecoveryCodes codes={codes} onSaved={() => setCodes(undefined)} />}

      {open === 'enrol' && (
        <EnrolDialog
          onClose={close}
          onEnrolled={(recoveryCodes) => {
            close();
            setCodes(recoveryCodes);
          }}
        />
      )}
      {open === 'renew' && (
        <BothStepsDialog
          title="New recovery codes"
          description="The ones that you have now will stop working."
          submitLabel="Make new codes"
          run={async (values) => setCodes((await renew.mutateAsync(values)).recoveryCodes)}
          onClose={close}
        />
      )}
      {open === 'off' && (
        <BothStepsDialog
          title="Turn off two-step sign-in"
          description="Your password alone will let anyone in."
          submitLabel="Turn off"
          run={async (values) => {
            await turnOff.mutateAsync(values);
            setCodes(undefined);
            toast.success('Two-step sign-in is off');
          }}
          onClose={close}
        />
      )}
    </Box>
  );
}
