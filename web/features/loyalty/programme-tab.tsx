import { chakra, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { type Programme, programmeFields, TIER_LABELS, TIERS } from '#shared/features/loyalty.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FieldRow, Form, SubmitButton } from '#web/ui/form/form.tsx';
import { CountField, DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { TierBadge } from './loyalty-labels.tsx';

function ProgrammeForm({ programme: { version, ...values } }: { programme: Programme }): ReactNode {
  const mayEdit = useCan()('marketing:edit');
  const save = trpc.loyalty.saveSettings.useMutation();
  const form = useActionForm({
    schema: programmeFields,
    defaultValues: values,
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    editing: {
      version,
      loadLatest: async () => {
        const { version, ...values } = await trpcClient.loyalty.settings.query();
        return { version, values };
      },
    },
    onSaved: () => toast.success('Changes saved'),
  });
  const { control } = form;

  return (
    <Form form={form}>
      {!mayEdit && <ReadOnlyNotice>Changing the programme needs edit on marketing.</ReadOnlyNotice>}
      <chakra.fieldset disabled={!mayEdit} minW="0">
        <Stack gap="7">
          <Section title="Earning">
            <Stack gap="4">
              <FieldRow>
                <MoneyField control={control} name="spendPerMile" label="Paid for each mile" />
                <MoneyField
                  control={control}
                  name="mileValue"
                  label="Value of a mile"
                  hint="The report values unspent miles at this."
                />
              </FieldRow>
              <FieldRow>
                <CountField control={control} name="welcomeMiles" label="Welcome bonus" suffix="miles" />
                <CountField control={control} name="birthdayMiles" label="Birthday bonus" suffix="miles" />
                <CountField control={control} name="socialMiles" label="Social reward" suffix="miles" />
              </FieldRow>
              <CheckboxField
                control={control}
                name="autoEnrol"
                label="Enrol a client automatically when they pay"
              />
            </Stack>
          </Section>
          <Section title="Tiers">
            <Grid templateColumns="6rem 1fr 1fr" columnGap="4" rowGap="2" alignItems="center">
              <Text color="fg.muted">Tier</Text>
              <Text color="fg.muted">From, in miles</Text>
              <Text color="fg.muted">Multiplier</Text>
              {TIERS.map((tier) => (
                <Fragment key={tier}>
                  <div>
                    <TierBadge tier={tier} />
                  </div>
                  {tier === 'explorer' ? (
                    <Text px="3" textAlign="end" color="fg.muted">
                      0
                    </Text>
                  ) : (
                    <CountField
                      control={control}
                      name={`${tier}From`}
                      label={`${TIER_LABELS[tier]} from`}
                      hideLabel
                    />
                  )}
                  <DecimalField
                    control={control}
                    name={`${tier}Multiplier`}
                    label={`${TIER_LABELS[tier]} multiplier`}
                    hideLabel
                  />
                </Fragment>
              ))}
            </Grid>
          </Section>
          <Section title="Time limits">
            <FieldRow>
              <CountField control={control} name="tierMonths" label="Months counted for a tier" />
              <CountField control={control} name="expiryMonths" label="Months until miles expire" />
              <CountField control={control} name="noticeDays" label="Days of notice" />
            </FieldRow>
          </Section>
        </Stack>
      </chakra.fieldset>
      {mayEdit && (
        <Flex align="center" gap="3" wrap="wrap">
          <SubmitButton form={form}>Save changes</SubmitButton>
          <Text color="fg.muted">Miles already given keep their amounts and expiry dates.</Text>
        </Flex>
      )}
    </Form>
  );
}

export function ProgrammeTab(): ReactNode {
  const query = trpc.loyalty.settings.useQuery();
  return (
    <Stack maxW="2xl">
      <Loaded query={query}>{(programme) => <ProgrammeForm programme={programme} />}</Loaded>
    </Stack>
  );
}
