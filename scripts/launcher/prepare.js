import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exclusively } from './lock.js';
import { root, say, Stop } from './project.js';
import { dropStamp, fingerprint, readStamp, writeStamp } from './stamps.js';
import { steps } from './steps.js';

/** @typedef {keyof typeof steps} StepName */

/**
 * Runs those of the named steps that are out of date, in order.
 * @param {StepName[]} names
 */
export async function prepare(names) {
  if (names.every(isCurrent)) return;
  await exclusively(async () => {
    for (const name of names) if (!isCurrent(name)) await perform(name);
  });
}

/** @param {StepName} name */
function isCurrent(name) {
  return existsSync(join(root, steps[name].output)) && readStamp(name) === fingerprint(steps[name].inputs);
}

/** @param {StepName} name */
async function perform(name) {
  /** @type {import('./steps.js').Step} */
  const step = steps[name];
  say(`${step.doing}…`);
  // Taken first, so that a file saved during a build is built next time.
  const before = fingerprint(step.inputs);
  dropStamp(name);
  const { ok, output } = await capture(step.command(), step.env);
  if (!ok) throw new Stop(`${output.trim()}\n\n${step.doing} failed, for the reason above.`);
  writeStamp(name, step.rewritesInputs ? fingerprint(step.inputs) : before);
}

/**
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
function capture([program = '', ...args], env) {
  return new Promise((resolve) => {
    let output = '';
    const child = spawn(program, args, {
      cwd: root,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      shell: program === 'npm' && process.platform === 'win32',
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (/** @type {string} */ text) => (output += text));
    }
    child.on('error', (error) => resolve({ ok: false, output: error.message }));
    child.on('close', (code) => resolve({ ok: code === 0, output }));
  });
}
