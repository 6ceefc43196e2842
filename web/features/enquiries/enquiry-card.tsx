import { Box, Flex, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Stage } from '#shared/features/enquiries.ts';
import { linkTo } from '#shared/links.ts';
import { formatParty } from '#shared/offer-wording.ts';
import { useCan } from '#web/app/viewer.ts';
import { BoardCard } from '#web/ui/board/board.tsx';
import type { Carrying } from '#web/ui/board/use-carrying.ts';
import { Initials } from '#web/ui/initials.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { datesOf, type Enquiry } from './enquiry-labels.tsx';
import { moveActions, type Mover } from './use-move.ts';

interface Props {
  enquiry: Enquiry;
  carrying: Carrying<Enquiry, Stage>;
  move: Mover['move'];
}

export function EnquiryCard({ enquiry, carrying, move }: Props): ReactNode {
  const mayMove = useCan()('crm:edit');
  const { id, destination, client, owner, value, lostReason } = enquiry;

  return (
    <BoardCard
      card={{ id, name: destination, lane: enquiry.stage, item: enquiry }}
      to={linkTo.enquiry(id)}
      carrying={carrying}
      moves={mayMove && moveActions(enquiry, move)}
    >
      <Text truncate>{client.name}</Text>
      <Box color="fg.muted" fontSize="xs" mt="0.5">
        <div>{datesOf(enquiry)}</div>
        <div>{formatParty(enquiry)}</div>
        {lostReason && <Text lineClamp={2}>Lost: {lostReason}</Text>}
      </Box>
      <Flex align="center" gap="1.5" mt="2">
        {value !== null && <MoneyText amount={value} />}
        <Span color="fg.muted" fontSize="xs" flex="1">
          {value === null ? 'No budget yet' : enquiry.quotedTotal === null ? 'budget' : 'quoted'}
        </Span>
        <Span role="img" aria-label={`Owner: ${owner.name}`} title={owner.name} position="relative">
          <Initials name={owner.name} size="sm" />
        </Span>
      </Flex>
    </BoardCard>
  );
}
