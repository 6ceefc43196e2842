import { Box, Flex, Text } from '@chakra-ui/react';
import { ListChecks, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAYS_AHEAD, describeTiming, ruleLink, RULES } from '#shared/features/automation.ts';
import { trpc } from '#web/app/trpc.ts';
import { ObstacleNotice } from '#web/features/mail/obstacle-notice.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Rule, RuleSwitch } from './rule-switch.tsx';

function RuleRow({ rule }: { rule: Rule }): ReactNode {
  const { key, enabled, days, action, obstacle, firedLately } = rule;
  const Icon = action === 'email' ? Mail : ListChecks;
  return (
    <Flex role="group" aria-label={RULES[key].name} px="4" py="3" gap="4" align="center">
      <Box flex="1" minW="0">
        <Flex columnGap="2" align="center" wrap="wrap">
          <TextLink to={ruleLink(key)}>{RULES[key].name}</TextLink>
          {enabled && obstacle && <StatusBadge tone="warning">Not running</StatusBadge>}
        </Flex>
        <Text color="fg.muted">{describeTiming(key, days)}</Text>
      </Box>
      <Flex hideBelow="md" gap="4" color="fg.muted" fontSize="xs" whiteSpace="nowrap">
        {firedLately > 0 && `${firedLately.toLocaleString('en-PH')} in the last ${DAYS_AHEAD} days`}
        <Flex w="14" gap="1.5" align="center">
          <Icon size={14} />
          {action === 'email' ? 'Email' : 'Task'}
        </Flex>
      </Flex>
      <RuleSwitch rule={rule} />
    </Flex>
  );
}

export function RuleList(): ReactNode {
  const query = trpc.automation.list.useQuery();
  return (
    <Loaded query={query}>
      {(rules) => {
        const obstacles = new Set(rules.flatMap(({ enabled, obstacle }) => (enabled && obstacle) || []));
        return (
          <>
            {obstacles.size > 0 && (
              <ObstacleNotice>
                {[...obstacles].join(' ')} What falls due meanwhile is not sent later.
              </ObstacleNotice>
            )}
            <Rows>
              {rules.map((rule) => (
                <RuleRow key={rule.key} rule={rule} />
              ))}
            </Rows>
          </>
        );
      }}
    </Loaded>
  );
}
