import type { Instant } from '#shared/days.ts';
import type { KnowledgeCategory, PlanPriority } from '#shared/features/knowledge.ts';

/** The headings of docs/README.md, and what each makes of the pages under it. */
export const AUDIENCES = {
  Staff: { category: 'features', icon: 'compass' },
  Finance: { category: 'business', icon: 'wallet' },
  Admins: { category: 'guides', icon: 'shield' },
  Operators: { category: 'technical', icon: 'server' },
  Contributors: { category: 'technical', icon: 'code' },
} as const;
export type Audience = keyof typeof AUDIENCES;

/** A page of the manual, or a plan. */
export interface SectionSummary {
  id: string;
  title: string;
  icon: (typeof AUDIENCES)[Audience]['icon'] | 'lightbulb';
  description: string;
  /** Null for a plan. */
  audience: Audience | null;
  category: KnowledgeCategory;
  status: 'active' | 'planned';
  implementationStatus: 'complete' | 'planned';
  /** Null for what is already built. */
  priority: PlanPriority | null;
  /** Null where it is not known. */
  lastUpdated: Instant | null;
  tags: string[];
  /** The ids of the pages that it refers to. */
  relatedFeatures: string[];
}

export interface KnowledgeSection extends SectionSummary {
  /** Markdown, without its title. */
  content: string;
}

export function summaryOf({ content: _content, ...summary }: KnowledgeSection): SectionSummary {
  return summary;
}
