import { plural } from '#shared/text.ts';
import { queryClient, trpcClient } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';
import type { Client } from '#web/features/clients/client-labels.tsx';

type Rating = Pick<Client, 'id' | 'version' | 'hotness'>;

/** Saves each rating, reports those refused, and returns the ratings that would undo the rest. */
async function saveRatings(
  changes: { client: Rating; hotness: Client['hotness'] }[],
): Promise<typeof changes> {
  const results = await Promise.allSettled(
    changes.map(async ({ client: { id, version, hotness: before }, hotness }) => ({
      client: await trpcClient.clients.update.mutate({ id, version, hotness }),
      hotness: before,
    })),
  );
  await queryClient.invalidateQueries();
  const refused = results.filter((result) => result.status === 'rejected');
  if (refused[0])
    toast.refusal(refused[0].reason, `${plural(refused.length, 'client')} could not be changed`);
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

export async function rateClients(clients: Rating[], hotness: Client['hotness']): Promise<void> {
  const reversal = await saveRatings(clients.map((client) => ({ client, hotness })));
  if (reversal.length === 0) return;
  toast.success(`${plural(reversal.length, 'client')} marked ${hotness}`, {
    undo: () => saveRatings(reversal),
  });
}
