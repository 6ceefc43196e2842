import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { formatPhone } from '#shared/text.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';
import { NewClientDialog } from './client-dialogs.tsx';
import type { Client } from './client-labels.tsx';

function toChoice({
  id,
  name,
  email,
  phone,
  company,
}: Pick<Client, 'id' | 'name' | 'email' | 'phone' | 'company'>): Choice {
  return { id, label: name, detail: email || formatPhone(phone) || company };
}

async function search(text: string): Promise<Choice[]> {
  return (await trpcClient.clients.list.query({ search: text, limit: 8 })).items.map(toChoice);
}

async function load(id: string): Promise<Choice> {
  return toChoice(await trpcClient.clients.get.query({ id }));
}

function renderCreate(name: string, done: (created?: Choice) => void): ReactNode {
  return (
    <NewClientDialog name={name} onCreated={(client) => done(toChoice(client))} onClose={() => done()} />
  );
}

export function ClientPicker<Values extends FieldValues>(props: FieldProps<Values, string>): ReactNode {
  const can = useCan();
  return (
    <PickerField
      {...props}
      placeholder="Search by name, email or phone"
      search={search}
      load={load}
      renderCreate={can('crm:create') ? renderCreate : undefined}
    />
  );
}
