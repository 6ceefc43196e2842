import { Grid } from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type FieldValues, type UseFormReturn, useWatch } from 'react-hook-form';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { CATEGORIES, type PricingInput } from '#shared/features/catalogue.ts';
import { convert } from '#shared/money.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CheckboxField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { CURRENCY_OPTIONS } from './editing.ts';
import type { Package, Service } from './labels.tsx';
import { SupplierPicker } from './supplier-picker.tsx';

/** These fields serve a service's form and each line of a package's, so their names are made as they go. */
type AnyForm = Pick<UseFormReturn, 'control' | 'getValues' | 'setValue'>;

export const anyForm = <Values extends FieldValues>(form: UseFormReturn<Values>): AnyForm =>
  form as unknown as AnyForm;

type OfferValues = Pick<Service, 'name' | 'category' | 'currency' | 'validFrom' | 'validUntil'> & {
  description: string;
};

export function offerValues(offer?: Service | Package): OfferValues {
  const {
    name = '',
    category = null,
    currency = BASE_CURRENCY,
    validFrom = null,
    validUntil = null,
  } = offer ?? {};
  return { name, category, currency, validFrom, validUntil, description: offer?.description ?? '' };
}

export function pricingValues(line?: Partial<PricingInput>): PricingInput {
  const { supplierId = null, passThrough = false, unitPrice = null, childPrice = null } = line ?? {};
  const { costCurrency = BASE_CURRENCY, unitCost = null, childCost = null } = line ?? {};
  // A blank price is null until it is typed, and the schema asks for it.
  return {
    supplierId,
    passThrough,
    unitPrice: unitPrice as Minor,
    childPrice,
    costCurrency,
    unitCost,
    childCost,
  };
}

/** Keeps the typed figures when a person changes their currency: 1,000.00 pesos must not turn into 100,000 yen. */
function keepFigures({ getValues, setValue }: AnyForm, names: string[], from: Currency, to: Currency): void {
  for (const name of names) {
    const amount: unknown = getValues(name);
    if (typeof amount !== 'number' || Number.isNaN(amount)) continue;
    const same = convert(amount, { currency: from, exchangeRate: '1' }, { currency: to, exchangeRate: '1' });
    setValue(name, same, { shouldDirty: true });
  }
}

const useCurrency = (form: AnyForm, name: string): Currency =>
  useWatch({ control: form.control, name }) as Currency;

function CurrencySelect({
  form,
  name,
  label,
  amounts,
}: {
  form: AnyForm;
  name: string;
  label: string;
  amounts: string[];
}): ReactNode {
  const from = useCurrency(form, name);
  return (
    <div
      onChange={({ target }) =>
        keepFigures(form, amounts, from, (target as unknown as HTMLSelectElement).value as Currency)
      }
    >
      <SelectField control={form.control} name={name} label={label} options={CURRENCY_OPTIONS} />
    </div>
  );
}

export function OfferFields({
  form,
  prefixes,
  placeholder,
}: {
  form: AnyForm;
  prefixes: string[];
  placeholder: string;
}): ReactNode {
  const { control } = form;
  const prices = prefixes.flatMap((at) => [`${at}unitPrice`, `${at}childPrice`]);
  return (
    <>
      <TextField control={control} name="name" label="Name" placeholder={placeholder} />
      <FieldRow>
        <SelectField
          control={control}
          name="category"
          label="Category"
          options={CATEGORIES}
          placeholder="None"
        />
        <CurrencySelect form={form} name="currency" label="Price currency" amounts={prices} />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="validFrom" label="Valid from" />
        <DayField control={control} name="validUntil" label="Valid until" />
      </FieldRow>
    </>
  );
}

/** A newly chosen supplier brings its currency, unless a cost has been typed in another. */
function useSupplierCurrency({ control, getValues, setValue }: AnyForm, at: string, isNew: boolean): void {
  const id = useWatch({ control, name: `${at}supplierId` }) as string | null;
  const followed = useRef(isNew ? null : id);
  useEffect(() => {
    if (!id || id === followed.current) return;
    followed.current = id;
    const follow = ({ currency }: { currency: Currency }): void => {
      const hasCost = (getValues(`${at}unitCost`) ?? getValues(`${at}childCost`)) !== null;
      if (!hasCost && getValues(`${at}supplierId`) === id) setValue(`${at}costCurrency`, currency);
    };
    // If it cannot be loaded, the currency stays as shown.
    trpcClient.suppliers.get.query({ id }).then(follow, () => undefined);
  }, [id, at, getValues, setValue]);
}

const COLUMNS = { base: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(3, minmax(0, 1fr))' };

export function PricingFields({ form, at, isNew }: { form: AnyForm; at: string; isNew: boolean }): ReactNode {
  const { control } = form;
  const seesCosts = useCan()('costs:view');
  const [currency, costCurrency] = [useCurrency(form, 'currency'), useCurrency(form, `${at}costCurrency`)];
  const passThrough = Boolean(useWatch({ control, name: `${at}passThrough` }));
  useSupplierCurrency(form, at, isNew);
  return (
    <>
      <Grid gap="4" alignItems="start" templateColumns={COLUMNS}>
        <Grid gridColumn={{ base: 'span 2', sm: 'auto' }} templateColumns="minmax(0, 1fr)">
          <SupplierPicker control={control} name={`${at}supplierId`} label="Supplier" />
        </Grid>
        <MoneyField control={control} name={`${at}unitPrice`} label="Adult price" currency={currency} />
        <MoneyField
          control={control}
          name={`${at}childPrice`}
          label="Child price"
          hint="Blank: as an adult."
          currency={currency}
        />
        {seesCosts && !passThrough && (
          <>
            <Grid gridColumn={{ base: 'span 2', sm: 'auto' }} templateColumns="minmax(0, 1fr)">
              <CurrencySelect
                form={form}
                name={`${at}costCurrency`}
                label="Cost currency"
                amounts={[`${at}unitCost`, `${at}childCost`]}
              />
            </Grid>
            <MoneyField control={control} name={`${at}unitCost`} label="Adult cost" currency={costCurrency} />
            <MoneyField
              control={control}
              name={`${at}childCost`}
              label="Child cost"
              hint="Blank: as an adult."
              currency={costCurrency}
            />
          </>
        )}
      </Grid>
      <CheckboxField
        control={control}
        name={`${at}passThrough`}
        label="Pass-through: it costs what the client pays, like travel tax"
      />
    </>
  );
}
