import { queryClient } from '#web/app/trpc.ts';

/** Forgets what an earlier session fetched, and learns who is signed in now. */
export async function startSession(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries();
}
