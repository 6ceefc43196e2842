import { fold, plural } from '#shared/text.ts';
import { queryClient, type RouterInputs, trpcClient } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';

type Inputs = RouterInputs['clientLists'];
type Changed<Value> = { id: string; before: Value }[];

const api = trpcClient.clientLists;

function announce(count: number, outcome: string, undo: () => Promise<unknown>): void {
  void queryClient.invalidateQueries();
  if (count === 0) return toast.success('Nothing needed changing');
  toast.success(`${plural(count, 'client')} ${outcome}`, {
    undo: () => undo().finally(() => queryClient.invalidateQueries()),
  });
}

/** One call for each value that the clients had before. */
async function putBack<Value>(
  changed: Changed<Value>,
  set: (ids: string[], value: Value) => Promise<unknown>,
): Promise<void> {
  for (const value of new Set(changed.map(({ before }) => before))) {
    const ids = changed.filter(({ before }) => before === value).map(({ id }) => id);
    await set(ids, value);
  }
}

export async function rateClients(input: Inputs['rate']): Promise<void> {
  const { changed } = await api.rate.mutate(input);
  announce(changed.length, `marked ${input.hotness}`, () =>
    putBack(changed, (ids, hotness) => api.rate.mutate({ ids, hotness })),
  );
}

export async function assignClients(input: Inputs['assign']): Promise<void> {
  const { changed } = await api.assign.mutate(input);
  announce(changed.length, 'assigned', () =>
    putBack(changed, (ids, ownerId) => api.assign.mutate({ ids, ownerId })),
  );
}

export async function enrolClients(ids: string[]): Promise<void> {
  const { enrolled, skipped } = await trpcClient.loyalty.enrolMany.mutate({ ids });
  void queryClient.invalidateQueries();
  const rest = skipped > 0 ? `, and ${plural(skipped, 'member')} skipped` : '';
  toast.success(enrolled > 0 ? `${plural(enrolled, 'client')} enrolled${rest}` : 'They are members already');
}

export async function tagClients(input: Inputs['tag']): Promise<void> {
  const { changed } = await api.tag.mutate(input);
  const isAdding = input.change === 'add';
  // Each tag that a client gained, or lost in the spelling that they had.
  const moved = changed.flatMap(({ id, before }) =>
    input.tags.flatMap((tag) => {
      const had = before.find((other) => fold(other) === fold(tag));
      return isAdding === (had === undefined) ? [{ id, before: had ?? tag }] : [];
    }),
  );
  announce(changed.length, isAdding ? 'tagged' : 'untagged', () =>
    putBack(moved, (ids, tag) => api.tag.mutate({ ids, tags: [tag], change: isAdding ? 'remove' : 'add' })),
  );
}
