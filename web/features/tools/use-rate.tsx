import { Link as StyledLink } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { BASE_CURRENCY, type Currency } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import { rate } from '#shared/fields.ts';
import type { Pricing } from '#shared/money.ts';
import { trpc } from '#web/app/trpc.ts';
import { meets, useViewer } from '#web/app/viewer.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { withCentavos } from '../rates/with-centavos.ts';
import { NumberBox } from './parts.tsx';

interface Rate {
  /** Undefined while the rate is missing or cannot be read. It is never taken to be 1. */
  pricing: Pricing | undefined;
  /** Null where no rate is needed. */
  field: ReactNode;
  /** The rate and where it is from, in a sentence. */
  source: string | null;
}

export function useSeesRates(): boolean {
  return meets(useViewer(), ['crm:view', 'operations:view', 'finance:view']);
}

/** The table's rate on the day, until another is typed. `other` is the currency that it is changed to or from. */
export function useRate(currency: Currency, other: Currency, day?: Day): Rate {
  const [typedRates, setTypedRates] = useState<Partial<Record<Currency, string>>>({});
  const isNeeded = currency !== BASE_CURRENCY && currency !== other;
  const seesRates = useSeesRates();
  const table = trpc.rates.on.useQuery({ currency, day }, { enabled: isNeeded && seesRates });
  if (!isNeeded) return { pricing: { currency, exchangeRate: '1' }, field: null, source: null };

  const typed = typedRates[currency];
  const type = (text?: string): void => setTypedRates({ ...typedRates, [currency]: text });
  const text = typed ?? (table.data ? withCentavos(table.data.rate) : '');
  const { data: exchangeRate, error } = rate.safeParse(text.trim().replace(/^\./, '0.').replace(/\.$/, ''));
  const tableRate = table.data && `the agency’s rate of ${formatDay(table.data.day)}`;

  function hint(): ReactNode {
    if (!seesRates) return 'Your role does not see the rate table, so type a rate.';
    if (table.error) return `${readRefusal(table.error).message} You can type a rate.`;
    if (table.data === null)
      return `The rate table has no ${currency} rate ${day ? 'by that day' : 'yet'}, so type one.`;
    if (typed === undefined || !tableRate) return 'Type over it to use a rate of your own.';
    return (
      <StyledLink as="button" minH="6" textDecoration="underline" onClick={() => type(undefined)}>
        Use {tableRate}
      </StyledLink>
    );
  }

  return {
    pricing: exchangeRate ? { currency, exchangeRate } : undefined,
    source: exchangeRate
      ? `1 ${currency} = ₱${withCentavos(exchangeRate)}, ${typed === undefined ? tableRate : 'as you typed it'}.`
      : null,
    field: (
      <NumberBox
        label={`Pesos for 1 ${currency}`}
        value={text}
        onChange={type}
        problem={text.trim() ? error?.issues[0]?.message : undefined}
        hint={hint()}
      />
    ),
  };
}
