import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { formatMoney } from '#shared/currency.ts';
import { dateToDay, daySpan, dayToDate } from '#shared/days.ts';
import { HOLIDAY_KINDS, MAX_PER_LAYER } from '#shared/features/calendar.ts';
import { labelled, owedOn } from '#shared/instalments.ts';
import { linkTo } from '#shared/links.ts';
import { visibleInvoices } from '../invoices/read-invoices.ts';
import { visibleTasks } from '../tasks/read-tasks.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { type CalendarItem, dayItem, type LayerItems } from './calendar-item.ts';
import type { Window } from './expand.ts';
import { readHolidays } from './holidays.ts';

function withinLimit(items: CalendarItem[], noun: string): LayerItems {
  const note = `Only ${MAX_PER_LAYER.toLocaleString('en-PH')} ${noun} are shown at a time.`;
  return { items: items.slice(0, MAX_PER_LAYER), capped: items.length > MAX_PER_LAYER ? [note] : [] };
}

/** Packages and checklists give many trips and tasks the same title. */
const withClient = (title: string, client: { name: string } | null): string =>
  client ? `${title} · ${client.name}` : title;

export async function tripsLayer(ctx: Context, { from, to }: Window): Promise<LayerItems> {
  const during = { startDate: { lte: dayToDate(to) }, endDate: { gte: dayToDate(from) } };
  const trips = await ctx.db.trip.findMany({
    where: { AND: [visibleTrips(ctx), during, { status: { not: 'cancelled' } }] },
    select: {
      id: true,
      name: true,
      destination: true,
      status: true,
      startDate: true,
      endDate: true,
      version: true,
      client: { select: { name: true } },
    },
    orderBy: [{ startDate: 'asc' }, { id: 'asc' }],
    take: MAX_PER_LAYER + 1,
  });
  const items = trips.map((trip) =>
    dayItem(dateToDay(trip.startDate), {
      layer: 'trips',
      id: trip.id,
      title: withClient(trip.name, trip.client),
      detail: trip.destination,
      endDate: dateToDay(trip.endDate),
      link: linkTo.trip(trip.id),
      version: trip.status === 'completed' ? null : trip.version,
    }),
  );
  return withinLimit(items, 'trips');
}

export async function tasksLayer(ctx: Context, window: Window): Promise<LayerItems> {
  const tasks = await ctx.db.task.findMany({
    where: { AND: [visibleTasks(ctx), { dueDate: daySpan(window), status: { not: 'cancelled' } }] },
    select: {
      id: true,
      title: true,
      status: true,
      dueDate: true,
      version: true,
      assignee: PERSON_REF,
      client: { select: { name: true } },
    },
    // Open tasks come first, so that the limit drops finished ones.
    orderBy: [{ status: 'asc' }, { dueOrder: 'asc' }, { id: 'asc' }],
    take: MAX_PER_LAYER + 1,
  });
  const items = tasks.map(({ id, title, status, dueDate, version, assignee, client }) =>
    dayItem(dateToDay(dueDate) ?? window.from, {
      layer: 'tasks',
      id,
      title: withClient(title, client),
      detail: `Assigned to ${personRef(assignee).name}`,
      link: linkTo.task(id),
      ...(status === 'completed' ? { status: 'done' } : { version }),
    }),
  );
  return withinLimit(items, 'tasks');
}

/** What is still to pay of each instalment of an issued invoice. */
export async function paymentsLayer(ctx: Context, window: Window): Promise<LayerItems> {
  const due = { dueDate: daySpan(window) };
  const invoices = await ctx.db.invoice.findMany({
    where: {
      ...visibleInvoices(ctx),
      status: 'sent',
      OR: [{ ...due, instalments: { none: {} } }, { instalments: { some: { ...due, settled: false } } }],
    },
    include: { client: { select: { name: true } }, instalments: { orderBy: { position: 'asc' } } },
    orderBy: [{ nextDueDate: 'asc' }, { id: 'asc' }],
    take: MAX_PER_LAYER + 1,
  });
  const items = invoices.flatMap(({ id, number, client, currency, instalments, ...invoice }) => {
    const parts =
      instalments.length > 0 ? instalments : [{ dueDate: invoice.dueDate, amount: invoice.total }];
    const plan = labelled(
      parts.map(({ dueDate, amount }) => ({ dueDate: dateToDay(dueDate), amount: Number(amount) })),
    );
    return owedOn(plan, Number(invoice.balance), today(ctx.clock))
      .filter(({ balance, dueDate }) => balance > 0 && dueDate >= window.from && dueDate <= window.to)
      .map(({ dueDate, label, balance, overdue }) =>
        dayItem(dueDate, {
          layer: 'payments',
          id,
          occurrence: label,
          title: `${formatMoney(balance, currency)} from ${client.name}`,
          detail: `${number} · ${label}${overdue ? ' · Overdue' : ''}`,
          link: linkTo.invoice(id),
        }),
      );
  });
  return withinLimit(items, 'payments');
}

export async function holidaysLayer(ctx: Context, { from, to }: Window): Promise<LayerItems> {
  const items: CalendarItem[] = [];
  for (let year = Number(from.slice(0, 4)); year <= Number(to.slice(0, 4)); year++) {
    for (const { day, name, kind } of (await readHolidays(ctx, year)).holidays) {
      if (day < from || day > to) continue;
      items.push(
        dayItem(day, {
          layer: 'holidays',
          id: day,
          occurrence: name,
          title: name,
          detail: HOLIDAY_KINDS[kind],
        }),
      );
    }
  }
  return { items, capped: [] };
}
