import { randomBytes } from 'node:crypto';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { firstPageBudget } from '#web/first-page-budget.ts';
import { folderWith } from './folder.ts';

const weighing = (bytes: number) => `console.log('${randomBytes(bytes).toString('base64')}');`;

function buildWithin(limit: number) {
  const root = folderWith({
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': `${weighing(4000)} import('./first.js'); import('./later.js');`,
    'first.js': `import './common.js'; ${weighing(4000)}`,
    'later.js': `import './common.js'; ${weighing(50_000)}`,
    'common.js': weighing(4000),
  });
  const plugins = [firstPageBudget({ limit, pages: { first: ['first.js'] } })];
  return build({ root, plugins, configFile: false, logLevel: 'silent', build: { write: false } });
}

test('the build fails when a first page is over the limit, counting what it imports and not what loads later', async () => {
  await expect(buildWithin(12_000)).rejects.toThrow('the limit is 12.0 kB');
  await expect(buildWithin(16_000)).resolves.toBeDefined();
});
