import { formatMoney } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import type { ReportColumn, ReportValues } from '#shared/features/reports.ts';

export function showValue(type: ReportColumn['type'], value: ReportValues[string] | undefined): string {
  if (value === null || value === undefined) return type === 'percent' ? '–' : '';
  if (typeof value === 'string') return type === 'day' ? formatDay(value as Day) : value;
  if (type === 'money') return formatMoney(value);
  return type === 'percent' ? `${value.toFixed(1)}%` : value.toLocaleString('en-PH');
}
