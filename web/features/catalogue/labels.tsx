import type { ReactNode } from 'react';
import type { Currency, Minor } from '#shared/currency.ts';
import { CATEGORIES, formatValidity, VALIDITIES } from '#shared/features/catalogue.ts';
import { linkTo } from '#shared/links.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

export type Service = RouterOutputs['services']['get'];
export type Package = RouterOutputs['packages']['get'];
export type WholeSupplier = RouterOutputs['suppliers']['get'];

export const FINANCE_SUPPLIERS = '/finance?tab=financial-management&subtab=suppliers';
export const catalogueTab = (subtab: string): string => `/operations?tab=services&subtab=${subtab}`;

/** Nothing for what is valid today, which is most. */
export function ValidityBadge({ validity }: Pick<Service, 'validity'>): ReactNode {
  if (validity === 'current') return null;
  return <StatusBadge tone={validity === 'expired' ? 'warning' : 'info'}>{VALIDITIES[validity]}</StatusBadge>;
}

export function money(amount: Minor | null | undefined, currency: Currency | undefined): ReactNode {
  return typeof amount === 'number' && <MoneyText amount={amount} currency={currency} />;
}

export function costOf(line: Pick<Service, 'passThrough' | 'unitCost' | 'costCurrency'>): ReactNode {
  return line.passThrough ? 'Pass-through' : money(line.unitCost, line.costCurrency);
}

export function supplierLink({ supplier }: Pick<Service, 'supplier'>): ReactNode {
  return supplier && <TextLink to={linkTo.supplier(supplier.id)}>{supplier.name}</TextLink>;
}

export function offerFacts(offer: Service | Package): Fact[] {
  return [
    { label: 'Category', value: offer.category && CATEGORIES[offer.category] },
    { label: 'Valid', value: formatValidity(offer) },
  ];
}
