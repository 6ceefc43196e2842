import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import {
  adjustInput,
  formatMiles,
  PLATFORM_LABELS,
  requestInput,
  socialInput,
  someMiles,
} from '#shared/features/loyalty.ts';
import { trpc } from '#web/app/trpc.ts';
import { SegmentedField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Member, Reward } from './loyalty-labels.tsx';

interface Props {
  member: Member;
  onClose: () => void;
}

const adjustment = adjustInput
  .pick({ reason: true })
  .extend({ way: z.enum(['add', 'take']), miles: someMiles });

export function AdjustDialog({ member, onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const adjust = trpc.loyalty.adjust.useMutation();
  const form = useActionForm({
    schema: adjustment,
    defaultValues: { way: 'add', reason: '' },
    submit: ({ way, miles, reason }) =>
      adjust.mutateAsync({
        reason,
        idempotencyKey,
        memberId: member.id,
        miles: way === 'add' ? miles : -miles,
      }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Adjust miles"
      description={`${member.client.name} has ${formatMiles(member.balance)}. An adjustment does not count towards a tier.`}
      submitLabel="Adjust"
      onClose={onClose}
    >
      <FieldRow>
        <SegmentedField
          control={form.control}
          name="way"
          label="Change"
          options={{ add: 'Add', take: 'Take away' }}
        />
        <CountField control={form.control} name="miles" label="Miles" />
      </FieldRow>
      <TextField
        control={form.control}
        name="reason"
        label="Reason"
        hint="Staff see it. The client’s statement does not show it."
      />
    </FormDialog>
  );
}

export function SocialDialog({ member, onClose }: Props): ReactNode {
  const { data: programme } = trpc.loyalty.settings.useQuery();
  const social = trpc.loyalty.social.useMutation();
  const form = useActionForm({
    schema: socialInput.omit({ memberId: true }),
    defaultValues: { note: '' },
    submit: (values) => social.mutateAsync({ ...values, memberId: member.id }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Reward a post"
      description={
        programme && `${formatMiles(programme.socialMiles)} for a post or a review about the agency.`
      }
      submitLabel="Give miles"
      onClose={onClose}
    >
      <SelectField control={form.control} name="platform" label="Platform" options={PLATFORM_LABELS} />
      <TextField control={form.control} name="note" label="Link or note" hint="Optional." />
    </FormDialog>
  );
}

function offerOf({ name, miles, stock }: Reward, balance: number): string {
  const obstacle = stock === 0 ? 'out of stock' : miles > balance && `${formatMiles(miles - balance)} short`;
  return `${name} · ${formatMiles(miles)}${obstacle ? ` (${obstacle})` : ''}`;
}

export function RedeemDialog({ member, onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newKey);
  const rewards = trpc.loyalty.rewards.list.useQuery().data?.filter(({ offered }) => offered);
  const request = trpc.loyalty.redemptions.request.useMutation();
  const form = useActionForm({
    schema: requestInput.pick({ rewardId: true }),
    defaultValues: {},
    submit: ({ rewardId }) => request.mutateAsync({ rewardId, idempotencyKey, memberId: member.id }),
    onSaved: () => {
      toast.success('Requested. The miles are held until it is decided.');
      onClose();
    },
  });
  const rewardId = useWatch({ control: form.control, name: 'rewardId' });
  return (
    <FormDialog
      form={form}
      title="Redeem a reward"
      description={`${member.client.name} has ${formatMiles(member.balance)}.`}
      submitLabel="Request"
      onClose={onClose}
    >
      {rewards?.length === 0 && (
        <Notice tone="info">No rewards are offered yet. Add some under Marketing, Loyalty, Rewards.</Notice>
      )}
      <SelectField
        control={form.control}
        name="rewardId"
        label="Reward"
        hint={rewards?.find(({ id }) => id === rewardId)?.description ?? undefined}
        options={Object.fromEntries(
          (rewards ?? []).map((reward) => [reward.id, offerOf(reward, member.balance)]),
        )}
      />
    </FormDialog>
  );
}
