import { readdirSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readManual } from '#server/features/knowledge/read-manual.ts';
import { PACKAGE_ROOT } from '#server/platform/paths.ts';
import { PLANS } from '#shared/features/knowledge.ts';
import { headingAnchor, readManualLink } from '#shared/manual-links.ts';

const DOCS = join(PACKAGE_ROOT, 'docs');
const PAGES = new Map(
  readdirSync(DOCS)
    .filter((file) => file.endsWith('.md'))
    .map((file) => [file.slice(0, -3), readFileSync(join(DOCS, file), 'utf8')]),
);

const withoutCodeBlocks = (text: string) => text.replace(/^ *```[^]*?^ *```/gm, '');

function deadLinks(pages: Map<string, string>): string[] {
  const anchors = (text: string) =>
    [...withoutCodeBlocks(text).matchAll(/^#{2,} (.+)$/gm)].map(
      ([, heading]) => `#${headingAnchor(heading)}`,
    );

  return [...pages].flatMap(([name, text]) =>
    [
      ...withoutCodeBlocks(text)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\(([^)\s]+)\)/g),
    ].flatMap(([, href]) => {
      if (/^(https?:\/\/|mailto:)/.test(href)) return [];
      const link = readManualLink(href);
      const target = link && pages.get(link.page ?? name);
      return target && (!link.hash || anchors(target).includes(link.hash)) ? [] : `${name}.md: ${href}`;
    }),
  );
}

test('docs/README.md lists every page once, each with a title and a description', async () => {
  const manual = await readManual(PACKAGE_ROOT);
  const pages = [...PAGES.keys()].filter((name) => name !== 'README');
  expect(manual.map(({ id }) => id).toSorted()).toEqual(pages.toSorted());
  expect(manual.filter(({ id, title }) => title === id)).toEqual([]);
});

test('every link in the manual leads to a page and a heading that exist', () => {
  expect(deadLinks(PAGES)).toEqual([]);
});

test('a link is dead when its page or heading is missing, or it leaves docs/', () => {
  const pages = new Map([
    [
      'a',
      '## Who may?\n[ok](b.md#part-two) [ok](#who-may) [x](c.md) [x](b.md#one) [x](#two) [x](../README.md)',
    ],
    ['b', '## Part two\n```sh\n## One\n```'],
  ]);
  expect(deadLinks(pages)).toEqual(['a.md: c.md', 'a.md: b.md#one', 'a.md: #two', 'a.md: ../README.md']);
});

test('plans build on pages that exist, and share no id with one', () => {
  expect(PLANS.flatMap(({ dependencies }) => dependencies).filter((id) => !PAGES.has(id))).toEqual([]);
  expect(PLANS.filter(({ id }) => PAGES.has(id))).toEqual([]);
});

test('the manual is read from a copy with no Git history, and claims no dates', async () => {
  const root = await mkdtemp(join(tmpdir(), 'lakbay-manual-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(DOCS, join(root, 'docs'), { recursive: true });

  const cloned = await readManual(PACKAGE_ROOT);
  expect(await readManual(root)).toEqual(cloned.map((section) => ({ ...section, lastUpdated: null })));
});

test('the package and the Docker image both carry docs/', () => {
  const read = (file: string) => readFileSync(join(PACKAGE_ROOT, file), 'utf8');
  expect(JSON.parse(read('package.json')).files).toContain('docs');
  expect(read('.dockerignore')).toMatch(/^!docs$/m);
  expect(
    read('Dockerfile')
      .split(/^FROM /m)
      .at(-1),
  ).toMatch(/^COPY docs docs$/m);
});
