import type { Context } from '#server/platform/context.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { dayItem, type LayerItems } from './calendar-item.ts';
import type { Window } from './expand.ts';

const MAX_NAMED_IN_A_DAY = 2;
const MAX_LISTED = 500;

interface Celebrant {
  id: string;
  name: string;
  birthdayKey: number | null;
}

function celebrants(ctx: Context, keys: number[], take?: number): Promise<Celebrant[]> {
  return ctx.db.client.findMany({
    where: { ...visibleClients(), birthdayKey: { in: keys } },
    select: { id: true, name: true, birthdayKey: true },
    orderBy: [{ sortName: 'asc' }, { id: 'asc' }],
    take,
  });
}

export async function birthdaysOn(ctx: Context, day: Day): Promise<{ clients: Celebrant[]; more: boolean }> {
  const clients = await celebrants(ctx, birthdayKeys(day, 0), MAX_LISTED + 1);
  return { clients: clients.slice(0, MAX_LISTED), more: clients.length > MAX_LISTED };
}

/** Counts first, and reads names only for the days that have few. */
export async function birthdaysLayer(ctx: Context, { from, to }: Window): Promise<LayerItems> {
  const length = daysBetween(from, to);
  const groups = await ctx.db.client.groupBy({
    by: ['birthdayKey'],
    where: { ...visibleClients(), birthdayKey: { in: birthdayKeys(from, length) } },
    _count: true,
  });
  const counts = new Map(groups.map(({ birthdayKey, _count }) => [birthdayKey, _count]));
  const days = Array.from({ length: length + 1 }, (_, offset) => {
    const day = addDays(from, offset);
    const keys = birthdayKeys(day, 0);
    return { day, keys, count: keys.reduce((total, key) => total + (counts.get(key) ?? 0), 0) };
  });
  const named = await celebrants(
    ctx,
    days.flatMap(({ keys, count }) => (count > 0 && count <= MAX_NAMED_IN_A_DAY ? keys : [])),
  );

  const items = days.flatMap(({ day, keys, count }) =>
    count > MAX_NAMED_IN_A_DAY
      ? dayItem(day, { layer: 'birthdays', id: day, title: `${count.toLocaleString('en-PH')} birthdays` })
      : named
          .filter(({ birthdayKey }) => keys.includes(birthdayKey ?? 0))
          .map(({ id, name }) =>
            dayItem(day, {
              layer: 'birthdays',
              id,
              occurrence: day,
              title: `${name}’s birthday`,
              link: linkTo.client(id),
            }),
          ),
  );
  return { items, capped: [] };
}
