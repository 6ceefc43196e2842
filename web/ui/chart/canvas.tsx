import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  LinearScale,
  type Scale,
  Tooltip,
} from 'chart.js';
import { type ReactNode, useEffect, useRef } from 'react';
import { useIsDark } from '../theme/color-mode.ts';
import { type ChartProps, paletteOf, showValue } from './series.ts';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

const MIN_LABEL_ROOM = 20;
/** Leaves a name about a third of a wide chart. */
const PIXELS_PER_LETTER = 18;
const COMPACT = { notation: 'compact', maximumFractionDigits: 2 } as const;
const PESOS = new Intl.NumberFormat('en-PH', { ...COMPACT, style: 'currency', currency: 'PHP' });
const COUNT = new Intl.NumberFormat('en-PH', COMPACT);

function shorten(name: string, chartWidth: number): string {
  const room = Math.max(MIN_LABEL_ROOM, Math.floor(chartWidth / PIXELS_PER_LETTER));
  return name.length > room ? `${name.slice(0, room - 1)}…` : name;
}

function configure(
  { labels, series, unit, kind = 'bars' }: ChartProps,
  style: CSSStyleDeclaration,
): ChartConfiguration<'bar'> {
  // A canvas cannot read the theme's variables for itself.
  const token = (name: string): string => style.getPropertyValue(`--chakra-colors-${name}`);
  const font = { family: style.fontFamily, size: 11 };
  const ticks = { color: token('fg-muted'), font };
  const indexAxis = kind === 'ranking' ? 'y' : 'x';

  const names = {
    grid: { display: false },
    border: { color: token('border') },
    ticks: {
      ...ticks,
      maxRotation: 0,
      autoSkip: kind !== 'ranking',
      autoSkipPadding: 12,
      callback(this: Scale, index: string | number) {
        return shorten(labels[Number(index)] ?? '', this.chart.width);
      },
    },
  };
  const values = {
    beginAtZero: true,
    suggestedMax: unit === 'money' ? 10_000 : 1,
    grid: { color: token('border-muted') },
    border: { display: false },
    ticks: {
      ...ticks,
      maxTicksLimit: 5,
      maxRotation: 0,
      precision: 0,
      callback: (value: string | number) =>
        unit === 'money' ? PESOS.format(Number(value) / 100) : COUNT.format(Number(value)),
    },
  };

  return {
    type: 'bar',
    data: {
      labels: [...labels],
      datasets: series.map(({ label, values }, index) => ({
        label,
        data: [...values],
        backgroundColor: token(`${paletteOf(index)}-solid`),
        borderRadius: 3,
        maxBarThickness: kind === 'ranking' ? 16 : 36,
      })),
    },
    options: {
      indexAxis,
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', axis: indexAxis, intersect: false },
      scales: kind === 'ranking' ? { x: values, y: names } : { x: names, y: values },
      plugins: {
        tooltip: {
          backgroundColor: token('fg'),
          titleColor: token('bg'),
          bodyColor: token('bg'),
          titleFont: font,
          bodyFont: font,
          padding: 8,
          boxPadding: 4,
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${showValue(Number(raw), unit)}` },
        },
      },
    },
  };
}

export function Canvas({ onPick, ...props }: ChartProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useIsDark();
  // As text, so that equal figures in new arrays do not draw it again.
  const drawn = JSON.stringify(props);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const config = configure(JSON.parse(drawn) as ChartProps, getComputedStyle(canvas.current));
    const chart = new Chart(canvas.current, config);
    return () => chart.destroy();
  }, [drawn, isDark]);

  return (
    <canvas
      ref={canvas}
      aria-hidden
      style={{ cursor: onPick && 'pointer' }}
      onClick={({ currentTarget, nativeEvent }) => {
        const chart = Chart.getChart(currentTarget);
        const [hit] =
          chart?.getElementsAtEventForMode(
            nativeEvent,
            'index',
            { intersect: false, axis: chart.options.indexAxis },
            false,
          ) ?? [];
        if (hit) onPick?.(hit.index);
      }}
    />
  );
}
