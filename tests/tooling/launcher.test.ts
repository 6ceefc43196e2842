import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from './folder.ts';
import { projectWith } from './project.ts';

const greeting = (word: string) => ({ 'shared/word.ts': `export const word: string = '${word}';` });
const echo = {
  ...greeting('kumusta'),
  'cli/main.ts': `import { word } from '#shared/word.ts'; console.log(JSON.stringify([word, ...process.argv.slice(2)]));`,
};

test('two first runs at once do each step once, and keep their progress off standard output', async () => {
  const project = projectWith({ ...echo, 'server/platform/sum.thread.ts': 'console.log(1);' });
  const [one, two] = await Promise.all([
    project.run('lakbay', 'one'),
    project.run('lakbay', 'two', '--json'),
  ]);

  expect(one).toMatchObject({ code: 0, stdout: '["kumusta","one"]\n' });
  expect(two).toMatchObject({ code: 0, stdout: '["kumusta","two","--json"]\n' });
  expect((one.stderr + two.stderr).match(/^(Installing|Generating|Building).*/gm)).toEqual([
    'Installing packages…',
    'Generating the database client…',
    'Building the server…',
  ]);
  expect(readFileSync(join(project.folder, 'npm.log'), 'utf8')).toMatch(
    /^install --include=dev .*--ignore-scripts.*\n$/,
  );
  expect(existsSync(join(project.folder, 'dist/cli/sum.thread.js'))).toBe(true);
});

test('later runs redo only what is out of date, and never run a stale build', async () => {
  const project = projectWith(echo);
  await project.run('lakbay');

  writeFiles(project.folder, greeting('kumusta'));
  expect(await project.run('lakbay')).toEqual({ code: 0, stdout: '["kumusta"]\n', stderr: '' });

  const rebuilt = { code: 0, stdout: '["mabuhay"]\n', stderr: 'Building the server…\n' };
  writeFiles(project.folder, greeting('mabuhay'));
  expect(await project.run('lakbay')).toEqual(rebuilt);

  rmSync(join(project.folder, 'dist'), { recursive: true });
  expect(await project.run('lakbay')).toEqual(rebuilt);

  writeFiles(project.folder, greeting("unclosed'"));
  expect(await project.run('lakbay')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('shared/word.ts'),
  });
});

test("a killed run's lock is no obstacle, and a signal sent to npm reaches the command", async () => {
  const ended = spawnSync(process.execPath, ['-e', '']).pid;
  const project = projectWith({
    [`.cache/build.lock/${ended}`]: '',
    'cli/main.ts': `process.on('SIGTERM', () => process.exit(7)); setTimeout(() => {}, 60_000); console.log('ready');`,
  });
  // Run first with the project's own npm, so that the real one has nothing to install.
  expect(await project.run('generate')).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('Waiting'),
  });

  const npm = spawn('npm', ['run', '-s', 'lakbay'], { cwd: project.folder });
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  expect(await once(npm, 'exit')).toEqual([7, null]);
});
