import {
  type Plan,
  PLAN_PHASES,
  PLAN_PRIORITIES,
  type PlanPhase,
  PLANS,
} from '#shared/features/knowledge.ts';
import type { KnowledgeSection } from './section.ts';

/** By phase, and within it by priority. */
export function listPlans(phase?: PlanPhase): Plan[] {
  return PLANS.filter((plan) => !phase || plan.phase === phase).toSorted(
    (a, b) =>
      PLAN_PHASES.indexOf(a.phase) - PLAN_PHASES.indexOf(b.phase) ||
      PLAN_PRIORITIES.indexOf(a.priority) - PLAN_PRIORITIES.indexOf(b.priority),
  );
}

export function planSection(plan: Plan): KnowledgeSection {
  return {
    id: plan.id,
    title: plan.title,
    icon: 'lightbulb',
    description: plan.description,
    audience: null,
    category: 'enhancements',
    status: 'planned',
    implementationStatus: 'planned',
    priority: plan.priority,
    lastUpdated: null,
    tags: [plan.phase],
    relatedFeatures: plan.dependencies,
    content: [
      plan.businessImpact,
      '',
      `- **Estimated effort:** ${plan.estimatedEffort}`,
      `- **Technical complexity:** ${plan.technicalComplexity}`,
      `- **It would need:** ${plan.resources.join('. ')}`,
    ].join('\n'),
  };
}
