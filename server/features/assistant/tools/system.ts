import * as z from 'zod';
import { formatInstant } from '#shared/days.ts';
import { FEATURE_NAMES } from '#shared/features/admin.ts';
import { PLAN_PHASES, searchKnowledgeInput } from '#shared/features/knowledge.ts';
import { text } from '#shared/fields.ts';
import type { Performance } from '../../admin/performance.ts';
import { reading, refuse } from './tool.ts';

const SECTIONS_SHOWN = 10;

const sectionLink = (id: string): string => `/admin?tab=knowledge-base&section=${encodeURIComponent(id)}`;

function withUnits({ responseTime, uptime, errorRate }: Performance): object {
  return { responseTimeMs: responseTime, uptimePercent: uptime, errorRatePercent: errorRate };
}

export const searchDocumentation = reading({
  name: 'search_documentation',
  description: 'Searches Lakbay’s manual. Every word must be found, so use one or two keywords.',
  failure: 'Failed to search documentation',
  schema: searchKnowledgeInput,
  async read({ api, mention }, args) {
    const matches = await api.knowledge.search(args);
    return {
      total: matches.length,
      sections: matches
        .slice(0, SECTIONS_SHOWN)
        .map(({ id, title, description, category, implementationStatus, relevance, content }) => ({
          ...mention.record(title, sectionLink(id)),
          description,
          category,
          implementationStatus,
          relevance,
          content,
        })),
    };
  },
});

export const getFeatureStatus = reading({
  name: 'get_feature_status',
  description: 'The state and use of one of Lakbay’s features, or of all of them. Null means no data yet.',
  failure: 'Failed to get feature status',
  schema: z.object({ feature_name: text(100).optional().describe(FEATURE_NAMES.join(', ')) }),
  async read({ api }, { feature_name: asked }) {
    const wanted = asked?.toLowerCase().replace(/[\s_]+/g, '-');
    const features = (await api.admin.features()).filter(({ name }) => name === (wanted ?? name));
    if (features.length === 0)
      throw refuse(`Feature "${asked}" not found. Available features: ${FEATURE_NAMES.join(', ')}`);
    return {
      features: features.map((feature) => ({
        name: feature.name,
        description: feature.description,
        status: feature.status,
        implementationPercent: feature.implementation,
        notBuilt: feature.planned,
        lastUpdated: feature.lastUpdated && formatInstant(feature.lastUpdated),
        dependencies: feature.dependencies,
        userCount: feature.userCount,
        performance: withUnits(feature.performance),
      })),
    };
  },
});

export const getSystemOverview = reading({
  name: 'get_system_overview',
  description:
    'The admin dashboard’s figures: users, clients, health, speed, integrations. Null means no data yet.',
  failure: 'Failed to get system overview',
  schema: z.object({}),
  async read({ api }) {
    const overview = await api.admin.overview();
    const { totalFeatures, activeFeatures, plannedFeatures, totalUsers, totalClients } = overview;
    return {
      totalFeatures,
      activeFeatures,
      plannedFeatures,
      totalUsers,
      totalClients,
      systemHealth: overview.systemHealth,
      awaitingSetUp: overview.awaitingSetUp,
      performance: withUnits(overview.performance),
      lastBackup: overview.lastBackupAt && formatInstant(overview.lastBackupAt),
      integrations: overview.integrations,
      link: '/admin',
    };
  },
});

export const getEnhancementPlans = reading({
  name: 'get_enhancement_plans',
  description: 'What is planned for Lakbay and not built.',
  failure: 'Failed to get enhancement plans',
  schema: z.object({ phase: z.enum(PLAN_PHASES).optional() }),
  async read({ api }, args) {
    const plans = await api.knowledge.plans(args);
    return {
      total: plans.length,
      plans: plans.map(
        ({ title, description, phase, priority, status, estimatedEffort, businessImpact }) => ({
          title,
          description,
          phase,
          priority,
          status,
          estimatedEffort,
          businessImpact,
        }),
      ),
    };
  },
});
