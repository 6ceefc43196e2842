import { Box, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Maybe, present } from './action.tsx';

interface Figure {
  label: string;
  value: ReactNode;
  detail?: ReactNode;
  /** The list behind the figure, if there is one that the reader may open. */
  to?: string;
  /** The one figure that matters most. */
  featured?: boolean;
}

const COLUMNS = { base: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(auto-fit, minmax(10rem, 1fr))' };

export function Figures({
  figures,
  large,
}: {
  figures: readonly Maybe<Figure>[];
  large?: boolean;
}): ReactNode {
  const shown = present(figures);
  if (shown.length === 0) return null;

  return (
    <Grid templateColumns={COLUMNS} borderWidth="1px" borderRadius="l3" boxShadow="xs" overflow="hidden">
      {shown.map(({ label, value, detail, to, featured }) => (
        <Box
          {...(to && { as: Link, to, _hover: { bg: featured ? 'brand.muted' : 'bg.subtle' } })}
          key={label}
          px={{ base: '3', md: '4' }}
          py={large ? '4' : '3'}
          me="-1px"
          mb="-1px"
          borderEnd="1px solid {colors.border}"
          borderBottom="1px solid {colors.border}"
          {...(featured && { bg: 'brand.subtle', color: 'brand.fg' })}
          _focusVisible={{ outlineOffset: '-3px !important', borderRadius: 'l3' }}
          lgDown={{ '&:last-child:nth-child(odd)': { gridColumn: 'span 2' } }}
        >
          <Text color="fg.muted">{label}</Text>
          <Text
            my="0.5"
            fontSize={{ base: 'md', md: 'lg', xl: large ? '2xl' : 'lg' }}
            fontWeight="semibold"
            letterSpacing="-0.02em"
            fontVariantNumeric="tabular-nums"
          >
            {value}
          </Text>
          {detail && (
            <Text color="fg.muted" fontSize="xs">
              {detail}
            </Text>
          )}
        </Box>
      ))}
    </Grid>
  );
}
