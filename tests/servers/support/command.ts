import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../../scripts/launcher/project.js';

export type Settings = Record<string, string | undefined>;
export type Command = ReturnType<typeof runLakbay>;

const BUILT = join(root, 'dist/cli/main.js');
const PATIENCE_MS = 90_000;

/**
 * The built command as a child process. It sees only the settings given here, and its folder holds no .env,
 * so a developer's own database is out of its reach.
 */
export function runLakbay(args: string[], folder: string, settings: Settings, script = BUILT) {
  const { PATH, SYSTEMROOT, TMPDIR, TZ } = process.env;
  const child = spawn(process.execPath, [script, ...args], {
    cwd: folder,
    env: { PATH, SYSTEMROOT, TMPDIR, TZ, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let stdout = '';
  let stderr = '';
  let running = true;
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => {
    running = false;
    return { code, signal, stdout, stderr };
  });

  return {
    pid: child.pid,
    ended,
    isRunning: () => running,
    output: () => stdout + stderr,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
    /** Waits for a truthy answer, and fails with the command's output if the command ends first. */
    async until<T>(what: string, look: () => T | Promise<T>) {
      for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(50)) {
        const found = await look();
        if (found) return found;
        if (!running) break;
      }
      throw new Error(`lakbay ${args.join(' ')} never ${what}. It printed:\n${stdout}${stderr}`);
    },
  };
}
