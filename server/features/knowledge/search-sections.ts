import type { SearchKnowledgeInput } from '#shared/features/knowledge.ts';
import { fold } from '#shared/text.ts';
import type { KnowledgeSection } from './section.ts';

export interface SectionMatch extends KnowledgeSection {
  relevance: number;
}

/** A section must score more than this, so a tag alone does not find it. */
const THRESHOLD = 0.3;
const EXCERPT_LENGTH = 500;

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
function excerptOf(content: string, words: readonly string[]): string {
  const lines = content.split('\n');
  const hits = lines.map((line) => words.filter((word) => holds(line, [word])).length);
  return lines.slice(hits.indexOf(Math.max(...hits))).join('\n');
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
      const text = holds(section.title, words) ? section.content : excerptOf(section.content, words);
      return { ...section, relevance, content: text.slice(0, EXCERPT_LENGTH) };
    });
}
