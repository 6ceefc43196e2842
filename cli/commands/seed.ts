import { parseArgs } from 'node:util';
import { StartupError } from '#server/platform/errors.ts';
import { plural } from '#shared/text.ts';
import { MOST_CLIENTS, seed } from '../seed/seed.ts';
import { withRuntime } from '../with-runtime.ts';

export async function seedCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { clients: { type: 'string' } } });
  const clients = /^\d+$/.test(values.clients ?? '') ? Number(values.clients) : 0;
  if (clients < 1 || clients > MOST_CLIENTS)
    throw new StartupError(
      `Give a whole number of clients from 1 to ${MOST_CLIENTS}: lakbay seed --clients 10000`,
    );

  await withRuntime(({ ctx }) => seed(ctx, clients));
  console.log(`Made ${plural(clients, 'client')}, with three years of sales, payments, tasks and emails.`);
  console.log('The automation rules are now off, so that none of these made-up people is written to.');
}
