import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { quoteSettingsFields } from '#shared/features/quotes.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { TextareaField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';

function DefaultsForm({ version: loaded, ...values }: RouterOutputs['quotes']['settings']): ReactNode {
  const update = trpc.quotes.updateSettings.useMutation();
  const form = useActionForm({
    schema: quoteSettingsFields,
    defaultValues: values,
    submit: (fields, version) => update.mutateAsync({ ...fields, version }),
    editing: {
      version: loaded,
      loadLatest: async () => {
        const { version, ...latest } = await trpcClient.quotes.settings.query();
        return { version, values: latest };
      },
    },
    onSaved: () => toast.success('Changes saved', { description: 'New quotes start with them.' }),
  });
  return (
    <Form form={form}>
      <Box maxW="44">
        <CountField control={form.control} name="validDays" label="Days a quote is valid" />
      </Box>
      <TextareaField
        control={form.control}
        name="exclusions"
        label="Usual exclusions"
        hint="One on each line."
        rows={5}
      />
      <TextareaField
        control={form.control}
        name="terms"
        label="Usual terms"
        hint="Each new quote starts with these, and can change them."
        rows={8}
      />
      <Flex>
        <SubmitButton form={form}>Save changes</SubmitButton>
      </Flex>
    </Form>
  );
}

export function QuoteSettings(): ReactNode {
  const mayEdit = useCan()('tools_settings:edit');
  const query = trpc.quotes.settings.useQuery();
  return (
    <Stack gap="6" maxW="2xl" pt="1">
      {!mayEdit && (
        <ReadOnlyNotice>Ask your administrator to change what a new quote starts with.</ReadOnlyNotice>
      )}
      <Loaded query={query}>
        {(settings) =>
          mayEdit ? (
            <DefaultsForm {...settings} />
          ) : (
            <Facts
              facts={[
                { label: 'Valid for', value: plural(settings.validDays, 'day') },
                { label: 'Exclusions', value: settings.exclusions },
                { label: 'Terms', value: settings.terms },
              ]}
            />
          )
        }
      </Loaded>
    </Stack>
  );
}
