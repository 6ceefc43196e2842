import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type * as z from 'zod';
import {
  fileQuartersInput,
  reworkClosed,
  REWORKING_RULES,
  TAX_BASES,
  taxYearFields,
} from '#shared/features/tax.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { CountField, DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReworkWarning } from './rework-warning.tsx';
import type { Worksheet } from './tax-links.ts';

interface Props {
  sheet: Worksheet;
  onClose: () => void;
}

type Defaults<Values extends object> = Parameters<
  typeof useActionForm<Values, Values, void>
>[0]['defaultValues'];

/** A form over part of a year, whose settings and filed quarters share one version. */
function useYearForm<Values extends object, Output>(
  { sheet, onClose }: Props,
  schema: z.ZodType<Output, Values>,
  valuesOf: (sheet: Worksheet) => NoInfer<Defaults<Values>>,
  save: (input: Output & { year: number; version: number }) => Promise<unknown>,
): ActionForm<Values> {
  const { year } = sheet;
  return useActionForm({
    schema,
    defaultValues: valuesOf(sheet),
    submit: (values, version) => save({ ...values, year, version }),
    editing: {
      version: sheet.rules.version,
      loadLatest: async () => {
        const latest = await trpcClient.reports.tax.query({ year });
        return { version: latest.rules.version, values: valuesOf(latest) };
      },
    },
    onSaved: onClose,
  });
}

const rulesFields = taxYearFields.extend({ reworkClosed });

export function RulesDialog(props: Props): ReactNode {
  const update = trpc.tax.updateYear.useMutation();
  const form = useYearForm(
    props,
    rulesFields,
    ({ rules: { basis, ratePercent, allowance, vatThreshold, vatWarningPercent } }) => ({
      basis,
      ratePercent,
      allowance,
      vatThreshold,
      vatWarningPercent,
      reworkClosed: false,
    }),
    update.mutateAsync,
  );
  const { control } = form;
  const { rules, closedQuarters } = props.sheet;
  const typed = useWatch({ control });
  const isReworking = REWORKING_RULES.some((name) => typed[name] !== rules[name]);

  return (
    <FormDialog
      form={form}
      title={`Tax settings for ${props.sheet.year}`}
      description="They rework the whole year. Later years follow them until they get their own."
      submitLabel="Save"
      onClose={props.onClose}
    >
      <DecimalField control={control} name="ratePercent" label="Rate" suffix="%" />
      <MoneyField
        control={control}
        name="allowance"
        label="Yearly allowance"
        hint="₱250,000 applies to an owner with no income from employment. Otherwise it is ₱0."
      />
      <SegmentedField
        control={control}
        name="basis"
        label="Count commission"
        options={TAX_BASES}
        hint="If this differs from last year, a sale that spans the two can count twice or not at all."
      />
      {isReworking && <ReworkWarning control={control} name="reworkClosed" quarters={closedQuarters} />}
      <MoneyField control={control} name="vatThreshold" label="VAT threshold" />
      <CountField
        control={control}
        name="vatWarningPercent"
        label="Warn at this percentage of it"
        suffix="%"
        hint="It is compared with the year’s net commission."
      />
    </FormDialog>
  );
}

const filedQuarters = fileQuartersInput.pick({ quarters: true, reworkClosed: true });

const FILED_LABELS = [
  ['commission', 'Net commission'],
  ['collected', 'Gross collections'],
  ['withheld', 'Tax withheld'],
  ['paid', 'Tax paid'],
] as const;

export function FiledDialog(props: Props): ReactNode {
  const { year, today, quarters, closedQuarters } = props.sheet;
  const file = trpc.tax.fileQuarters.useMutation();
  const form = useYearForm(
    props,
    filedQuarters,
    (sheet) => ({ quarters: sheet.quarters.map(({ filed }) => filed), reworkClosed: false }),
    file.mutateAsync,
  );

  return (
    <FormDialog
      wide
      form={form}
      title={`${year} before Lakbay`}
      description="Enter each quarter’s own figures, not the year to date, leaving out anything recorded here. They join the worksheet and change no account."
      submitLabel="Save"
      onClose={props.onClose}
    >
      {quarters
        .filter(({ from }) => from <= today)
        .map(({ quarter }, index) => (
          <Stack key={quarter} role="group" aria-label={`Q${quarter}`} gap="1">
            <Text fontWeight="semibold">Q{quarter}</Text>
            <Grid gap="3" templateColumns={{ base: 'repeat(2, 1fr)', md: 'repeat(4, 1fr)' }}>
              {FILED_LABELS.map(([name, label]) => (
                <MoneyField
                  key={name}
                  control={form.control}
                  name={`quarters.${index}.${name}`}
                  label={label}
                />
              ))}
            </Grid>
          </Stack>
        ))}
      <ReworkWarning
        control={form.control}
        name="reworkClosed"
        quarters={closedQuarters.filter((closed) => closed.year === year)}
      />
    </FormDialog>
  );
}
