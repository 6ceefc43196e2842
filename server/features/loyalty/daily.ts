import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import {
  addDays,
  dateToDay,
  type Day,
  dayToDate,
  formatDay,
  manilaDay,
  startOfManilaDay,
} from '#shared/days.ts';
import { formatMiles, type Programme } from '#shared/features/loyalty.ts';
import { day as dayField } from '#shared/fields.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';
import { readSettings, writeSettings } from '../settings/setting.ts';
import { type Account, lockAccounts } from './account.ts';
import { catchUpWaiting } from './follow-payments.ts';
import { expireLots, grant } from './ledger.ts';
import { readProgramme } from './programme.ts';
import { tell } from './tell.ts';
import { moveTiers, standings } from './tiers.ts';

const BATCH = 500;

const birthdayRun = { key: 'loyalty-birthdays', schema: z.object({ lastDay: dayField.optional() }) };

async function inBatches(
  ctx: Context,
  members: { id: string }[],
  work: (ctx: Context, accounts: Account[]) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < members.length; start += BATCH) {
    const ids = members.slice(start, start + BATCH).map(({ id }) => id);
    await inTransaction(ctx, async (ctx) => {
      const accounts = await lockAccounts(ctx, ids);
      await catchUpWaiting(ctx, accounts);
      await work(ctx, accounts);
    });
  }
}

export async function keepTiers(ctx: Context): Promise<void> {
  const [programme, day] = [await readProgramme(ctx), today(ctx.clock)];
  const members = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM (${standings(programme, day)}) standing WHERE tier <> held`;
  await inBatches(ctx, members, (ctx, accounts) => moveTiers(ctx, programme, accounts, day));
}

async function expireMiles(ctx: Context): Promise<void> {
  const day = today(ctx.clock);
  const members = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "memberId" AS id FROM "MileLot" WHERE remaining > 0 AND "expiresOn" <= ${day}::date`;
  await inBatches(ctx, members, (ctx, accounts) => expireLots(ctx, accounts, day));
}

async function noticeExpiringMiles(ctx: Context): Promise<void> {
  const day = today(ctx.clock);
  const horizon = addDays(day, (await readProgramme(ctx)).noticeDays);
  const due = {
    remaining: { gt: 0 },
    noticed: false,
    expiresOn: { gt: dayToDate(day), lte: dayToDate(horizon) },
  };
  const members = await ctx.db.mileLot.groupBy({ by: ['memberId'], where: due });

  await inBatches(
    ctx,
    members.map(({ memberId }) => ({ id: memberId })),
    async (ctx, accounts) => {
      const where = { ...due, memberId: { in: accounts.map(({ id }) => id) } };
      const groups = await ctx.db.mileLot.groupBy({
        by: ['memberId'],
        where,
        _sum: { remaining: true },
        _min: { expiresOn: true },
        _max: { expiresOn: true },
      });
      await ctx.db.mileLot.updateMany({ where, data: { noticed: true } });
      const news = groups.flatMap(({ memberId, _sum, _min, _max }) => {
        const account = accounts.find(({ id }) => id === memberId);
        const [miles, expiryDate] = [_sum.remaining ?? 0, dateToDay(_min.expiresOn)];
        if (!account || !expiryDate) return [];
        const when = `${expiryDate === dateToDay(_max.expiresOn) ? 'on' : 'from'} ${formatDay(expiryDate)}`;
        const message = `${account.client.name} has ${formatMiles(miles)} expiring ${when}.`;
        return [{ account, message, details: { miles, expiryDate } }];
      });
      await tell(ctx, 'miles_expiring', news);
    },
  );
}

async function rewardBirthdaysOn(ctx: Context, programme: Programme, birthday: Day): Promise<void> {
  const birthdayYear = Number(birthday.slice(0, 4));
  const members = await ctx.db.member.findMany({
    where: {
      mergedIntoId: null,
      birthdayYear: { lt: birthdayYear },
      createdAt: { lt: startOfManilaDay(addDays(birthday, 1)) },
      client: { trashedAt: null, birthdayKey: { in: birthdayKeys(birthday, 0) } },
    },
    select: { id: true },
  });
  const [miles, day] = [programme.birthdayMiles, today(ctx.clock)];
  await inBatches(ctx, members, async (ctx, locked) => {
    const accounts = locked.filter((account) => account.birthdayYear < birthdayYear);
    await ctx.db.member.updateMany({
      where: { id: { in: accounts.map(({ id }) => id) } },
      data: { birthdayYear },
    });
    await grant(
      ctx,
      programme,
      accounts.map((account) => ({ account, miles, day, kind: 'birthday' })),
    );
    await tell(
      ctx,
      'birthday_bonus',
      accounts.map((account) => ({
        account,
        message: `${account.client.name} was given ${formatMiles(miles)} for their birthday.`,
        details: { miles },
      })),
    );
  });
}

export async function markBirthdayMilesGiven(ctx: Context, lastDay: Day): Promise<void> {
  await writeSettings(ctx, birthdayRun, { lastDay });
}

/** Covers every day since it last ran, so that downtime costs nobody their bonus. */
async function giveBirthdayMiles(ctx: Context): Promise<void> {
  const { _min: first } = await ctx.db.member.aggregate({ _min: { createdAt: true } });
  if (!first.createdAt) return;
  const programme = await readProgramme(ctx);
  const lastDay = today(ctx.clock);
  const from = (await readSettings(ctx, birthdayRun)).lastDay ?? manilaDay(first.createdAt);
  if (programme.birthdayMiles > 0) {
    for (let day = from; day <= lastDay; day = addDays(day, 1)) await rewardBirthdaysOn(ctx, programme, day);
  }
  await markBirthdayMilesGiven(ctx, lastDay);
}

export const loyaltySteps = { expireMiles, noticeExpiringMiles, giveBirthdayMiles, keepTiers };
