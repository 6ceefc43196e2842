import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { Permission } from '#shared/permissions.ts';
import { trpcClient } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';

interface Props<Values extends FieldValues> extends FieldProps<Values, string> {
  /** Offers only those who hold all of these. */
  needs?: Permission[];
  /** The id of someone to leave out. */
  except?: string;
}

async function load(id: string): Promise<Choice> {
  const colleagues = await trpcClient.users.directory.query();
  return { id, label: colleagues.find((each) => each.id === id)?.name ?? 'A former colleague' };
}

/** Chooses an active colleague. */
export function UserPicker<Values extends FieldValues>({
  needs,
  except,
  ...field
}: Props<Values>): ReactNode {
  async function search(text: string): Promise<Choice[]> {
    const colleagues = await trpcClient.users.directory.query({ search: text, needs });
    return colleagues.filter(({ id }) => id !== except).map(({ id, name }) => ({ id, label: name }));
  }
  return <PickerField {...field} placeholder="Search by name" search={search} load={load} />;
}
