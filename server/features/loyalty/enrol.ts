import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { eventRow } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { type Account, ACCOUNT_INCLUDE } from './account.ts';
import { grant } from './ledger.ts';
import { readProgramme } from './programme.ts';
import { tell } from './tell.ts';

/** A longer list would bury every other notification. */
const MOST_WELCOME_NOTICES = 20;

const SERIES = { series: 'LOY', year: 0 };

/** Enrols those who are not members yet. Their payments earn from now, or from after `afterEventId`. */
export function enrolClients(ctx: Context, ids: string[], afterEventId?: bigint): Promise<Account[]> {
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'enrolment');
    const live = await ctx.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Client" WHERE id = ANY(${ids}::uuid[]) AND "trashedAt" IS NULL ORDER BY id FOR KEY SHARE`;
    const members = await ctx.db.member.findMany({
      where: { clientId: { in: ids } },
      select: { clientId: true },
    });
    const enrolled = new Set(members.map(({ clientId }) => clientId));
    const clients = live.filter(({ id }) => !enrolled.has(id));
    if (clients.length === 0) return [];

    const { value: last } = await ctx.db.counter.upsert({
      where: { series_year: SERIES },
      create: { ...SERIES, value: clients.length },
      update: { value: { increment: clients.length } },
    });
    const { _max: latest } = await ctx.db.event.aggregate({ _max: { id: true } });
    const accounts = await ctx.db.member.createManyAndReturn({
      data: clients.map(({ id }, at) => {
        const number = `${SERIES.series}-${String(last - clients.length + at + 1).padStart(6, '0')}`;
        return {
          number,
          clientId: id,
          afterEventId: afterEventId ?? latest.id ?? 0,
          searchText: searchText(number),
          createdAt: ctx.clock.now(),
        };
      }),
      include: ACCOUNT_INCLUDE,
    });
    await ctx.db.event.createMany({
      data: accounts.map((account) => eventRow(ctx, 'member.enrolled', account, { number: account.number })),
    });

    const programme = await readProgramme(ctx);
    const [miles, day] = [programme.welcomeMiles, today(ctx.clock)];
    await grant(
      ctx,
      programme,
      accounts.map((account) => ({ account, miles, day, kind: 'welcome' })),
    );
    if (accounts.length <= MOST_WELCOME_NOTICES) {
      const gift = miles > 0 ? `, with ${formatMiles(miles)}` : '';
      await tell(
        ctx,
        'welcome',
        accounts.map((account) => ({
          account,
          message: `${account.client.name} joined as ${account.number}${gift}.`,
          details: { miles },
        })),
      );
    }
    return accounts;
  });
}
