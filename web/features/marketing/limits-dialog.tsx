import type { ReactNode } from 'react';
import { sendingLimitFields } from '#shared/features/marketing.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { showCount } from './wording.tsx';

export type Limits = RouterOutputs['campaigns']['limits'];

export function LimitsDialog({ limits, onClose }: { limits: Limits; onClose: () => void }): ReactNode {
  const { provider } = limits;
  const { version, ...chosen } = limits.chosen;
  const setLimits = trpc.campaigns.setLimits.useMutation();
  const form = useActionForm({
    schema: sendingLimitFields,
    defaultValues: chosen,
    submit: (values, version) => setLimits.mutateAsync({ ...values, version }),
    editing: {
      version,
      loadLatest: async () => {
        const { version, ...values } = (await trpcClient.campaigns.limits.query()).chosen;
        return { version, values };
      },
    },
    onSaved: () => {
      toast.success('Sending limits saved');
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Sending limits"
      description="Campaigns stop at four fifths of your provider’s daily limit, so quotes and invoices can always go."
      submitLabel="Save"
      onClose={onClose}
    >
      <CountField
        control={form.control}
        name="perDay"
        label="Emails that your provider allows in a day"
        hint={`Blank means ${showCount(provider.perDay)}, ${provider.name ? `the usual limit of ${provider.name}` : 'which is cautious'}.`}
      />
      <CountField
        control={form.control}
        name="perMinute"
        label="Campaign emails a minute"
        hint={`Blank means ${provider.perMinute}.`}
      />
    </FormDialog>
  );
}
