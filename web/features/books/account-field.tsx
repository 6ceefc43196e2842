import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { trpc } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import type { FieldProps } from '#web/ui/form/field.tsx';

/** Chooses a cash, bank or wallet account. Its value is the account's id. It needs `finance:view`. */
export function AccountField<Values extends FieldValues>(
  props: FieldProps<Values, string> & { placeholder?: string },
): ReactNode {
  const { data = [], error } = trpc.cashAccounts.list.useQuery();
  return (
    <SelectField
      {...props}
      hint={error ? 'The accounts did not load. Check your connection.' : props.hint}
      options={Object.fromEntries(data.map(({ id, name }) => [id, name]))}
    />
  );
}
