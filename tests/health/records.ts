import { randomUUID } from 'node:crypto';
import { addDays, type Day, startOfManilaDay } from '#shared/days.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';

export const TODAY: Day = '2027-03-01';

/** The first and last instants of a Manila day, so many days ago. */
export const dawn = (daysAgo: number) => startOfManilaDay(addDays(TODAY, -daysAgo));
export const dusk = (daysAgo: number) => new Date(dawn(daysAgo - 1).getTime() - 1);

export function pay(api: Api, clientId: string, amount: number) {
  return api.payments.record.mutate({
    clientId,
    amount,
    method: 'cash',
    idempotencyKey: randomUUID(),
    allocations: [],
  });
}

/** Writes a client's past straight into the tables, for dates and states that no procedure gives today. */
export function recordsOf({ db, clock }: TestApp, clientId: string, userId: string) {
  const common = () => ({ clientId, searchText: '', createdAt: clock.now() });
  const priced = () => ({
    ...common(),
    number: randomUUID(),
    currency: 'PHP' as const,
    exchangeRate: '1',
    total: 100,
    baseTotal: 100,
  });
  const sale = () => ({ ...priced(), ownerId: userId, title: 'Bohol' });

  return {
    client: (data: object) => db.client.update({ where: { id: clientId }, data }),
    quote: (data: object) => db.quote.create({ data: { ...sale(), ...data } }),
    booking: (data: object) => db.booking.create({ data: { ...sale(), soldById: userId, ...data } }),
    contract: (data: object) => {
      const sent = {
        status: 'sent',
        clientName: '',
        agencyName: '',
        textHash: '',
        sentAt: clock.now(),
      } as const;
      const text = { number: randomUUID(), ownerId: userId, title: 'Bohol', body: '', daysToSign: 14 };
      return db.contract.create({ data: { ...common(), ...text, ...sent, signByDate: dawn(-14), ...data } });
    },
    invoice: (data: { dueDate: Date }) =>
      db.invoice.create({ data: { ...priced(), balance: 100, baseBalance: 100, ...data } }),
    traveller: (data: object) => db.traveller.create({ data: { ...common(), name: 'Luz Abad', ...data } }),
    enquiry: (data: { stage: string }) =>
      db.enquiry.create({
        data: {
          ...common(),
          ownerId: userId,
          destination: 'Bohol',
          movedAt: clock.now(),
          lostReason: data.stage === 'lost' ? 'Too dear' : null,
          ...data,
        },
      }),
    act: (data: object) =>
      db.event.create({
        data: {
          clientId,
          type: 'email.replied',
          recordType: 'email',
          recordId: randomUUID(),
          data: {},
          occurredAt: clock.now(),
          ...data,
        },
      }),
  };
}
