import { Box, Flex, Heading, Link, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Check, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import type { Offer } from './offer.ts';

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack as="section" p={{ base: '4', md: '5' }} bg="bg.panel" borderWidth="1px" borderRadius="l3">
      <Heading textStyle="md">{title}</Heading>
      <Box whiteSpace="pre-line">{children}</Box>
    </Stack>
  );
}

/** On a phone the options stand one below another, so their prices are first shown together. */
export function PricesAtAGlance({ offer }: { offer: Offer }): ReactNode {
  return (
    <Box
      as="nav"
      aria-label="Options"
      hideFrom="lg"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="l3"
      px="4"
      divideY="1px"
    >
      {offer.options.map(({ id, name, total }) => (
        <Link
          key={id}
          href={`#${id}`}
          display="flex"
          justifyContent="space-between"
          gap="4"
          py="3"
          borderRadius="0"
        >
          {name}
          <Text as="span" flexShrink="0" fontWeight="semibold" color="fg">
            {formatMoney(total, offer.currency)}
          </Text>
        </Link>
      ))}
    </Box>
  );
}

function Items({
  title,
  items,
  icon: Icon,
}: {
  title: string;
  items: string[];
  icon: LucideIcon;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <Panel title={title}>
      <Stack as="ul" gap="1.5">
        {items.map((item, index) => (
          <Flex as="li" key={index} gap="2">
            <Box flexShrink="0" pt="1" color={Icon === Check ? 'brand.fg' : 'fg.muted'}>
              <Icon size={16} />
            </Box>
            {item}
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}

export function OfferDetails({ offer: { inclusions, exclusions, terms } }: { offer: Offer }): ReactNode {
  const hasBoth = inclusions.length > 0 && exclusions.length > 0;
  return (
    <>
      <SimpleGrid columns={{ base: 1, md: hasBoth ? 2 : 1 }} gap="5" _empty={{ display: 'none' }}>
        <Items title="Included" items={inclusions} icon={Check} />
        <Items title="Not included" items={exclusions} icon={X} />
      </SimpleGrid>
      {terms && <Panel title="Terms">{terms}</Panel>}
    </>
  );
}
