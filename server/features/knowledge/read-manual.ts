import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readManualLink } from '#shared/manual-links.ts';
import { readCommitDates } from './commit-dates.ts';
import { type Audience, AUDIENCES, type KnowledgeSection } from './section.ts';

interface IndexEntry {
  id: string;
  description: string;
  audience: Audience;
}

const INDEX_LINE = /^- \[.+?\]\(([a-z\d-]+)\.md\): (.+)$/;

const isAudience = (heading: string): heading is Audience => Object.hasOwn(AUDIENCES, heading);

function readIndex(index: string): IndexEntry[] {
  return index.split(/^## /m).flatMap((part) => {
    const [audience = '', ...lines] = part.split('\n');
    if (!isAudience(audience)) return [];
    return lines.flatMap((line) => {
      const [, id, description] = INDEX_LINE.exec(line) ?? [];
      return id && description ? { id, description, audience } : [];
    });
  });
}

function linkedPages(markdown: string): string[] {
  const links = [...markdown.matchAll(/\]\(([^)\s]+)\)/g)].map(([, href = '']) => readManualLink(href));
  return [...new Set(links.flatMap((link) => link?.page ?? []))];
}

/** The pages that docs/README.md lists, in its order. */
export async function readManual(root: string): Promise<KnowledgeSection[]> {
  const read = async (file: string): Promise<string> =>
    (await readFile(join(root, 'docs', file), 'utf8')).replaceAll('\r\n', '\n');
  const [index, dates] = await Promise.all([read('README.md'), readCommitDates(root)]);

  return Promise.all(
    readIndex(index).map(async (entry): Promise<KnowledgeSection> => {
      const file = `${entry.id}.md`;
      const [, title = entry.id, body = ''] = /^(?:# (.+)\n)?([^]*)$/.exec(await read(file)) ?? [];
      return {
        ...entry,
        ...AUDIENCES[entry.audience],
        title,
        // The spaces and dashes that line up a table's columns would fill a search result's excerpt.
        content: body.replace(/^\|.*$/gm, (row) => row.replace(/ +/g, ' ').replace(/-{4,}/g, '---')).trim(),
        status: 'active',
        implementationStatus: 'complete',
        priority: null,
        lastUpdated: dates.get(file) ?? null,
        tags: [entry.audience.toLowerCase()],
        relatedFeatures: linkedPages(body).filter((id) => id !== entry.id),
      };
    }),
  );
}
