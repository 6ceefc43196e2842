import { Box, Grid, Input, InputGroup, NativeSelect, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CURRENCIES, type Currency } from '#shared/currency.ts';
import { FieldFrame } from '#web/ui/form/field.tsx';

const MAX_NUMBER_LENGTH = 24;
const CURRENCY_NAMES = new Intl.DisplayNames('en', { type: 'currency' });

/** What is typed, beside what it comes to. */
export function Calculator({ answer, children }: { answer: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 30rem) minmax(0, 26rem)' }}
      gap={{ base: '5', lg: '10' }}
      alignItems="start"
      pt="1"
    >
      <Stack gap="4">{children}</Stack>
      <Stack
        role="status"
        aria-label="Answer"
        gap="3"
        p="5"
        borderWidth="1px"
        borderRadius="l3"
        bg="bg.subtle"
      >
        {answer}
      </Stack>
    </Grid>
  );
}

export function Pair({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="3" alignItems="start">
      {children}
    </Grid>
  );
}

export function Answer({
  label,
  color = 'brand.fg',
  children,
}: {
  label: string;
  color?: string;
  children: string;
}): ReactNode {
  return (
    <Box>
      <Text color="fg.muted">{label}</Text>
      <Text
        color={color}
        textStyle="2xl"
        fontWeight="semibold"
        letterSpacing="-0.02em"
        fontVariantNumeric="tabular-nums"
        overflowWrap="anywhere"
      >
        {children}
      </Text>
    </Box>
  );
}

interface NumberProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  suffix?: string;
  problem?: string | undefined;
  hint?: ReactNode;
}

/** Holds the text itself, so that 100 stays 100 when its currency changes to one with no cents. */
export function NumberBox({ label, value, onChange, suffix, problem, hint }: NumberProps): ReactNode {
  return (
    <FieldFrame label={label} error={problem} hint={hint}>
      <InputGroup
        endElement={suffix}
        endElementProps={{ px: '2.5', color: 'fg.subtle', pointerEvents: 'none' }}
      >
        <Input
          inputMode="decimal"
          autoComplete="off"
          textAlign="end"
          fontVariantNumeric="tabular-nums"
          maxLength={MAX_NUMBER_LENGTH}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </InputGroup>
    </FieldFrame>
  );
}

interface CurrencyProps {
  label: string;
  value: Currency;
  onChange: (currency: Currency) => void;
}

export function CurrencyBox({ label, value, onChange }: CurrencyProps): ReactNode {
  return (
    <FieldFrame label={label}>
      <NativeSelect.Root>
        <NativeSelect.Field
          value={value}
          textOverflow="ellipsis"
          onChange={(event) => onChange(event.target.value as Currency)}
        >
          {CURRENCIES.map((code) => (
            <option key={code} value={code}>
              {code} · {CURRENCY_NAMES.of(code)}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </FieldFrame>
  );
}
