import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { addDays, type Birthday, type Day } from '#shared/days.ts';
import { DAYS_AHEAD } from '#shared/features/automation.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';
import { visibleClients } from '../clients/read-clients.ts';

const MAX_LISTED = 25;

interface UpcomingBirthday {
  clientId: string;
  clientName: string;
  birthday: Birthday;
  /** The day that it is next kept on. */
  day: Day;
  noGreeting: 'Opted out' | 'No email' | null;
}

/** Soonest first, from today. */
export async function upcomingBirthdays(ctx: Context): Promise<{ items: UpcomingBirthday[]; total: number }> {
  const from = today(ctx.clock);
  const groups = await ctx.db.client.groupBy({
    by: ['birthdayKey'],
    where: { ...visibleClients(), birthdayKey: { in: birthdayKeys(from, DAYS_AHEAD) } },
    _count: true,
  });

  const items: UpcomingBirthday[] = [];
  for (let offset = 0; offset <= DAYS_AHEAD && items.length < MAX_LISTED; offset++) {
    const day = addDays(from, offset);
    const keys = birthdayKeys(day, 0);
    if (!groups.some(({ birthdayKey }) => keys.includes(birthdayKey ?? 0))) continue;
    const clients = await ctx.db.client.findMany({
      where: { ...visibleClients(), birthdayKey: { in: keys } },
      select: { id: true, name: true, birthday: true, email: true, marketingConsent: true },
      orderBy: [{ sortName: 'asc' }, { id: 'asc' }],
      take: MAX_LISTED - items.length,
    });
    for (const { id, name, birthday, email, marketingConsent } of clients) {
      const noEmail = email ? null : 'No email';
      const noGreeting = marketingConsent === 'opted_out' ? 'Opted out' : noEmail;
      items.push({ clientId: id, clientName: name, birthday: birthday as Birthday, day, noGreeting });
    }
  }
  return { items, total: groups.reduce((total, { _count }) => total + _count, 0) };
}
