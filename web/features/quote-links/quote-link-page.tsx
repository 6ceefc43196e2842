import { Button, Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { linkedQuotePdfPath } from '#shared/features/quote-links.ts';
import { LinkedPage } from '#web/features/client-links/linked-page.tsx';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { PublicFrame } from '#web/features/client-links/public-frame.tsx';
import { TripFacts } from '#web/features/client-links/trip-facts.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { OfferDetails, Panel, PricesAtAGlance } from './offer-details.tsx';
import { loadOffer, type Offer, type Option } from './offer.ts';
import { OptionCard } from './option-card.tsx';

interface Props {
  offer: Offer;
  token: string;
  reload: () => Promise<void>;
}

function OfferHeading({ offer, token, isOpen }: Omit<Props, 'reload'> & { isOpen: boolean }): ReactNode {
  const { number, title, clientName, destination, dates, party, validUntil } = offer;
  return (
    <Flex gap="4" justify="space-between" align={{ md: 'end' }} direction={{ base: 'column', md: 'row' }}>
      <Stack gap="1" minW="0">
        <Text color="fg.muted" fontSize="sm">
          Quotation {number} for {clientName}
        </Text>
        <Heading as="h1" textStyle={{ base: '2xl', md: '3xl' }}>
          {title}
        </Heading>
        <TripFacts facts={[destination, dates, party]} />
        {isOpen && validUntil && <Text color="fg.muted">Valid until {formatDay(validUntil)}</Text>}
      </Stack>
      <Button asChild variant="outline" size="lg" flexShrink="0">
        <a href={linkedQuotePdfPath(token)} download>
          <Download />
          Download PDF
        </a>
      </Button>
    </Flex>
  );
}

function OfferPage({ offer, token, reload }: Props): ReactNode {
  const { agency, options, currency } = offer;
  const [picked, setPicked] = useState<Option>();
  const chosen = options.find((option) => option.chosen);
  const shown = chosen ? [chosen] : options;
  const isOnly = options.length === 1;
  const describe = ({ name, total }: Option): string =>
    `${isOnly ? 'this quote' : `“${name}”`} for ${formatMoney(total, currency)}`;

  return (
    <PublicFrame title={offer.title} agency={agency} wide={shown.length > 1}>
      {chosen && (
        <Notice tone="success">
          Thank you. You accepted {describe(chosen)}. {agency.name} will be in touch to confirm your booking.
        </Notice>
      )}
      <OfferHeading offer={offer} token={token} isOpen={!chosen} />
      {shown.length > 1 && <PricesAtAGlance offer={offer} />}
      <SimpleGrid columns={{ base: 1, lg: shown.length }} gap="5">
        {shown.map((option) => (
          <OptionCard
            key={option.id}
            option={option}
            currency={currency}
            isOnly={isOnly}
            onAccept={chosen ? undefined : () => setPicked(option)}
          />
        ))}
      </SimpleGrid>
      {chosen && agency.paymentInstructions && <Panel title="How to pay">{agency.paymentInstructions}</Panel>}
      <OfferDetails offer={offer} />
      {picked && (
        <ConfirmDialog
          question={{
            title: `Accept ${describe(picked)}?`,
            message: `This asks ${agency.name} to book it${offer.terms ? ' on the terms shown on this page' : ''}. Nothing is charged here. To change your mind afterwards, contact them.`,
            confirmLabel: 'Yes, accept',
            cancelLabel: 'Not yet',
            run: () => publicApi.quoteLinks.accept.mutate({ token, optionId: picked.id }).then(reload),
          }}
          onAnswer={(accepted) => {
            setPicked(undefined);
            if (accepted) scrollTo({ top: 0 });
            // It may have been refused, because the quote has moved on since the page was loaded.
            else void reload();
          }}
        />
      )}
    </PublicFrame>
  );
}

export function QuoteLinkPage(): ReactNode {
  return <LinkedPage load={loadOffer}>{(offer, link) => <OfferPage offer={offer} {...link} />}</LinkedPage>;
}
