import { Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { BASE_CURRENCY, type Currency, formatMoney } from '#shared/currency.ts';
import { Answer, Calculator, CurrencyBox, NumberBox, Pair } from './parts.tsx';
import { useRate } from './use-rate.tsx';
import { type Figure, type Texts, typeFigure, workOutMarkup } from './work-out-markup.ts';

export function MarkupCalculator(): ReactNode {
  const [typed, setTyped] = useState<Texts>({});
  const [costCurrency, setCostCurrency] = useState<Currency>(BASE_CURRENCY);
  const [priceCurrency, setPriceCurrency] = useState<Currency>(BASE_CURRENCY);
  const cost = useRate(costCurrency, priceCurrency);
  const price = useRate(priceCurrency, costCurrency);
  const worked = price.pricing && cost.pricing && workOutMarkup(typed, price.pricing, cost.pricing);

  const box = (figure: Figure, label: string, hint: string, suffix?: string): ReactNode => (
    <NumberBox
      label={label}
      hint={worked?.sale && typed[figure] === undefined ? `${hint} Worked out.` : hint}
      suffix={suffix}
      value={(worked?.texts ?? typed)[figure] ?? ''}
      problem={worked?.problems[figure]}
      onChange={(text) => setTyped(typeFigure(typed, figure, text))}
    />
  );

  function answer(): ReactNode {
    if (!worked)
      return <Text color="fg.muted">It needs a rate for {cost.pricing ? priceCurrency : costCurrency}.</Text>;
    if (!worked.sale) {
      return (
        <Text color="fg.muted">
          Type the cost and the price, or one of them and a percentage. The rest is worked out.
        </Text>
      );
    }
    const { price: paid, earned } = worked.sale;
    const isLoss = earned.amount < 0;
    return (
      <>
        <Answer label="The client pays" color="fg">
          {formatMoney(paid.amount, paid.currency)}
        </Answer>
        <Answer
          label={isLoss ? 'The agency loses' : 'The agency keeps'}
          color={isLoss ? 'fg.error' : undefined}
        >
          {formatMoney(Math.abs(earned.amount), earned.currency)}
        </Answer>
      </>
    );
  }

  return (
    <Calculator
      answer={
        <>
          {answer()}
          {cost.source && <Text color="fg.muted">{cost.source}</Text>}
          {price.source && <Text color="fg.muted">{price.source}</Text>}
        </>
      }
    >
      <Pair>
        {box('cost', 'Cost', 'To the supplier.')}
        <CurrencyBox label="Cost in" value={costCurrency} onChange={setCostCurrency} />
      </Pair>
      <Pair>
        {box('markup', 'Markup', 'Of the cost.', '%')}
        {box('margin', 'Margin', 'Of the price.', '%')}
      </Pair>
      <Pair>
        {box('price', 'Price', 'To the client.')}
        <CurrencyBox label="Price in" value={priceCurrency} onChange={setPriceCurrency} />
      </Pair>
      {cost.field}
      {price.field}
    </Calculator>
  );
}
