import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { agencyFields } from '#shared/features/settings.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FieldRow, Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { AgencyLogo } from './agency-logo.tsx';

type Agency = RouterOutputs['settings']['agency'];

function valuesOf(agency: Agency): z.input<typeof agencyFields> {
  const { name, tagline, address, phone, email, website, tin, paymentInstructions } = agency;
  return {
    name,
    tagline,
    address: address ?? '',
    phone: phone ?? '',
    email: email ?? '',
    website: website ?? '',
    tin: tin ?? '',
    paymentInstructions: paymentInstructions ?? '',
    billingStatements: agency.billingStatements,
    billingNotice: agency.billingNotice,
  };
}

function AgencyForm({ agency }: { agency: Agency }): ReactNode {
  const update = trpc.settings.updateAgency.useMutation();
  const form = useActionForm({
    schema: agencyFields,
    defaultValues: valuesOf(agency),
    submit: (values, version) => update.mutateAsync({ ...values, version }),
    editing: {
      version: agency.version,
      loadLatest: async () => {
        const latest = await trpcClient.settings.agency.query();
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => toast.success('Changes saved'),
  });
  const { control } = form;

  return (
    <Form form={form}>
      <FieldRow>
        <TextField control={control} name="name" label="Agency name" />
        <TextField control={control} name="tagline" label="Tagline" />
      </FieldRow>
      <TextareaField control={control} name="address" label="Address" rows={2} />
      <FieldRow>
        <TextField control={control} name="phone" label="Phone" type="tel" />
        <TextField control={control} name="email" label="Email" type="email" />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="website" label="Website" />
        <TextField control={control} name="tin" label="TIN" />
      </FieldRow>
      <TextareaField
        control={control}
        name="paymentInstructions"
        label="Payment instructions"
        hint="How clients pay you: bank accounts, GCash or Maya numbers, and where to send proof."
        rows={4}
      />
      <CheckboxField
        control={control}
        name="billingStatements"
        label="Print invoices as billing statements"
        hint="They then say that they are not BIR-registered invoices. Ask your accountant before turning this off."
      />
      <TextareaField control={control} name="billingNotice" label="Notice on billing statements" rows={2} />
      <Flex>
        <SubmitButton form={form}>Save changes</SubmitButton>
      </Flex>
    </Form>
  );
}

function AgencyFacts({ agency }: { agency: Agency }): ReactNode {
  return (
    <Facts
      facts={[
        { label: 'Agency name', value: agency.name },
        { label: 'Tagline', value: agency.tagline },
        { label: 'Address', value: agency.address },
        { label: 'Phone', value: agency.phone },
        { label: 'Email', value: agency.email },
        { label: 'Website', value: agency.website },
        { label: 'TIN', value: agency.tin },
        { label: 'Payment instructions', value: agency.paymentInstructions },
        { label: 'Invoices print as', value: agency.billingStatements ? 'Billing Statement' : 'Invoice' },
      ]}
    />
  );
}

export function AgencySettings(): ReactNode {
  const mayEdit = useCan()('tools_settings:edit');
  const query = trpc.settings.agency.useQuery();

  return (
    <Loaded query={query}>
      {(agency) => (
        <Stack gap="6" maxW="2xl" pt="1">
          {!mayEdit && (
            <ReadOnlyNotice>
              You can read these details. Ask your administrator to change them.
            </ReadOnlyNotice>
          )}
          <AgencyLogo url={agency.logoUrl} mayEdit={mayEdit} />
          {mayEdit ? <AgencyForm agency={agency} /> : <AgencyFacts agency={agency} />}
        </Stack>
      )}
    </Loaded>
  );
}
