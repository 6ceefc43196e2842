import { Fieldset, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { createAccountInput, METHODS } from '#shared/features/cash.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export type Account = RouterOutputs['cashAccounts']['get'];

const schema = createAccountInput.pick({ name: true }).extend({ takes: z.record(z.string(), z.boolean()) });

const valuesOf = (account?: Account): z.input<typeof schema> => ({
  name: account?.name ?? '',
  takes: Object.fromEntries(METHODS.map((method) => [method, account?.methods.includes(method) ?? false])),
});

export const methodNames = ({ methods }: Account): string =>
  methods.map((method) => METHOD_LABELS[method]).join(', ');

export function AccountDialog({ account, onClose }: { account?: Account; onClose: () => void }): ReactNode {
  const { client } = trpc.useUtils();
  const create = trpc.cashAccounts.create.useMutation();
  const update = trpc.cashAccounts.update.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: valuesOf(account),
    submit: ({ name, takes }, version) => {
      const values = { name, methods: METHODS.filter((method) => takes[method]) };
      return account
        ? update.mutateAsync({ ...values, id: account.id, version })
        : create.mutateAsync(values);
    },
    editing: account && {
      version: account.version,
      loadLatest: async () => {
        const latest = await client.cashAccounts.get.query({ id: account.id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: ({ name }) => {
      toast.success(`${name} saved`);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={account ? 'Edit account' : 'New account'}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label="Name" placeholder="BDO savings" />
      {!account?.retired && (
        <Fieldset.Root size="sm">
          <Fieldset.Legend>Payments that land here</Fieldset.Legend>
          <Fieldset.HelperText>
            Ticking a method takes it from the account that has it now.
          </Fieldset.HelperText>
          <SimpleGrid columns={2} gap="2">
            {METHODS.map((method) => (
              <CheckboxField
                key={method}
                control={form.control}
                name={`takes.${method}`}
                label={METHOD_LABELS[method]}
              />
            ))}
          </SimpleGrid>
        </Fieldset.Root>
      )}
    </FormDialog>
  );
}
