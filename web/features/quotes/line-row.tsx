import {
  Box,
  Flex,
  Grid,
  IconButton,
  Input,
  InputGroup,
  Stack,
  type SystemStyleObject,
  Text,
} from '@chakra-ui/react';
import { SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { hasOwnCost } from '#shared/lines.ts';
import type { CatalogueItem } from '#web/features/catalogue/use-catalogue-search.ts';
import { FieldFrame } from '#web/ui/form/field.tsx';
import { DecimalField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { DescriptionField } from './description-field.tsx';
import {
  BLANK_LINE,
  isBlank,
  type LinePath,
  type LinesForm,
  type LineValues,
  liveAmount,
  readPricing,
} from './document-values.ts';
import { describeDetails, LineDetails } from './line-details.tsx';
import { handleLineKey, type LineActs } from './line-keys.ts';
import { useMarkup } from './use-markup.ts';

/** Shared with the headings above the rows. */
export function lineGrid(seesCosts: boolean): SystemStyleObject {
  return {
    gap: '2',
    gridTemplateColumns: {
      base: `4.75rem repeat(${seesCosts ? 2 : 1}, minmax(0, 1fr))`,
      xl: `minmax(0, 1fr) 4.5rem 8rem ${seesCosts ? '8rem 5.5rem' : ''} 11.5rem`,
    },
  };
}

const DETAILS = ['supplierId', 'discountPercent', 'costCurrency', 'costRate'];

interface Props extends Omit<LineActs, 'isBlank'> {
  at: LinePath;
  index: number;
  seesCosts: boolean;
  onPick: (item: CatalogueItem) => void;
  /** Only on a quote. */
  onAddChildPrice: ((line: LineValues) => void) | undefined;
  onRemove: (() => void) | undefined;
}

export function LineRow({
  at,
  index,
  seesCosts,
  onPick,
  onAddChildPrice,
  onRemove,
  ...acts
}: Props): ReactNode {
  const { control } = useFormContext<LinesForm>();
  const [line = BLANK_LINE, currency = BASE_CURRENCY, rate] = useWatch({
    control,
    name: [at, 'currency', 'exchangeRate'],
  });
  const { errors } = useFormState({ control, name: at });
  const lacksRate = line.costCurrency && line.costCurrency !== BASE_CURRENCY && !line.costRate;
  // Once opened, the details stay mounted, so that the picker remembers its supplier's name.
  const [details, setDetails] = useState<'unopened' | 'open' | 'closed'>(
    lacksRate ? 'open' : line.costRate || line.supplierId ? 'closed' : 'unopened',
  );
  if (details !== 'open' && DETAILS.some((name) => get(errors, `${at}.${name}`))) setDetails('open');
  const isOpen = details === 'open';
  const amount = liveAmount(line);
  const summary = describeDetails(line);
  const markup = useMarkup(at, line, readPricing(currency, rate));
  const hasCost = seesCosts && hasOwnCost(line);

  return (
    <Stack
      role="group"
      aria-label={`Line ${index + 1}`}
      gap="1"
      px="3"
      py={{ base: '3', xl: '2' }}
      borderBottomWidth="1px"
      borderColor="border.muted"
    >
      <Grid
        css={lineGrid(seesCosts)}
        alignItems="start"
        xl={{ '& label': { srOnly: true } }}
        onKeyDown={(event) =>
          handleLineKey(event, { ...acts, isBlank: isBlank(line) }, Boolean(onAddChildPrice))
        }
      >
        <Box gridColumn={{ base: '1 / -1', xl: 'auto' }}>
          <DescriptionField at={at} onPick={onPick} />
        </Box>
        <DecimalField control={control} name={`${at}.quantity`} label="Qty" />
        <div onChange={() => markup.typedIn('unitPrice')}>
          <MoneyField control={control} name={`${at}.unitPrice`} label="Price" currency={currency} />
        </div>
        {hasCost && (
          <>
            <div onChange={() => markup.typedIn('unitCost')}>
              <MoneyField
                control={control}
                name={`${at}.unitCost`}
                label="Supplier cost"
                currency={line.costCurrency ?? currency}
              />
            </div>
            <FieldFrame label="Markup" error={markup.problem}>
              <InputGroup endElement="%" endElementProps={{ px: '2', color: 'fg.subtle' }}>
                <Input
                  inputMode="decimal"
                  autoComplete="off"
                  textAlign="end"
                  fontVariantNumeric="tabular-nums"
                  ps="1"
                  pe="6"
                  value={markup.text}
                  onChange={(event) => markup.type(event.target.value)}
                />
              </InputGroup>
            </FieldFrame>
          </>
        )}
        {seesCosts && !hasCost && (
          <Text
            gridColumn={{ xl: 'span 2' }}
            alignSelf={{ base: 'end', xl: 'start' }}
            py="1.5"
            textAlign="center"
            color="fg.muted"
          >
            Same as price
          </Text>
        )}
        <Flex
          gridColumn={{ base: hasCost ? '2 / -1' : '1 / -1', xl: 'auto' }}
          alignSelf={{ base: 'end', xl: 'start' }}
          align="center"
          minH="2.125rem"
        >
          <Box flex="1" pe="2" textAlign="end" fontWeight="medium">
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
        <Box hidden={!isOpen} mt="1">
          <LineDetails
            at={at}
            line={line}
            currency={currency}
            move={acts.move}
            onAddChildPrice={onAddChildPrice}
          />
        </Box>
      )}
    </Stack>
  );
}
