import { Text } from '@chakra-ui/react';
import { skipToken } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Day, formatDay } from '#shared/days.ts';
import { checkPassportInput } from '#shared/features/tools.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { Answer, Calculator, Pair } from './parts.tsx';
import { useLiveForm } from './use-live-form.ts';

type Check = RouterOutputs['tools']['checkPassport'];

function verdictOf({ state, trip, lastReturn }: Check): [words: string, color: string] {
  if (state === 'expired') return ['Expired', 'fg.error'];
  if (trip)
    return trip.isShort
      ? ['Too short for this trip', 'fg.error']
      : ['Long enough for this trip', 'fg.success'];
  if (!lastReturn) return ['Too short to go abroad', 'fg.error'];
  return state === 'expiring' ? ['Due for renewal', 'fg.warning'] : ['Valid', 'fg.success'];
}

function Verdict({ check, expiry }: { check: Check; expiry: Day }): ReactNode {
  const { state, trip, lastReturn } = check;
  const [words, color] = verdictOf(check);
  return (
    <>
      <Answer label={`A passport ending on ${formatDay(expiry)}`} color={color}>
        {words}
      </Answer>
      {trip && (
        <Text>
          This trip needs one that lasts until {formatDay(trip.neededUntil)}, six months after the return.
        </Text>
      )}
      <Text>
        {lastReturn
          ? `It covers a return from abroad up to ${formatDay(lastReturn)}.`
          : 'It has less than six months left, so renew it before any trip abroad.'}
      </Text>
      {state === 'expiring' && lastReturn && (
        <Text>It ends within nine months, so it is time to renew it.</Text>
      )}
    </>
  );
}

export function PassportCheck(): ReactNode {
  const { form, input } = useLiveForm(checkPassportInput, {
    expiry: null as string | null,
    returnDate: null as string | null,
  });
  const query = trpc.tools.checkPassport.useQuery(input ?? skipToken);

  return (
    <Calculator
      answer={
        input ? (
          <Loaded query={query} skeleton={<LoadingState rows={2} />}>
            {(check) => <Verdict check={check} expiry={input.expiry} />}
          </Loaded>
        ) : (
          <Text color="fg.muted">
            Type the day on which the passport ends, and the return if there is a trip.
          </Text>
        )
      }
    >
      <Pair>
        <DayField control={form.control} name="expiry" label="Passport ends" />
        <DayField control={form.control} name="returnDate" label="Return from abroad" hint="Optional." />
      </Pair>
      <Text color="fg.muted">
        This is the rule by which bookings and deadlines warn. A country or an airline may ask for more, so
        check the destination’s own rules too. Nothing that you type here is saved.
      </Text>
    </Calculator>
  );
}
