import { Box, Flex, Skeleton, Stack } from '@chakra-ui/react';
import { type ReactNode, Suspense } from 'react';
import { lazily } from '../lazy.ts';
import { type ChartProps, paletteOf, showValue } from './series.ts';

const Canvas = lazily(async () => (await import('./canvas.tsx')).Canvas);

function inWords({ label, labels, series, unit }: ChartProps): string {
  const points = labels.map((name, index) => {
    const values = series.map(({ label, values }) => `${label} ${showValue(values[index] ?? 0, unit)}`);
    return `${name}: ${values.join(', ')}`;
  });
  return [label, ...points].join('. ');
}

/** The drawing library is fetched only once a chart is on screen. */
export function Chart(props: ChartProps): ReactNode {
  const { series, height = 240 } = props;
  return (
    <Stack gap="3" minW="0">
      {series.length > 1 && (
        <Flex aria-hidden columnGap="4" wrap="wrap" color="fg.muted" fontSize="xs">
          {series.map(({ label }, index) => (
            <Flex key={label} align="center" gap="1.5">
              <Box boxSize="2" borderRadius="full" bg={`${paletteOf(index)}.solid`} />
              {label}
            </Flex>
          ))}
        </Flex>
      )}
      <Box role="img" aria-label={inWords(props)} position="relative" overflow="hidden" style={{ height }}>
        <Suspense fallback={<Skeleton h="full" />}>
          <Canvas {...props} />
        </Suspense>
      </Box>
    </Stack>
  );
}
