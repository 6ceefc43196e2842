import { useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { MAX_AMOUNT } from '#shared/currency.ts';
import { hasOwnCost } from '#shared/lines.ts';
import { costFromMarkup, markupBetween, priceFromMarkup, type Pricing } from '#shared/money.ts';
import { costPricing, type LinePath, type LinesForm, type LineValues } from './document-values.ts';

type Side = 'unitPrice' | 'unitCost';

interface Markup {
  text: string;
  problem: string | undefined;
  type: (text: string) => void;
  /** Call it when a person types in the price or the cost. */
  typedIn: (side: Side) => void;
}

const MARKUP = /^(-\d{1,2}|\d{1,5})(\.\d{0,4})?$/;
const isAmount = (amount: unknown): amount is number => Number.isInteger(amount) && Number(amount) >= 0;

/** Any two of cost, markup and price give the third. A typed markup holds until the figure that it gave is typed over. */
export function useMarkup(at: LinePath, line: LineValues, price: Pricing | undefined): Markup {
  const { setValue } = useFormContext<LinesForm>();
  const [typed, setTyped] = useState<{ text: string; gives?: Side }>();
  const { unitPrice, unitCost } = line;
  const cost = price && costPricing(line, price);
  const markup = typed?.text.trim().replace(/\s*%$/, '');
  const isReadable = markup !== undefined && MARKUP.test(markup);

  const gives = hasOwnCost(line) ? typed?.gives : undefined;
  const [source, work] = gives === 'unitPrice' ? [unitCost, priceFromMarkup] : [unitPrice, costFromMarkup];
  const given =
    gives && isReadable && price && cost && isAmount(source) ? work(source, markup, price, cost) : null;
  const isBehind = gives && given !== null && given <= MAX_AMOUNT && given !== line[gives];
  useEffect(() => {
    if (isBehind) setValue(`${at}.${gives}`, given, { shouldDirty: true, shouldValidate: true });
  }, [at, given, gives, isBehind, setValue]);

  const actual =
    price &&
    cost &&
    isAmount(unitCost) &&
    isAmount(unitPrice) &&
    markupBetween(unitCost, unitPrice, price, cost);
  const blankSide = unitCost !== null ? 'unitPrice' : unitPrice === null ? undefined : 'unitCost';
  return {
    text: typed?.text ?? (actual || ''),
    problem: markup && markup !== '-' && !isReadable ? 'Such as 12.5' : undefined,
    type: (text) => setTyped({ text, gives: typed?.gives ?? blankSide }),
    typedIn(side) {
      if (!typed || !isReadable || typed.gives === side) return setTyped(undefined);
      setTyped({ ...typed, gives: side === 'unitCost' ? 'unitPrice' : 'unitCost' });
    },
  };
}
