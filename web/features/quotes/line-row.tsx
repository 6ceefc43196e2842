import { Box, Flex, Grid, IconButton, Stack, type SystemStyleObject, Text } from '@chakra-ui/react';
import { SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { BLANK_LINE, type DocumentValues, liveAmount } from './document-values.ts';
import { describeDetails, LineDetails } from './line-details.tsx';

/** Shared with the headings above the rows. */
export function lineGrid(seesCosts: boolean): SystemStyleObject {
  return {
    gap: '2',
    gridTemplateColumns: {
      base: `3.75rem repeat(${seesCosts ? 2 : 1}, minmax(0, 1fr))`,
      lg: `minmax(0, 1fr) 5.5rem repeat(${seesCosts ? 2 : 1}, 8.5rem) 12rem`,
    },
  };
}

const WHOLE_ROW_ON_PHONE = { base: '1 / -1', lg: 'auto' };
const DETAILS = ['supplierId', 'discountPercent', 'costCurrency', 'costRate'] as const;

interface Props {
  index: number;
  seesCosts: boolean;
  onRemove: (() => void) | undefined;
}

export function LineRow({ index, seesCosts, onRemove }: Props): ReactNode {
  const { control } = useFormContext<DocumentValues>();
  const at = `lines.${index}` as const;
  const [line = BLANK_LINE, currency = BASE_CURRENCY] = useWatch({ control, name: [at, 'currency'] });
  const errors = useFormState({ control, name: at }).errors.lines?.[index];
  // Once opened, the details stay mounted, so that the picker remembers its supplier's name.
  const [details, setDetails] = useState<'unopened' | 'open' | 'closed'>(
    line.costRate ? 'closed' : 'unopened',
  );
  if (details !== 'open' && DETAILS.some((name) => errors?.[name])) setDetails('open');
  const isOpen = details === 'open';
  const amount = liveAmount(line);
  const summary = describeDetails(line);

  return (
    <Stack
      role="group"
      aria-label={`Line ${index + 1}`}
      gap="2"
      p="3"
      borderBottomWidth="1px"
      borderColor="border.muted"
    >
      <Grid css={lineGrid(seesCosts)} alignItems="start" lg={{ '& label': { srOnly: true } }}>
        <Box gridColumn={WHOLE_ROW_ON_PHONE}>
          <TextField
            control={control}
            name={`${at}.description`}
            label="Description"
            placeholder="Flight, hotel, tour or fee"
          />
        </Box>
        <DecimalField control={control} name={`${at}.quantity`} label="Qty" />
        <MoneyField control={control} name={`${at}.unitPrice`} label="Price" currency={currency} />
        {seesCosts &&
          (line.kind === 'pass_through' ? (
            <Text alignSelf={{ base: 'end', lg: 'start' }} py="1.5" px="2.5" textAlign="end" color="fg.muted">
              Same as price
            </Text>
          ) : (
            <MoneyField
              control={control}
              name={`${at}.unitCost`}
              label="Supplier cost"
              currency={line.costCurrency ?? currency}
            />
          ))}
        <Flex gridColumn={WHOLE_ROW_ON_PHONE} align="center" minH="2.125rem">
          <Box flex="1" pe="2" textAlign={{ lg: 'end' }} fontWeight="medium">
            {amount === undefined ? '—' : <MoneyText amount={amount} currency={currency} />}
          </Box>
          <IconButton
            aria-label="More for this line"
            title="Supplier, discount and more"
            aria-expanded={isOpen}
            size="sm"
            variant="ghost"
            color="fg.muted"
            onClick={() => setDetails(isOpen ? 'closed' : 'open')}
          >
            <SlidersHorizontal />
          </IconButton>
          <IconButton
            aria-label="Remove this line"
            size="sm"
            variant="ghost"
            color="fg.muted"
            visibility={onRemove ? undefined : 'hidden'}
            onClick={onRemove}
          >
            <Trash2 />
          </IconButton>
        </Flex>
      </Grid>
      {!isOpen && summary && (
        <Text color="fg.muted" fontSize="xs">
          {summary}
        </Text>
      )}
      {details !== 'unopened' && (
        <div hidden={!isOpen}>
          <LineDetails index={index} line={line} currency={currency} />
        </div>
      )}
    </Stack>
  );
}
