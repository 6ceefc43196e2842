import { Flex, Span } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { MINUTE_MS } from '#shared/days.ts';
import { queryClient, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import type { Traveller } from './traveller.ts';

/** A revealed number lives only in this component, for a minute. */
export function PassportNumber({ traveller: { id, maskedPassport } }: { traveller: Traveller }): ReactNode {
  const mayReveal = useCan()('passports:view');
  const [number, setNumber] = useState<string>();
  useEffect(() => {
    const timer = number ? setTimeout(() => setNumber(undefined), MINUTE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [number]);

  async function reveal(): Promise<void> {
    setNumber((await trpcClient.travellers.revealPassport.mutate({ id })).passportNumber);
    void queryClient.invalidateQueries();
  }

  const action = number
    ? { label: 'Hide', icon: EyeOff, run: () => setNumber(undefined) }
    : { label: 'Reveal', icon: Eye, run: reveal };
  return (
    <Flex align="center" columnGap="2" wrap="wrap" css={{ '& button': { my: '-1.5' } }}>
      <Span fontFamily="mono" aria-live="polite" userSelect={number ? 'all' : undefined}>
        {number ?? maskedPassport}
      </Span>
      {mayReveal && <ActionButton size="xs" variant="ghost" action={action} />}
    </Flex>
  );
}
