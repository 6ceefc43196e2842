import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import type { SavedFilter } from '#shared/features/client-lists.ts';
import { byClient } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { ClientPicker } from '../clients/client-picker.tsx';

const STANDARD_LISTS: { id: string; name: string; filter: SavedFilter }[] = [
  { id: 'active', name: 'Active clients', filter: { status: 'active' } },
  { id: 'all', name: 'All clients', filter: {} },
];
const BATCH = 1000;

export function EnrolDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const enrol = trpc.loyalty.enrol.useMutation();
  const form = useActionForm({
    schema: byClient,
    defaultValues: {},
    submit: (values) => enrol.mutateAsync(values),
    onSaved: ({ id }) => navigate(linkTo.member(id), { replace: true }),
  });
  return (
    <FormDialog
      form={form}
      title="Enrol a client"
      description="Payments earn miles from now on."
      submitLabel="Enrol"
      onClose={onClose}
    >
      <ClientPicker control={form.control} name="clientId" label="Client" />
    </FormDialog>
  );
}

async function clientsOn(filter: SavedFilter): Promise<string[]> {
  const ids: string[] = [];
  let cursor: string | null | undefined;
  do {
    const page = await trpcClient.clients.list.query({ ...filter, cursor, limit: 200 });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  return ids;
}

export function EnrolListDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: saved = [] } = trpc.clientLists.saved.useQuery();
  const enrolMany = trpc.loyalty.enrolMany.useMutation();
  const lists = [...STANDARD_LISTS, ...saved];

  async function enrolList(listId: string): Promise<number> {
    const list = lists.find(({ id }) => id === listId);
    const ids = list ? await clientsOn(list.filter) : [];
    let enrolled = 0;
    for (let start = 0; start < ids.length; start += BATCH)
      enrolled += (await enrolMany.mutateAsync({ ids: ids.slice(start, start + BATCH) })).enrolled;
    return enrolled;
  }

  const form = useActionForm({
    schema: z.object({ listId: z.string() }),
    defaultValues: {},
    submit: ({ listId }) => enrolList(listId),
    onSaved: (enrolled) => {
      toast.success(
        enrolled > 0 ? `${plural(enrolled, 'client')} enrolled` : 'Nobody on that list was left to enrol',
      );
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Enrol a list"
      description="Each new member gets the welcome bonus. Those who are members already are skipped."
      submitLabel="Enrol"
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="listId"
        label="List"
        hint="The lists that you saved under Clients are here too."
        options={Object.fromEntries(lists.map(({ id, name }) => [id, name]))}
      />
    </FormDialog>
  );
}
