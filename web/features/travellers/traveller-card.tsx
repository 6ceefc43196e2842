import { Flex, Heading, Span, Stack, Text } from '@chakra-ui/react';
import { Eraser, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { erasurePath } from '#shared/features/privacy.ts';
import { isAdmin } from '#shared/permissions.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { Initials } from '#web/ui/initials.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { toast } from '#web/ui/toast.ts';
import { PassportNumber } from './passport-number.tsx';
import { EditTravellerDialog } from './traveller-dialogs.tsx';
import type { Traveller } from './traveller.ts';

function VisaLine({ country, kind, expiry, expired }: Traveller['visas'][number]): ReactNode {
  return (
    <Text>
      {kind ? `${country}, ${kind}` : country}
      {expiry && (
        <Span color={expired ? 'fg.error' : 'fg.muted'}>
          {` · ${expired ? 'expired' : 'until'} ${formatDay(expiry)}`}
        </Span>
      )}
    </Text>
  );
}

export function TravellerCard({ traveller }: { traveller: Traveller }): ReactNode {
  const can = useCan();
  const mayErase = isAdmin(useViewer());
  const [editing, setEditing] = useState(false);
  const trash = trpc.travellers.trash.useMutation();
  const restore = trpc.travellers.restore.useMutation();
  const { id, name, birthDate, passportExpiry, passportState, visas, frequentFlyers } = traveller;
  const expiry = passportExpiry && formatDay(passportExpiry);

  async function moveToTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${name} moved to the trash`, { undo: () => restore.mutateAsync({ id }) });
  }

  return (
    <Stack as="article" aria-label={name} gap="3" p="4" borderWidth="1px" borderRadius="l3">
      <Flex align="center" gap="2">
        <Initials name={name} size="md" />
        <Heading as="h2" textStyle="sm" flex="1" minW="0" overflowWrap="anywhere">
          {name}
        </Heading>
        {can('crm:edit') && (
          <ActionButton
            size="sm"
            variant="ghost"
            action={{ label: 'Edit', icon: Pencil, run: () => setEditing(true) }}
          />
        )}
        <ActionMenu
          label={`More actions for ${name}`}
          size="sm"
          variant="ghost"
          actions={[
            can('crm:delete') && { label: 'Move to trash', icon: Trash2, danger: true, run: moveToTrash },
            mayErase && {
              label: 'Erase',
              icon: Eraser,
              danger: true,
              to: erasurePath('traveller', traveller.id),
            },
          ]}
        />
      </Flex>
      {passportState === 'expired' && <Notice tone="danger">The passport expired on {expiry}.</Notice>}
      {passportState === 'expiring' && (
        <Notice tone="warning">
          The passport ends within nine months, on {expiry}. Most trips need six months left on return.
        </Notice>
      )}
      <Facts
        facts={[
          { label: 'Born', value: birthDate && formatDay(birthDate) },
          { label: 'Nationality', value: traveller.nationality },
          {
            label: 'Passport',
            value: traveller.maskedPassport && (
              <PassportNumber key={traveller.version} traveller={traveller} />
            ),
          },
          { label: 'Expiry', value: expiry },
          visas.length > 0 && {
            label: 'Visas',
            value: visas.map((visa, index) => <VisaLine key={index} {...visa} />),
          },
          frequentFlyers.length > 0 && {
            label: 'Frequent flyer',
            value: frequentFlyers.map(({ airline, number }) => `${airline} · ${number}`).join('\n'),
          },
        ]}
      />
      {editing && <EditTravellerDialog traveller={traveller} onClose={() => setEditing(false)} />}
    </Stack>
  );
}
