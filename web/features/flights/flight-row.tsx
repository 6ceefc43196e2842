import { Box, Flex, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { Pencil, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { daysBetween, formatDay } from '#shared/days.ts';
import type { Airport, Segment } from '#shared/features/flights.ts';
import { formatZone } from '#shared/features/trips.ts';
import { formatDuration, localClock, localDay, type LocalTime } from '#shared/zones.ts';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { AirportField } from './airport-field.tsx';
import { flightForm, type PasteValues } from './flight-values.ts';

function End({
  airport,
  time,
  daysLater,
}: {
  airport: Airport;
  time: LocalTime;
  daysLater?: number;
}): ReactNode {
  return (
    <Box minW="0">
      <Text fontWeight="medium">
        {localClock(time)} {airport.code}
        {Boolean(daysLater) && (
          <Text as="span" ms="1.5" color="sun.fg" fontSize="xs">
            {daysLater?.toLocaleString('en', { signDisplay: 'always' })} {daysLater === 2 ? 'days' : 'day'}
          </Text>
        )}
      </Text>
      <Box color="fg.muted" fontSize="xs">
        <Text>{airport.name}</Text>
        <Text>
          {formatDay(localDay(time))} · {formatZone(airport.zone)}
        </Text>
      </Box>
    </Box>
  );
}

function Summary({ segment }: { segment: Segment }): ReactNode {
  const { departs, arrives } = segment;
  return (
    <Grid flex="1" gapX="4" gapY="2" templateColumns={{ base: '1fr', sm: '4.5rem 1fr 1fr' }}>
      <Box>
        <Text fontWeight="semibold">{segment.flight}</Text>
        <Text color="fg.muted" fontSize="xs">
          {formatDuration(segment.minutes)}
        </Text>
      </Box>
      <End airport={segment.fromAirport} time={departs} />
      <End
        airport={segment.toAirport}
        time={arrives}
        daysLater={daysBetween(localDay(departs), localDay(arrives))}
      />
    </Grid>
  );
}

interface Props {
  form: ActionForm<PasteValues>;
  index: number;
}

function Fields({ form: { control, setValue }, index }: Props): ReactNode {
  const at = `flights.${index}` as const;
  return (
    <Grid gap="3" alignItems="start" templateColumns={{ base: '1fr', sm: '2fr 1.3fr 5.5rem' }}>
      <Box gridColumn="1 / -1" maxW="32">
        <TextField control={control} name={`${at}.flight`} label="Flight" placeholder="PR102" />
      </Box>
      <AirportField
        control={control}
        name={`${at}.from`}
        label="From"
        onPick={(airport) => setValue(`${at}.fromAirport`, airport)}
      />
      <DayField control={control} name={`${at}.departureDay`} label="Leaves on" />
      <ClockField control={control} name={`${at}.departureTime`} label="Leaves at" />
      <AirportField
        control={control}
        name={`${at}.to`}
        label="To"
        onPick={(airport) => setValue(`${at}.toAirport`, airport)}
      />
      <DayField control={control} name={`${at}.arrivalDay`} label="Lands on" />
      <ClockField control={control} name={`${at}.arrivalTime`} label="Lands at" />
    </Grid>
  );
}

export function FlightRow({ form, index, onRemove }: Props & { onRemove: () => void }): ReactNode {
  // While a row is being removed, its values are gone before it is.
  const values = useWatch({ control: form.control, name: 'flights' }).at(index);
  const segment = flightForm.safeParse(values).data;
  const [isOpen, setOpen] = useState(!segment);
  const name = values?.flight || 'this flight';

  return (
    <Stack as="li" gap="3" p="3" _notFirst={{ borderTopWidth: '1px' }}>
      <Flex gap="1" align="start">
        {segment ? (
          <Summary segment={segment} />
        ) : (
          <Text flex="1" color="fg.muted">
            Give each time as it is at that airport.
          </Text>
        )}
        <IconButton
          aria-label={`Correct ${name}`}
          aria-expanded={isOpen || !segment}
          size="sm"
          variant="ghost"
          color="fg.muted"
          onClick={() => setOpen(!isOpen || !segment)}
        >
          <Pencil />
        </IconButton>
        <IconButton
          aria-label={`Leave out ${name}`}
          size="sm"
          variant="ghost"
          color="fg.muted"
          onClick={onRemove}
        >
          <X />
        </IconButton>
      </Flex>
      {values && values.warnings.length > 0 && <Notice tone="warning">{values.warnings.join(' ')}</Notice>}
      {(isOpen || !segment) && <Fields form={form} index={index} />}
    </Stack>
  );
}
