import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { healthSettingsFields } from '#shared/features/health.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';

const LABEL = 'Lifetime value of a VIP';

function TargetForm({ version: loaded, ...values }: RouterOutputs['health']['settings']): ReactNode {
  const update = trpc.health.updateSettings.useMutation();
  const form = useActionForm({
    schema: healthSettingsFields,
    defaultValues: values,
    submit: (fields, version) => update.mutateAsync({ ...fields, version }),
    editing: {
      version: loaded,
      loadLatest: async () => {
        const { version, ...latest } = await trpcClient.health.settings.query();
        return { version, values: latest };
      },
    },
    onSaved: () => toast.success('Changes saved', { description: 'Health scores are up to date.' }),
  });

  return (
    <Form form={form}>
      <MoneyField
        control={form.control}
        name="lifetimeValueTarget"
        label={LABEL}
        hint="A client who has paid this much, less refunds, is on the VIP list and scores 100 for the value part of health."
      />
      <Flex>
        <SubmitButton form={form}>Save changes</SubmitButton>
      </Flex>
    </Form>
  );
}

export function ClientSettings(): ReactNode {
  const mayEdit = useCan()('tools_settings:edit');
  const query = trpc.health.settings.useQuery();

  return (
    <Stack gap="6" maxW={mayEdit ? 'sm' : '2xl'} pt="1">
      {!mayEdit && <ReadOnlyNotice>Ask your administrator to change this figure.</ReadOnlyNotice>}
      <Loaded query={query}>
        {(settings) =>
          mayEdit ? (
            <TargetForm {...settings} />
          ) : (
            <Facts facts={[{ label: LABEL, value: formatMoney(settings.lifetimeValueTarget) }]} />
          )
        }
      </Loaded>
    </Stack>
  );
}
