import { Box, Flex, LinkBox, LinkOverlay, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { linkTo } from '#shared/links.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { Initials } from '#web/ui/initials.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { datesOf, type Enquiry, partyOf } from './enquiry-labels.tsx';
import type { Carrying } from './use-carrying.ts';
import { moveActions, type Mover } from './use-move.ts';

export const KEYS_HINT_ID = 'board-keys';

interface Props {
  enquiry: Enquiry;
  carrying: Carrying;
  move: Mover['move'];
}

export function EnquiryCard({ enquiry, carrying, move }: Props): ReactNode {
  const mayMove = useCan()('crm:edit');
  const { id, destination, client, owner, value, lostReason } = enquiry;

  return (
    <LinkBox
      as="li"
      {...(mayMove && carrying.card(enquiry))}
      p="2.5"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="l2"
      boxShadow="xs"
      overflowWrap="anywhere"
      _hover={{ borderColor: 'border.emphasized' }}
      {...(carrying.held?.enquiry.id === id && { borderStyle: 'dashed', borderColor: 'brand.solid' })}
    >
      <Flex align="start" justify="space-between" gap="1">
        <LinkOverlay asChild fontWeight="medium" lineClamp={2}>
          <Link
            to={linkTo.enquiry(id)}
            draggable={false}
            {...(mayMove && { ...carrying.link(enquiry), 'aria-describedby': KEYS_HINT_ID })}
          >
            {destination}
          </Link>
        </LinkOverlay>
        {mayMove && (
          <Box mt="-1" me="-1" mb="-2" css={{ '& > button': { zIndex: 1 } }}>
            <ActionMenu
              label={`Move ${destination}`}
              variant="ghost"
              size="xs"
              actions={moveActions(enquiry, move)}
            />
          </Box>
        )}
      </Flex>
      <Text truncate>{client.name}</Text>
      <Box color="fg.muted" fontSize="xs" mt="0.5">
        <div>{datesOf(enquiry)}</div>
        <div>{partyOf(enquiry)}</div>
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
    </LinkBox>
  );
}
