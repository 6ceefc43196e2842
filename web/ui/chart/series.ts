import { formatMoney } from '#shared/currency.ts';

export interface Series {
  label: string;
  /** One for each of the chart's labels. Money is in centavos. */
  values: readonly number[];
}

export interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  labels: readonly string[];
  series: readonly Series[];
  unit: 'money' | 'count';
  /** `ranking` lays its bars sideways, for long names. */
  kind?: 'bars' | 'ranking';
  /** In pixels. */
  height?: number;
  /** A shortcut for the mouse, so the page must offer the same as a link. */
  onPick?: (index: number) => void;
}

const PALETTES = ['brand', 'sun', 'blue', 'gray'];

export const paletteOf = (index: number): string => PALETTES[index % PALETTES.length] ?? 'gray';

export function showValue(value: number, unit: ChartProps['unit']): string {
  return unit === 'money' ? formatMoney(value) : value.toLocaleString('en-PH');
}
