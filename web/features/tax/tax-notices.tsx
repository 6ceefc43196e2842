import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { plural } from '#shared/text.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { salesLink, type Worksheet } from './tax-links.ts';

const CLIENT_FORMS = '/finance?tab=financial-management&subtab=payments&show=missing_2307';
const SUPPLIER_FORMS = '/finance?tab=financial-management&subtab=supplier-payments&view=awaiting_2307';

/** What could make the figures below wrong. */
export function TaxNotices({ sheet }: { sheet: Worksheet }): ReactNode {
  const { year, vat, rules, uncostedSales, missingForms } = sheet;
  const threshold = `the VAT threshold of ${formatMoney(rules.vatThreshold)}`;
  const figures = `Net commission is ${formatMoney(sheet.netCommission)}, on gross collections of ${formatMoney(vat.collected)}.`;

  return (
    <>
      {vat.standing === 'above' && (
        <Notice tone="danger">
          {year} is past {threshold}, so the 8% option may no longer apply. Ask an accountant before you file.{' '}
          {figures}
        </Notice>
      )}
      {vat.standing === 'near' && (
        <Notice tone="warning">
          {year} has reached {rules.vatWarningPercent}% of {threshold}. {figures}
        </Notice>
      )}
      {uncostedSales > 0 && (
        <Notice tone="warning">
          A line with no cost counts in full as commission, so the tax may be too high.{' '}
          <TextLink to={salesLink(year, { show: 'no_cost' })}>Check {plural(uncostedSales, 'sale')}</TextLink>
        </Notice>
      )}
      {missingForms.clients > 0 && (
        <Notice tone="info">
          Withheld tax needs its Form 2307, which is missing on{' '}
          <TextLink to={CLIENT_FORMS}>{plural(missingForms.clients, 'payment')} from clients</TextLink>.
        </Notice>
      )}
      {missingForms.suppliers > 0 && (
        <Notice tone="info">
          Withheld tax needs its Form 2307, which is missing on{' '}
          <TextLink to={SUPPLIER_FORMS}>{plural(missingForms.suppliers, 'payment')} from suppliers</TextLink>.
        </Notice>
      )}
    </>
  );
}
