import { Badge, Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Currency, formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { Option } from './offer.ts';

function Row({ name, detail, amount }: { name: string; detail: string; amount: ReactNode }): ReactNode {
  return (
    <Flex as="li" gap="4" justify="space-between" py="2">
      <Box minW="0">
        <Text whiteSpace="pre-line">{name}</Text>
        <Text color="fg.muted" fontSize="sm">
          {detail}
        </Text>
      </Box>
      <Text flexShrink="0" fontVariantNumeric="tabular-nums">
        {amount}
      </Text>
    </Flex>
  );
}

function lineDetail({ dates, quantity, price }: Option['lines'][number], currency: Currency): string {
  const isDiscounted = price !== null && price.discountPercent !== '0';
  const count = price
    ? `${quantity}\u00a0×\u00a0${formatMoney(price.unitPrice, currency)}`
    : `Quantity ${quantity}`;
  return [
    dates,
    (quantity !== '1' || isDiscounted) && count,
    isDiscounted && `less ${price.discountPercent}%`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  option: Option;
  currency: Currency;
  isOnly: boolean;
  /** Left out once the quote is accepted. */
  onAccept?: () => void;
}

export function OptionCard({ option, currency, isOnly, onAccept }: Props): ReactNode {
  const { id, name, chosen, total, lines, instalments } = option;
  return (
    <Stack
      as="section"
      id={id}
      aria-label={name}
      gap="3"
      p={{ base: '4', md: '5' }}
      bg="bg.panel"
      borderWidth="1px"
      borderColor={chosen ? 'brand.solid' : undefined}
      borderRadius="l3"
      scrollMarginTop="4"
    >
      <Box>
        <Flex gap="2" justify="space-between" align="start">
          <Heading textStyle="md">{isOnly && name === 'Option 1' ? 'Total' : name}</Heading>
          {chosen && <Badge colorPalette="brand">Accepted</Badge>}
        </Flex>
        <Text textStyle="2xl" fontWeight="semibold" color="brand.fg">
          {formatMoney(total, currency)}
        </Text>
      </Box>
      <Box as="ul" flex="1" borderTopWidth="1px" divideY="1px">
        {lines.map((line, index) => (
          <Row
            key={index}
            name={line.description}
            detail={lineDetail(line, currency)}
            amount={line.price && formatMoney(line.price.amount, currency)}
          />
        ))}
      </Box>
      {instalments.length > 0 && (
        <Box bg="bg.muted" borderRadius="l2" px="3" pt="3" pb="1">
          <Heading as="h3" textStyle="sm">
            Payment plan
          </Heading>
          <ul>
            {instalments.map(({ label, dueDate, amount }) => (
              <Row
                key={label}
                name={label}
                detail={`By ${formatDay(dueDate)}`}
                amount={formatMoney(amount, currency)}
              />
            ))}
          </ul>
        </Box>
      )}
      {onAccept && (
        <Button size="lg" colorPalette="brand" onClick={onAccept}>
          {isOnly ? 'Accept this quote' : 'Choose this option'}
        </Button>
      )}
    </Stack>
  );
}
