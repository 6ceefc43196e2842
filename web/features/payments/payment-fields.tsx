import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Control, useWatch } from 'react-hook-form';
import type { Currency } from '#shared/currency.ts';
import { referenceInput } from '#shared/features/payments.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useDebounced } from '#web/ui/use-debounced.ts';
import type { Payment } from './payment-labels.ts';
import type { PaymentValues } from './use-payment-form.ts';

interface Props {
  control: Control<PaymentValues>;
}

export function SameReference({ use }: { use: Payment['sameReference'] | undefined }): ReactNode {
  if (!use?.isUsed) return null;
  const others = use.payments.map(({ number }) => number).join(', ') || 'another payment';
  return (
    <Notice tone="warning">
      This reference is also on {others}. Check that it is not the same money twice.
    </Notice>
  );
}

export function ReferenceWarning({ control, isSaving }: Props & { isSaving: boolean }): ReactNode {
  const reference = useDebounced(useWatch({ control, name: 'reference' }) ?? '');
  // Once saved, the payment would find itself.
  const enabled = !isSaving && referenceInput.safeParse({ reference }).success;
  const { data } = trpc.payments.withReference.useQuery({ reference }, { enabled });
  return <SameReference use={data} />;
}

/** What most payments do without, folded away until asked for. */
export function MoreFields({ control, currency }: Props & { currency: Currency }): ReactNode {
  const seesAccounts = useCan()('finance:view');
  const [isOpen, setOpen] = useState(false);
  const typed = useWatch({ control, name: ['fee', 'taxWithheld', 'cashAccountId', 'description'] });
  if (!isOpen && !typed.some(Boolean)) {
    return (
      <Button variant="ghost" size="xs" alignSelf="start" color="fg.muted" onClick={() => setOpen(true)}>
        <Plus />
        {seesAccounts ? 'Fee, tax withheld, account or description' : 'Fee, tax withheld or description'}
      </Button>
    );
  }
  return (
    <>
      <FieldRow>
        <MoneyField
          control={control}
          name="fee"
          label="Bank or card fee"
          currency={currency}
          hint="Kept out of what the client paid."
        />
        <MoneyField
          control={control}
          name="taxWithheld"
          label="Tax withheld"
          currency={currency}
          hint="Settles on top of what they paid."
        />
      </FieldRow>
      {seesAccounts && (
        <AccountField
          control={control}
          name="cashAccountId"
          label="Account"
          placeholder="The usual one for this method"
        />
      )}
      <TextField control={control} name="description" label="Description" />
    </>
  );
}
