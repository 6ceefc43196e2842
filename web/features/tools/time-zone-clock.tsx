import { Box, Button, Flex, Grid, IconButton, Span, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod';
import { formatDay, MINUTE_MS } from '#shared/days.ts';
import type { City } from '#shared/features/tools.ts';
import { clock, day } from '#shared/fields.ts';
import { instantToLocal, localClock, localDay, type LocalTime, localToInstant } from '#shared/zones.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { cityKey, cityOfKey, describeGap, MANILA, MAX_CITIES, readCities, timeIn } from './city-times.ts';
import { Pair } from './parts.tsx';
import { useLiveForm } from './use-live-form.ts';

const STORAGE_KEY = 'clock-cities';
const timeToConvert = z.object({ time: clock.nullable(), day: day.nullable(), city: z.string() });
const NOW = { time: null as string | null, day: null as string | null, city: cityKey(MANILA) };

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

async function searchCities(search: string): Promise<Choice[]> {
  const found = search ? await trpcClient.tools.cities.query({ search }) : readCities(null);
  return found.map((city) => ({ id: cityKey(city), label: city.name, detail: city.zone }));
}

function AddCity({ onAdd }: { onAdd: (city: City) => void }): ReactNode {
  const { control, subscribe, reset } = useForm<{ city: string | null }>({ defaultValues: { city: null } });
  const add = useEffectEvent((key: string | null) => {
    if (!key) return;
    onAdd(cityOfKey(key));
    reset();
  });
  useEffect(
    () => subscribe({ formState: { values: true }, callback: ({ values }) => add(values.city) }),
    [subscribe],
  );

  return (
    <PickerField
      control={control}
      name="city"
      label="Add a city"
      placeholder="A city or an airport code"
      search={searchCities}
      load={(id) => Promise.resolve({ id, label: '' })}
    />
  );
}

function CityRow({
  city,
  instant,
  onRemove,
}: {
  city: City;
  instant: Date;
  onRemove?: () => void;
}): ReactNode {
  const { local, daysAhead, minutesAhead } = timeIn(city.zone, instant);
  return (
    <Flex
      as="li"
      align="center"
      gap="2"
      ps="4"
      pe="2"
      py="2.5"
      {...(!onRemove && { bg: 'brand.subtle', color: 'brand.fg' })}
    >
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="medium">{city.name}</Text>
        <Text color="fg.muted" fontSize="xs">
          {onRemove ? describeGap(minutesAhead) : 'The agency’s time'}
        </Text>
      </Box>
      <Box textAlign="end">
        <Text textStyle="xl" fontWeight="semibold" fontVariantNumeric="tabular-nums">
          {localClock(local)}
        </Text>
        <Text color="fg.muted" fontSize="xs">
          {daysAhead !== 0 && <Span color="fg.warning">{daysAhead > 0 ? 'Next day' : 'Day before'} · </Span>}
          {formatDay(localDay(local))}
        </Text>
      </Box>
      <Box w="8" flexShrink="0">
        {onRemove && (
          <IconButton
            size="xs"
            variant="ghost"
            color="fg.muted"
            aria-label={`Remove ${city.name}`}
            onClick={onRemove}
          >
            <X />
          </IconButton>
        )}
      </Box>
    </Flex>
  );
}

export function TimeZoneClock(): ReactNode {
  const now = new Date(
    useSyncExternalStore(everySecond, () => Math.floor(Date.now() / MINUTE_MS)) * MINUTE_MS,
  );
  const [cities, setCities] = useState(() => readCities(localStorage.getItem(STORAGE_KEY)));
  const { form, input } = useLiveForm(timeToConvert, NOW);
  const options = Object.fromEntries([MANILA, ...cities].map((city) => [cityKey(city), city.name]));

  function keep(next: City[]): void {
    setCities(next);
    localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  }

  function remove(city: City): void {
    keep(cities.filter((other) => other !== city));
    // The time was meant for that city, and would be another moment anywhere else.
    if (form.getValues('city') === cityKey(city)) form.reset();
  }

  const from = cityOfKey(input?.city ?? NOW.city);
  const there = instantToLocal(now, from.zone);
  const asked: LocalTime | null =
    input && (input.time || input.day)
      ? `${input.day ?? localDay(there)}T${input.time ?? localClock(there)}`
      : null;
  const instant = asked ? localToInstant(asked, from.zone) : now;

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 22rem) minmax(0, 34rem)' }}
      gap={{ base: '5', lg: '10' }}
      alignItems="start"
      pt="1"
    >
      <Stack gap="4">
        <Pair>
          <ClockField control={form.control} name="time" label="Time to convert" hint="Now, if blank." />
          <DayField control={form.control} name="day" label="Day" hint="Today there, if blank." />
        </Pair>
        <SelectField control={form.control} name="city" label="That time is in" options={options} />
        {asked && instantToLocal(instant, from.zone) !== asked && (
          <Notice tone="warning">
            Clocks in {from.name} go forward that day and skip {localClock(asked)}, so this is the time that
            they show instead.
          </Notice>
        )}
      </Stack>
      <Stack gap="3">
        <Flex align="center" justify="space-between" gap="3" minH="8">
          <Text fontWeight="medium">{asked ? `At ${localClock(asked)} in ${from.name}` : 'Now'}</Text>
          {asked && (
            <Button size="xs" variant="outline" onClick={() => form.reset()}>
              Back to now
            </Button>
          )}
        </Flex>
        <Box as="ul" aria-label="Clocks" borderWidth="1px" borderRadius="l3" overflow="hidden" divideY="1px">
          <CityRow city={MANILA} instant={instant} />
          {cities.map((city) => (
            <CityRow key={cityKey(city)} city={city} instant={instant} onRemove={() => remove(city)} />
          ))}
        </Box>
        {cities.length < MAX_CITIES ? (
          <AddCity onAdd={(city) => cityKey(city) in options || keep([...cities, city])} />
        ) : (
          <Text color="fg.muted">The clock holds {MAX_CITIES} cities. Remove one to add another.</Text>
        )}
      </Stack>
    </Grid>
  );
}
