import { Box, Field, Flex, NativeSelect, Stack, Text } from '@chakra-ui/react';
import { Pencil, Plus, UserMinus, UserPlus, UserRound, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { EditTravellerDialog, NewTravellerDialog } from '#web/features/travellers/traveller-dialogs.tsx';
import { clientAsTraveller, type Traveller } from '#web/features/travellers/traveller.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { type Action, ActionButton, attempt, type Maybe, present } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import {
  type Booking,
  missingDetails,
  PASSPORT_LOCATIONS,
  type Place,
  VISA_LABELS,
} from './booking-labels.ts';
import { Rows } from './rows.tsx';

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: Record<Value, string>;
  save: (value: Value) => Promise<unknown>;
}

/** Saves as soon as it is changed, and goes back if that is refused. */
function Choice<Value extends string>({ label, value, options, save }: ChoiceProps<Value>): ReactNode {
  const [chosen, setChosen] = useState<Value>();
  const choose = (next: Value): void => {
    setChosen(next);
    void attempt(() => save(next)).then(() => setChosen((latest) => (latest === next ? undefined : latest)));
  };
  return (
    <Field.Root w={{ base: 'full', md: '36' }} gap="0.5" disabled={!useCan()('crm:edit')}>
      <Field.Label color="fg.muted" fontSize="xs" fontWeight="normal">
        {label}
      </Field.Label>
      <NativeSelect.Root>
        <NativeSelect.Field value={chosen ?? value} onChange={(event) => choose(event.target.value as Value)}>
          {Object.entries<string>(options).map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Field.Root>
  );
}

function Person({ place }: { place: Place }): ReactNode {
  const { name, birthDate, maskedPassport, passportExpiry } = place.traveller;
  const notes = present([
    place.cancelled && 'Cancelled',
    birthDate && `Born ${formatDay(birthDate)}`,
    maskedPassport && `Passport ${maskedPassport}`,
    passportExpiry && `Expires ${formatDay(passportExpiry)}`,
  ]);
  return (
    <Box flex="1" minW="0">
      <Text fontWeight="medium" textDecoration={place.cancelled ? 'line-through' : undefined}>
        {name}
      </Text>
      <Box fontSize="xs">
        <Text color="fg.muted">{notes.join(' · ')}</Text>
        {place.shortPassport && (
          <Text color="fg.error">The passport ends less than six months after the return</Text>
        )}
        {place.missing.length > 0 && <Text color="sun.fg">Missing: {missingDetails(place)}</Text>}
      </Box>
    </Box>
  );
}

/** The client's travellers who are not on the booking, each one press away. */
function Others({ booking, add }: { booking: Booking; add: (ids: string[]) => Promise<unknown> }): ReactNode {
  const { data = [] } = trpc.travellers.list.useQuery({ clientId: booking.clientId });
  const others = data.filter(({ id }) => !booking.travellers.some(({ traveller }) => traveller.id === id));
  if (others.length === 0) return null;
  const everyone = { label: 'Add them all', icon: Users, run: () => add(others.map(({ id }) => id)) };
  return (
    <Section
      title={`Also on file for ${booking.client.name}`}
      actions={others.length > 1 && <ActionButton size="xs" action={everyone} />}
    >
      <Flex
        gap="2"
        wrap="wrap"
        css={{ '& button': { maxW: 'full', overflow: 'hidden', justifyContent: 'start' } }}
      >
        {others.map(({ id, name }) => (
          <ActionButton
            key={id}
            size="sm"
            action={{ label: `Add ${name}`, icon: Plus, run: () => add([id]) }}
          />
        ))}
      </Flex>
    </Section>
  );
}

/** A client with nobody on file is most often the first traveller. */
function AddClient({
  clientId,
  onStart,
}: {
  clientId: string;
  onStart: (start: Partial<Traveller>) => void;
}): ReactNode {
  const { data: onFile } = trpc.travellers.list.useQuery({ clientId });
  const hasNobody = onFile?.length === 0;
  const { data: client } = trpc.clients.get.useQuery({ id: clientId }, { enabled: hasNobody });
  if (!hasNobody || client?.kind !== 'person') return null;
  const run = (): void => onStart(clientAsTraveller(client));
  return (
    <Box>
      <ActionButton size="sm" action={{ label: 'Add this client', icon: UserRound, run }} />
    </Box>
  );
}

interface Props {
  booking: Booking;
  moreActions: (place: Place) => readonly Maybe<Action>[];
}

export function BookingTravellers({ booking, moreActions }: Props): ReactNode {
  const can = useCan();
  const [editing, setEditing] = useState<Place>();
  const [adding, setAdding] = useState<Partial<Traveller>>();
  const addTravellers = trpc.bookings.addTravellers.useMutation();
  const utils = trpc.useUtils();
  // Waits for the new value, so that a choice does not flick back to the old one.
  const track = trpc.bookings.trackTraveller.useMutation({
    onSuccess: () => utils.bookings.get.invalidate(),
  });
  const remove = trpc.bookings.removeTraveller.useMutation();
  const mayAdd = can('crm:edit') && booking.status !== 'cancelled';
  const add = (travellerIds: string[]): Promise<unknown> =>
    addTravellers.mutateAsync({ bookingId: booking.id, travellerIds });
  const create = { label: 'New traveller', icon: UserPlus, run: () => setAdding({}) };

  const actionsFor = (place: Place): Maybe<Action>[] => [
    can('crm:edit') && { label: 'Edit details', icon: Pencil, run: () => setEditing(place) },
    mayAdd &&
      !place.cancelled && {
        label: 'Take off this booking',
        icon: UserMinus,
        run: () => remove.mutateAsync({ id: place.id }),
      },
    ...moreActions(place),
  ];

  return (
    <Stack gap="6">
      <Section
        title="Who is going"
        actions={mayAdd && can('crm:create') && <ActionButton size="xs" action={create} />}
      >
        {booking.travellers.length === 0 ? (
          <Text color="fg.muted">
            Nobody yet. Add each traveller to have their passport checked against the dates.
          </Text>
        ) : (
          <Rows label="Travellers">
            {booking.travellers.map((place) => (
              <Flex as="li" key={place.id} gap="3" align="center" wrap={{ base: 'wrap', md: 'nowrap' }}>
                <Person place={place} />
                {!booking.domestic && (
                  <Flex gap="2" order={{ base: 1, md: 0 }} w={{ base: 'full', md: 'auto' }}>
                    <Choice
                      label="Visa"
                      value={place.visaStatus}
                      options={VISA_LABELS}
                      save={(visaStatus) => track.mutateAsync({ id: place.id, visaStatus })}
                    />
                    <Choice
                      label="Passport is"
                      value={place.passportLocation}
                      options={PASSPORT_LOCATIONS}
                      save={(passportLocation) => track.mutateAsync({ id: place.id, passportLocation })}
                    />
                  </Flex>
                )}
                <ActionMenu
                  label={`More for ${place.traveller.name}`}
                  size="xs"
                  variant="ghost"
                  actions={actionsFor(place)}
                />
              </Flex>
            ))}
          </Rows>
        )}
      </Section>
      {mayAdd && <Others booking={booking} add={add} />}
      {mayAdd && can('crm:create') && <AddClient clientId={booking.clientId} onStart={setAdding} />}
      {adding && (
        <NewTravellerDialog
          clientId={booking.clientId}
          start={adding}
          onAdded={({ id }) => void attempt(() => add([id]))}
          onClose={() => setAdding(undefined)}
        />
      )}
      {editing && <EditTravellerDialog traveller={editing.traveller} onClose={() => setEditing(undefined)} />}
    </Stack>
  );
}
