import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import { Code, Compass, Lightbulb, type LucideIcon, Server, Shield, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlanPriority } from '#shared/features/knowledge.ts';
import { displayName } from '#shared/text.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import type { Summary } from './library.ts';

const ICONS: Record<Summary['icon'], LucideIcon> = {
  compass: Compass,
  wallet: Wallet,
  shield: Shield,
  server: Server,
  code: Code,
  lightbulb: Lightbulb,
};

const PRIORITY_TONES: Record<PlanPriority, Tone> = {
  critical: 'danger',
  high: 'warning',
  medium: 'info',
  low: 'neutral',
};

export function PriorityBadge({ priority }: { priority: PlanPriority }): ReactNode {
  return <StatusBadge tone={PRIORITY_TONES[priority]}>{displayName(priority)} priority</StatusBadge>;
}

export function Cards({ width = '17rem', children }: { width?: string; children: ReactNode }): ReactNode {
  return (
    <Grid as="ul" templateColumns={`repeat(auto-fill, minmax(min(${width}, 100%), 1fr))`} gap="2">
      {children}
    </Grid>
  );
}

interface Props {
  section: Pick<Summary, 'title' | 'icon' | 'priority'>;
  to: string;
  children: ReactNode;
}

export function SectionCard({ section: { title, icon, priority }, to, children }: Props): ReactNode {
  const Icon = ICONS[icon];
  return (
    <li>
      <Flex
        asChild
        h="full"
        gap="3"
        px="3.5"
        py="3"
        borderWidth="1px"
        borderRadius="l3"
        _hover={{ bg: 'bg.subtle', borderColor: 'border.emphasized' }}
      >
        <Link to={to}>
          <Box color="brand.fg" mt="0.5" flexShrink="0">
            <Icon size={16} />
          </Box>
          <Box minW="0" overflowWrap="anywhere">
            <Flex align="center" columnGap="2" wrap="wrap">
              <Text fontWeight="medium">{title}</Text>
              {priority && <PriorityBadge priority={priority} />}
            </Flex>
            <Box color="fg.muted">{children}</Box>
          </Box>
        </Link>
      </Flex>
    </li>
  );
}
