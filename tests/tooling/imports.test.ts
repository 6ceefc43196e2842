import { expect, test } from 'vitest';
import { importProblems } from '../../scripts/imports/check.ts';
import { folderWith } from './folder.ts';

const problemsOf = (file: string, text: string) => importProblems(folderWith({ [file]: text }));

test.each([
  ['cli/main.ts', "import '#worker/a.ts'; import '#server/app.ts'; import '#shared/a.ts'; import 'pg';"],
  ['worker/a.ts', "import '#server/features/assistant/a.ts';"],
  ['server/app.ts', "import './features/assistant/a.ts';"],
  [
    'server/features/payments/a.ts',
    "import '../invoices/a.ts'; import './b.ts'; import '../../platform/a.ts';",
  ],
  ['web/app/a.ts', "import type { AppRouter } from '#server/app.ts';"],
  ['web/features/quotes/a.tsx', "import '#web/features/clients/a.tsx'; export const a = <p />;"],
  ['shared/a.ts', "// import '#server/a.ts'\nexport const text = \"import '#server/a.ts'\";"],
])('%s may have: %s', (file, text) => {
  expect(problemsOf(file, text)).toEqual([]);
});

test.each([
  ['shared/a.ts', "import '#server/a.ts';", 'shared may not import from server'],
  ['server/a.ts', "import '../worker/a.ts';", 'server may not import from worker'],
  ['server/a.ts', "import '#shared/../web/a.ts';", 'server may not import from web'],
  ['server/a.ts', "import '#tests/a.ts';", 'server may not import from tests'],
  ['worker/a.ts', "export * from '../cli/a.ts';", 'worker may not import from cli'],
  ['web/a.ts', "import { router } from '#server/app.ts';", 'only by `import type`'],
  ['web/a.ts', "import { type AppRouter } from '#server/app.ts';", 'only by `import type`'],
  ['web/a.ts', "import type { Db } from '#server/platform/db.ts';", 'web may not import from server'],
  ['server/platform/a.ts', "import type { A } from '../features/users/a.ts';", 'must know no feature'],
  ['server/platform/a.ts', "import '../app.ts';", 'must know no feature'],
  ['server/integrations/a.ts', "export { a } from '#server/features/mail/a.ts';", 'must know no feature'],
  ['web/ui/a.tsx', "import '../features/clients/a.tsx';", 'must know no feature'],
  ['server/features/users/a.ts', "import '../../app.ts';", 'may not import the router'],
  ['server/features/payments/a.ts', "import '../loyalty/a.ts';", 'payments stands before loyalty'],
  [
    'server/features/payments/a.ts',
    "type A = import('../loyalty/a.ts').A;",
    'payments stands before loyalty',
  ],
  ['web/features/clients/a.tsx', "void import('../quotes/a.tsx');", 'clients stands before quotes'],
  ['web/features/clients/a.tsx', 'void import(`../quotes/${page}.tsx`);', 'clients stands before quotes'],
  ['server/features/weather/a.ts', '', '"weather" is not in'],
  ['web/features/weather/a.tsx', '', '"weather" is not in'],
])('%s may not have: %s', (file, text, reason) => {
  expect(problemsOf(file, text)).toEqual([expect.stringContaining(reason)]);
});

test('a problem names its file, its line and what was imported', () => {
  expect(problemsOf('shared/a.ts', "// ₱₱₱₱₱₱₱₱₱₱\n\nimport '#web/b.ts';\n\n\n")).toEqual([
    'shared/a.ts:3 imports web/b.ts: shared may not import from web.',
  ]);
});

test('finding nothing to check is a failure', () => {
  expect(importProblems(folderWith({}))).toEqual([expect.stringContaining('no source')]);
});
