import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { meets, type Needs, useViewer } from '#web/app/viewer.ts';
import { TextLink } from '#web/ui/text-link.tsx';

interface Place {
  label: string;
  holds: string;
  to: string;
  /** Every one of these. */
  needs: Needs;
}

const PLACES: Place[] = [
  {
    label: 'Tax',
    holds: 'Each year’s rate and allowance, when commission counts, and the VAT threshold with its warning.',
    to: '/finance?tab=tax&action=settings',
    needs: ['finance:view', 'costs:view'],
  },
  {
    label: 'Exchange rates',
    holds: 'The peso rate that new quotes, invoices and payments start with.',
    to: '/finance?tab=books&subtab=rates',
    needs: ['finance:view'],
  },
  {
    label: 'Loyalty programme',
    holds: 'How miles are earned, the bonuses, the tiers, and when miles expire.',
    to: '/marketing?tab=loyalty&subtab=programme',
    needs: ['marketing:view'],
  },
  {
    label: 'Automations',
    holds: 'Birthday greetings, and each follow-up rule with its delay and wording.',
    to: '/marketing?tab=emails&subtab=automations',
    needs: ['marketing:view'],
  },
  {
    label: 'Campaign sending limits',
    holds: 'How many campaign emails go out in a minute and in a day.',
    to: '/marketing?tab=emails&subtab=campaigns',
    needs: ['marketing:view'],
  },
  { label: 'Roles', holds: 'What each role may see and do.', to: '/admin?tab=roles', needs: ['admin'] },
  {
    label: 'Your profile',
    holds: 'Your name, password, notices and connected accounts.',
    to: '/profile',
    needs: [],
  },
];

/** Leads to the settings that are kept beside what they govern. */
export function MoreSettings(): ReactNode {
  const viewer = useViewer();
  const places = PLACES.filter(({ needs }) => needs.every((need) => meets(viewer, [need])));

  return (
    <Stack as="ul" maxW="3xl" gap="0" borderWidth="1px" borderRadius="l3" divideY="1px">
      {places.map(({ label, holds, to }) => (
        <Box as="li" key={to} px="4" py="3">
          <TextLink to={to}>{label}</TextLink>
          <Text color="fg.muted">{holds}</Text>
        </Box>
      ))}
    </Stack>
  );
}
