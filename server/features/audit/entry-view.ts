import type { Context } from '#server/platform/context.ts';
import type { Event } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import type { AuditDetail } from '#shared/features/audit.ts';
import { detailsOf, isFields } from './details.ts';
import { isUuid, nameByKey, type Named, nameRecords } from './records.ts';
import { nounFor, otherActor, sentenceOf } from './sentences.ts';

export interface AuditEntry {
  id: string;
  at: Instant;
  type: string;
  title: string;
  /** With no id when no user did it. */
  person: { id: string | null; name: string };
  record: Named & { id: string; type: string };
  /** Whose record it is, unless it is the client. */
  client: Named | null;
  details: AuditDetail[];
}

function idsIn({ recordId, actorId, clientId, data }: Event): string[] {
  const quoted = JSON.stringify(data).match(/[\da-f-]{36}/g) ?? [];
  return [recordId, actorId ?? '', clientId ?? '', ...quoted].filter(isUuid);
}

function entryView(event: Event, names: Map<string, Named>): AuditEntry {
  const { type, recordType, recordId, actorId, clientId } = event;
  // A calendar event may have been made private since, and its title is all that its data holds.
  const data = isFields(event.data) && recordType !== 'event' ? event.data : {};
  const stored = [data.number, data.name, data.email].find((value) => typeof value === 'string');
  const { name, url } = names.get(recordId) ?? nameByKey(recordType, recordId, stored);
  return {
    id: String(event.id),
    at: event.occurredAt.toISOString(),
    type,
    title: sentenceOf(type),
    person: { id: actorId, name: (actorId && names.get(actorId)?.name) ?? otherActor(type) },
    record: { id: recordId, type: recordType, name: name || nounFor(recordType), url },
    client: (clientId && clientId !== recordId && names.get(clientId)) || null,
    details: detailsOf(type, data, names, name),
  };
}

export async function entryViews(ctx: Context, events: Event[]): Promise<AuditEntry[]> {
  const names = await nameRecords(ctx, [...new Set(events.flatMap(idsIn))]);
  return events.map((event) => entryView(event, names));
}
