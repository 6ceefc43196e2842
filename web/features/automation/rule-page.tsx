import { Grid, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { describeTiming, RULES } from '#shared/features/automation.ts';
import { CATEGORIES, emailTemplateLink } from '#shared/features/email-templates.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ObstacleNotice } from '#web/features/mail/obstacle-notice.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { UrlTabs } from '#web/ui/url-tabs.tsx';
import { ReachWarning } from '../client-links/reach-warning.tsx';
import { RuleDialog } from './rule-dialog.tsx';
import { type Rule, RuleSwitch } from './rule-switch.tsx';
import { NextTable, SentTable } from './rule-tables.tsx';

const BACK = { to: '/marketing?tab=emails&subtab=automations', label: 'Automations' };

const AUDIENCES = {
  own: 'Every client, since it is about their own travel',
  unless_opted_out: 'Clients who have not opted out',
  opted_in: 'Only clients who have opted in',
};

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="0.5" align="start" overflowWrap="anywhere">
      <Text color="fg.muted" fontSize="xs">
        {label}
      </Text>
      {children}
    </Stack>
  );
}

function RuleDetails({ rule }: { rule: Rule }): ReactNode {
  const can = useCan();
  const [isEditing, setEditing] = useState(false);
  const { key, days, action, obstacle, templates } = rule;
  const maySeeWho = can('crm:view') && (key !== 'instalment' || can('finance:view'));

  return (
    <Page
      title={RULES[key].name}
      subtitle={describeTiming(key, days)}
      status={<RuleSwitch rule={rule} />}
      back={BACK}
      width="medium"
      actions={
        can('marketing:edit') && (
          <ActionButton action={{ label: 'Edit rule', icon: Pencil, run: () => setEditing(true) }} />
        )
      }
    >
      <Stack gap="5">
        {obstacle && <ObstacleNotice>{obstacle} Until that changes, this rule does nothing.</ObstacleNotice>}
        {key === 'contract' && action === 'email' && <ReachWarning />}
        <Grid gap="4" p="4" borderWidth="1px" borderRadius="l3" templateColumns={{ md: 'repeat(3, 1fr)' }}>
          <Fact label="Applies to">{AUDIENCES[RULES[key].consent]}</Fact>
          {action === 'task' ? (
            <Fact label="Makes">A task for the owner, or else a manager</Fact>
          ) : (
            templates.map(({ category, id, name }) => (
              <Fact key={category} label={`${CATEGORIES[category]} email`}>
                {can('tools_settings:view') ? (
                  <TextLink to={emailTemplateLink(id ?? category)}>{name ?? 'Starter'}</TextLink>
                ) : (
                  (name ?? 'Starter')
                )}
              </Fact>
            ))
          )}
        </Grid>
        {maySeeWho ? (
          <UrlTabs
            tabs={[
              { id: 'next', label: 'Up next', content: <NextTable rule={rule} /> },
              { id: 'sent', label: 'Sent', content: <SentTable rule={rule} /> },
            ]}
          />
        ) : (
          <ReadOnlyNotice>Your role does not show who this rule writes to.</ReadOnlyNotice>
        )}
      </Stack>
      {isEditing && <RuleDialog rule={rule} onClose={() => setEditing(false)} />}
    </Page>
  );
}

export function RulePage(): ReactNode {
  const { key } = useParams();
  const query = trpc.automation.list.useQuery();
  return (
    <Loaded query={query}>
      {(rules) => {
        const rule = rules.find((each) => each.key === key);
        return rule ? <RuleDetails key={key} rule={rule} /> : <Navigate replace to={BACK.to} />;
      }}
    </Loaded>
  );
}
