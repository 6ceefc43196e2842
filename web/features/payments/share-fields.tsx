import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { InvoiceSummary } from '#web/features/invoices/invoice-labels.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import type { PaymentValues } from './use-payment-form.ts';

interface Props {
  control: Control<PaymentValues>;
  invoices: InvoiceSummary[];
}

export function ShareFields({ control, invoices }: Props): ReactNode {
  if (invoices.length === 0) return <Text color="fg.muted">This client has no open invoice.</Text>;
  return (
    <Stack role="group" aria-label="Goes to" gap="1.5">
      <Text fontWeight="medium" aria-hidden>
        Goes to
      </Text>
      <Stack gap="3" p="3" borderWidth="1px" borderRadius="l3" bg="bg.subtle">
        {invoices.map(({ id, number, balance, currency, dueDate }) => (
          <Grid key={id} templateColumns="minmax(0, 1fr) 9.5rem" gap="3" alignItems="center">
            <Box>
              <Text fontWeight="medium">{number}</Text>
              <Text color="fg.muted" fontSize="xs">
                {formatMoney(balance, currency)} due {formatDay(dueDate)}
              </Text>
            </Box>
            <MoneyField
              control={control}
              name={`shares.${id}`}
              label={`Share of ${number}`}
              hideLabel
              currency={currency}
            />
          </Grid>
        ))}
      </Stack>
    </Stack>
  );
}
