import { Box, Button, Flex, Heading, Span, Stack, Text } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

export type Checklist = RouterOutputs['closing']['checklist'];

const MARKS = {
  done: { Icon: CircleCheck, color: 'fg.success' },
  waiting: { Icon: CircleDashed, color: 'fg.muted' },
  warning: { Icon: CircleAlert, color: 'fg.warning' },
  blocked: { Icon: CircleX, color: 'fg.error' },
};
const FIRST_FEW = 5;

interface Props {
  state: keyof typeof MARKS;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function CheckItem({ state, title, hint, children }: Props): ReactNode {
  const { Icon, color } = MARKS[state];
  return (
    <Flex as="li" gap="3" p="4" borderTopWidth="1px" _first={{ borderTopWidth: 0 }}>
      <Box color={color} pt="0.5">
        <Icon size={16} />
      </Box>
      <Stack flex="1" minW="0" gap="3">
        <div>
          <Heading as="h3" textStyle="sm" fontWeight="medium">
            {title}
          </Heading>
          {hint && <Text color="fg.muted">{hint}</Text>}
        </div>
        {children}
      </Stack>
    </Flex>
  );
}

interface LooseEndsProps {
  found: Checklist['missingCosts'];
  state: 'warning' | 'blocked';
  noun: string;
  problem: string;
  hint: string;
  allClear: string;
}

export function LooseEndsItem({
  found: { count, records },
  state,
  noun,
  problem,
  hint,
  allClear,
}: LooseEndsProps): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  if (count === 0) return <CheckItem state="done" title={allClear} />;
  const shown = isUnfolded ? records : records.slice(0, FIRST_FEW);

  return (
    <CheckItem state={state} title={`${plural(count, noun)} ${problem}`} hint={hint}>
      <Stack gap="2">
        {shown.map(({ link, number, client, amount, currency }) => (
          <Flex key={link} gap="3">
            <Span whiteSpace="nowrap">
              <TextLink to={link}>{number}</TextLink>
            </Span>
            <Span flex="1" truncate>
              {client}
            </Span>
            <MoneyText amount={amount} currency={currency} />
          </Flex>
        ))}
        {shown.length < records.length && (
          <Button size="sm" variant="outline" alignSelf="start" onClick={() => setUnfolded(true)}>
            Show more
          </Button>
        )}
        {isUnfolded && count > records.length && (
          <Text color="fg.muted">
            These are the oldest {records.length}. The rest appear as you clear them.
          </Text>
        )}
      </Stack>
    </CheckItem>
  );
}
