import { Box, Flex, Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Day, formatDay } from '#shared/days.ts';

export interface Point {
  month: Day;
  value: number;
  /** The value in words. */
  text: string;
  to: string;
}

interface Props {
  label: string;
  points: Point[];
  /** The month that is drawn in full colour. */
  current: Day;
}

/** A bar for each month, which opens its records. A month below zero hangs under the line. */
export function Trend({ label, points, current }: Props): ReactNode {
  const top = Math.max(0, ...points.map(({ value }) => value));
  const bottom = Math.min(0, ...points.map(({ value }) => value));
  const share = (value: number): string => `${(100 * value) / (top - bottom || 1)}%`;

  return (
    <Flex as="ol" aria-label={label} gap="0.5">
      {points.map(({ month, value, text, to }) => {
        const name = formatDay(month).slice(0, 3);
        const said = `${name} ${month.slice(0, 4)}: ${text}`;
        const isCurrent = month === current;
        return (
          <Box as="li" key={month} flex="1" minW="0">
            <Box
              asChild
              className="group"
              display="block"
              px="0.5"
              textAlign="center"
              colorPalette={value < 0 ? 'red' : 'brand'}
            >
              <Link to={to} title={said} aria-label={said}>
                <Box h="12" position="relative">
                  <Box
                    position="absolute"
                    insetX="0"
                    bottom={share(Math.min(value, 0) - bottom)}
                    h={share(Math.abs(value))}
                    minH="2px"
                    borderRadius="3px"
                    bg={value === 0 ? 'border' : isCurrent ? 'colorPalette.solid' : 'colorPalette.emphasized'}
                    _groupHover={{ bg: 'colorPalette.solid' }}
                  />
                </Box>
                <Span fontSize="2xs" color={isCurrent ? 'fg' : 'fg.subtle'} fontWeight="medium">
                  {name}
                </Span>
              </Link>
            </Box>
          </Box>
        );
      })}
    </Flex>
  );
}
