import { Box, Button, Flex, Heading, SimpleGrid, Span, Stack, Text } from '@chakra-ui/react';
import { CalendarPlus, Download, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTripDay, linkedTripPath } from '#shared/features/trips.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { LinkedPage } from '#web/features/client-links/linked-page.tsx';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { PublicFrame } from '#web/features/client-links/public-frame.tsx';
import { TripFacts } from '#web/features/client-links/trip-facts.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ItemLine } from './item-line.tsx';

type Itinerary = RouterOutputs['trips']['openLink'];

const load = (token: string): Promise<Itinerary> => publicApi.trips.openLink.mutate({ token });

function DayCard({ day, number }: { day: Itinerary['days'][number]; number: number }): ReactNode {
  return (
    <Box as="section" bg="bg" borderWidth="1px" borderRadius="l3">
      <Heading
        as="h2"
        textStyle="md"
        position="sticky"
        top="0"
        px="4"
        py="3"
        bg="bg"
        borderTopRadius="l3"
        borderBottomWidth="1px"
      >
        Day {number}{' '}
        <Span ms="1" color="fg.muted" fontWeight="normal">
          {formatTripDay(day.date)}
        </Span>
      </Heading>
      <Stack gap="4" p="4">
        {day.items.map((item) => (
          <ItemLine key={item.id} item={item} />
        ))}
        {day.items.length === 0 && <Text color="fg.muted">Nothing is scheduled.</Text>}
        {day.overnight && (
          <Flex gap="2" align="center" color="fg.muted" fontSize="sm">
            <Moon size={14} />
            Overnight: {day.overnight}
          </Flex>
        )}
      </Stack>
    </Box>
  );
}

function ItineraryView({ itinerary, token }: { itinerary: Itinerary; token: string }): ReactNode {
  const { agency, number, name, clientName, destination, description, status, dates, days } = itinerary;
  return (
    <PublicFrame title={name} agency={agency}>
      {status === 'cancelled' && <Notice tone="danger">This trip has been cancelled.</Notice>}
      {status === 'planning' && <Notice tone="info">This plan is not confirmed yet, and may change.</Notice>}
      <Stack gap="1">
        <Text color="fg.muted" fontSize="sm">
          Itinerary {number}
          {clientName && ` for ${clientName}`}
        </Text>
        <Heading as="h1" textStyle={{ base: '2xl', md: '3xl' }}>
          {name}
        </Heading>
        <TripFacts facts={[destination, dates]} />
      </Stack>
      {description && <Text whiteSpace="pre-line">{description}</Text>}
      <SimpleGrid columns={2} gap="3" maxW="md">
        <Button asChild size="lg" px="2">
          <a href={linkedTripPath('ics', token)}>
            <CalendarPlus />
            Add to calendar
          </a>
        </Button>
        <Button asChild size="lg" px="2" variant="outline">
          <a href={linkedTripPath('pdf', token)} download>
            <Download />
            Download PDF
          </a>
        </Button>
      </SimpleGrid>
      {days.map((day, index) => (
        <DayCard key={day.date} day={day} number={index + 1} />
      ))}
      <Text color="fg.muted" fontSize="sm">
        All times are local to the place.
      </Text>
    </PublicFrame>
  );
}

export function ItineraryPage(): ReactNode {
  return (
    <LinkedPage load={load}>
      {(itinerary, { token }) => <ItineraryView itinerary={itinerary} token={token} />}
    </LinkedPage>
  );
}
