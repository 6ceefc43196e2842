import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { manilaDay } from '#shared/days.ts';
import { byYear } from '#shared/features/tax.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Worksheet = RouterOutputs['reports']['tax'];
export type Quarter = Worksheet['quarters'][number];

/** The year in the URL, or else this one. */
export function useTaxYear(): number {
  const [params] = useSearchParams();
  const [thisYear] = useState(() => Number(manilaDay(new Date()).slice(0, 4)));
  const asked = byYear.safeParse({ year: Number(params.get('year')) });
  return asked.data?.year ?? thisYear;
}

export function salesLink(year: number, filter: Record<string, string> = {}): string {
  return `/finance/tax-sales?${new URLSearchParams({ year: String(year), ...filter }).toString()}`;
}

/** The quarter that needs attention: the oldest with tax to pay, or else the latest that has begun. */
export function quarterInHand({ quarters, today }: Worksheet): Quarter | undefined {
  const begun = quarters.filter(({ from }) => from <= today);
  return begun.find(({ unpaid }) => unpaid > 0) ?? begun.at(-1);
}
