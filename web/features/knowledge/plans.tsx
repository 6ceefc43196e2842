import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PLAN_PHASES, type PlanPhase } from '#shared/features/knowledge.ts';
import { trpc } from '#web/app/trpc.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { sectionLink } from './library.ts';
import { Cards, SectionCard } from './section-card.tsx';

const PHASE_LABELS: Record<PlanPhase, string> = {
  immediate: 'Immediate',
  'short-term': 'Short term',
  'long-term': 'Long term',
  innovation: 'Innovation',
};

export function Plans(): ReactNode {
  const query = trpc.knowledge.plans.useQuery({});
  return (
    <Loaded query={query}>
      {(plans) => (
        <Stack gap="5">
          <Text color="fg.muted">
            None of these is built, and no date is promised. The phases give their order.
          </Text>
          {PLAN_PHASES.map((phase) => (
            <Section key={phase} title={PHASE_LABELS[phase]}>
              <Cards width="22rem">
                {plans
                  .filter((plan) => plan.phase === phase)
                  .map((plan) => (
                    <SectionCard
                      key={plan.id}
                      section={{ ...plan, icon: 'lightbulb' }}
                      to={sectionLink('knowledge', plan.id)}
                    >
                      <Text mt="1">{plan.description}</Text>
                      <Text mt="1" fontSize="xs">
                        About {plan.estimatedEffort}, of {plan.technicalComplexity} complexity
                      </Text>
                    </SectionCard>
                  ))}
              </Cards>
            </Section>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
