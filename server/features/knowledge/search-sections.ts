import type { SearchKnowledgeInput } from '#shared/features/knowledge.ts';
import { headingAnchor } from '#shared/manual-links.ts';
import { fold } from '#shared/text.ts';
import type { KnowledgeSection } from './section.ts';

export interface SectionMatch extends KnowledgeSection {
  relevance: number;
  /** The `#anchor` of the heading above the excerpt, or empty. */
  hash: string;
}

/** A section must score more than this, so a tag alone does not find it. */
const THRESHOLD = 0.3;
const EXCERPT_LENGTH = 500;
const HEADING = /^#{2,} /;

function holds(text: string, words: readonly string[]): boolean {
  const folded = fold(text);
  return words.every((word) => folded.includes(word));
}

function relevanceOf(section: KnowledgeSection, words: readonly string[]): number {
  if (holds(section.title, words)) return 0.8;
  if (holds(section.description, words)) return 0.6;
  if (holds(section.content, words)) return 0.4;
  return section.tags.some((tag) => holds(tag, words)) ? 0.3 : 0;
}

/** Starts at the line that holds most of the words, since that is what the reader came for. */
function excerptOf(content: string, words: readonly string[]): Pick<SectionMatch, 'content' | 'hash'> {
  const lines = content.split('\n');
  const hits = lines.map((line) => words.filter((word) => holds(line, [word])).length);
  const best = hits.indexOf(Math.max(...hits));
  const heading = lines.slice(0, best + 1).findLast((line) => HEADING.test(line));
  return {
    content: lines.slice(best).join('\n').slice(0, EXCERPT_LENGTH),
    hash: heading ? `#${headingAnchor(heading.replace(HEADING, ''))}` : '',
  };
}

/** Best first. Of equally relevant sections, the one that mentions its rarest word most often leads. */
export function searchSections(
  sections: readonly KnowledgeSection[],
  { query, category }: SearchKnowledgeInput,
): SectionMatch[] {
  const words = fold(query).split(' ').filter(Boolean);
  if (words.length === 0) return [];
  const mentions = (folded: string): number => Math.min(...words.map((word) => folded.split(word).length));

  return sections
    .filter((section) => !category || section.category === category)
    .map((section) => ({ section, relevance: relevanceOf(section, words) }))
    .filter(({ relevance }) => relevance > THRESHOLD)
    .map((match) => ({ ...match, mentions: mentions(fold(match.section.content)) }))
    .toSorted((a, b) => b.relevance - a.relevance || b.mentions - a.mentions)
    .map(({ section, relevance }) => {
      const excerpt = excerptOf(section.content, holds(section.title, words) ? [] : words);
      return { ...section, relevance, ...excerpt };
    });
}
