import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { Traveller } from '#server/platform/generated/client.ts';
import type { ErasureInput } from '#shared/features/privacy.ts';
import type { FrequentFlyer } from '#shared/features/travellers.ts';
import { openPassport } from '../travellers/passport.ts';
import { mayHold } from './mentions.ts';
import { detector, emailTraces, nameTraces, numberTraces, phoneTraces, type Trace } from './traces.ts';

/** Whoever is to be erased: a client with those merged into them and their travellers, or one traveller. */
export interface Person {
  name: string;
  clientId: string;
  clientIds: string[];
  travellerIds: string[];
  /** Every name that they have gone by. */
  names: string[];
  traces: Trace[];
}

const TRACERS = {
  name: nameTraces,
  billingName: nameTraces,
  email: emailTraces,
  billingEmail: emailTraces,
  phone: phoneTraces,
  tin: numberTraces,
};
type Details = Partial<Record<keyof typeof TRACERS, unknown>>;

const edit = z.object({ changes: z.record(z.string(), z.object({ from: z.unknown() }).partial()) });

function detailTraces(details: Details): Trace[] {
  return Object.entries(TRACERS).flatMap(([field, trace]) => {
    const value = details[field as keyof Details];
    return typeof value === 'string' && value ? trace(value) : [];
  });
}

function travellerTraces(ctx: Context, { name, passportNumber, frequentFlyers }: Traveller): Trace[] {
  return [
    ...nameTraces(name),
    ...(passportNumber ? numberTraces(openPassport(ctx, passportNumber)) : []),
    ...(frequentFlyers as FrequentFlyer[]).flatMap(({ number }) => numberTraces(number)),
  ];
}

/** What a client's fields held before each edit and merge. */
async function formerDetails({ db }: Context, clientId: string): Promise<Details[]> {
  const events = await db.event.findMany({
    where: { clientId, type: { in: ['client.updated', 'client.merged'] } },
  });
  return events.map(({ data }) => {
    const changes = Object.entries(edit.safeParse(data).data?.changes ?? {});
    return Object.fromEntries(changes.map(([field, { from }]) => [field, from]));
  });
}

export async function findPerson(ctx: Context, { type, id }: ErasureInput): Promise<Person> {
  const { db } = ctx;
  if (type === 'traveller') {
    const traveller = found(await db.traveller.findUnique({ where: { id } }), 'traveller');
    const { name, clientId } = traveller;
    return {
      name,
      clientId,
      clientIds: [],
      travellerIds: [id],
      names: [name],
      traces: travellerTraces(ctx, traveller),
    };
  }

  const client = found(
    await db.client.findFirst({ where: { id, mergedIntoId: null, erasedAt: null } }),
    'client',
  );
  const clients = [client, ...(await db.client.findMany({ where: { mergedIntoId: id } }))];
  const travellers = await db.traveller.findMany({ where: { clientId: id } });
  const details: Details[] = [...clients, ...(await formerDetails(ctx, id))];
  const traces = [
    ...details.flatMap(detailTraces),
    ...travellers.flatMap((each) => travellerTraces(ctx, each)),
  ];
  return {
    name: client.name,
    clientId: id,
    clientIds: clients.map((each) => each.id),
    travellerIds: travellers.map((each) => each.id),
    names: [...details, ...travellers].flatMap(({ name }) => (typeof name === 'string' ? name : [])),
    traces: [...new Map(traces.map((trace) => [trace.pattern, trace])).values()],
  };
}

/** Someone else on file with the same name, email or phone: a namesake, family, or the same person entered twice. */
export interface Sharer {
  type: ErasureInput['type'];
  name: string;
  clientId: string;
  traces: Trace[];
}

export async function findSharers({ db }: Context, person: Person): Promise<Sharer[]> {
  const columns = Object.keys(TRACERS);
  const others = await db.$queryRaw<(Omit<Sharer, 'traces'> & { details: string[] })[]>`
    SELECT 'client' AS type, name, coalesce("mergedIntoId", id) AS "clientId",
      to_jsonb(ARRAY[name, "billingName", email, "billingEmail", phone, tin]) AS details
    FROM "Client" t WHERE id <> ALL(${person.clientIds}::uuid[]) AND ${mayHold(columns, person.traces)}
    UNION ALL
    SELECT 'traveller', name, "clientId", to_jsonb(ARRAY[name])
    FROM "Traveller" t WHERE id <> ALL(${person.travellerIds}::uuid[]) AND ${mayHold(['name'], person.traces)}`;

  const detectors = person.traces.map((trace) => ({ trace, isIn: detector([trace]) }));
  return others.flatMap(({ details, ...other }) => {
    const traces = detectors.filter(({ isIn }) => isIn(details)).map(({ trace }) => trace);
    return traces.length > 0 ? { ...other, traces } : [];
  });
}
