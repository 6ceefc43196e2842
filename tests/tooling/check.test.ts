import { expect, test } from 'vitest';
import { projectWith } from './project.ts';

const tsconfig = '{ "extends": "../tsconfig.base.json", "include": ["."] }';

test('the check command fails on each kind of fault, and names it', async () => {
  const project = projectWith({
    'server/tsconfig.json': tsconfig,
    'server/a.ts': "import './b.ts';\nexport const loose: any = 1;\nexport const wrong: number =   'one';\n",
    'server/b.ts':
      "import './a.ts';\nimport '#worker/c.ts';\nasync function later(): Promise<void> {}\nlater();\n",
    'tests/tsconfig.json': tsconfig,
    'tests/a.test.ts': 'async function forgotten() {}\nforgotten();\n',
  });
  const { code, stdout, stderr } = await project.run('check', 'lint', 'types', 'format', 'imports', 'schema');

  expect(code).toBe(1);
  expect(stderr).toContain('These checks failed: lint, types, format, imports, schema.');
  const printed = stdout + stderr;
  for (const sign of [
    'no-explicit-any',
    'no-cycle',
    'TS2322',
    'server may not import from worker',
    '"Port"',
  ]) {
    expect(printed).toContain(sign);
  }
  expect(printed).toMatch(/server\/b\.ts:4.*no-floating-promises/);
  expect(printed).toMatch(/tests\/a\.test\.ts:2.*no-floating-promises/);
});
