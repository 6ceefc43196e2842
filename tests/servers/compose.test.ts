import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { expect, test } from 'vitest';
import { root } from '../../scripts/launcher/project.js';
import { findProgram } from '../../scripts/programs.ts';

const SECRETS = { POSTGRES_PASSWORD: 'only-for-this-test', SECRET_KEY: 'k'.repeat(64) };

/** `config` reads the file and needs no Docker engine. */
function composeConfig(settings: Record<string, string | undefined>) {
  const program = findProgram(['docker-compose'], ['/usr/libexec/docker/cli-plugins']);
  if (!program) throw new Error('docker-compose was not found: install it to check docker-compose.yml.');
  const env = { PATH: process.env.PATH, ...settings };
  return spawnSync(program, ['--env-file', devNull, 'config'], { cwd: root, env, encoding: 'utf8' });
}

test('docker-compose accepts the file: four services, each with a health check, and one port on loopback', () => {
  const { status, stdout, stderr } = composeConfig(SECRETS);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  for (const service of ['postgres', 'redis', 'server', 'worker'])
    expect(stdout).toContain(`\n  ${service}:\n`);
  expect(stdout.match(/^ {4}healthcheck:/gm)).toHaveLength(4);
  expect(stdout.match(/^ {4}ports:/gm)).toHaveLength(1);
  expect(stdout).toMatch(/host_ip: 127\.0\.0\.1|127\.0\.0\.1:3000:3000/);
  expect(stdout).toContain('postgresql://lakbay:only-for-this-test@postgres:5432/lakbay');
});

test.each(Object.keys(SECRETS))('docker-compose refuses the file without %s', (name) => {
  for (const value of [undefined, '']) {
    const { status, stderr } = composeConfig({ ...SECRETS, [name]: value });
    expect(status).toBe(1);
    expect(stderr).toContain(name);
  }
});
