import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import {
  type Category,
  type EmailField,
  type EmailWording,
  fieldsOf,
} from '#shared/features/email-templates.ts';
import { escapeHtml, htmlToText } from '#shared/mail-html.ts';
import { nameFields, replaceFields } from '#shared/merge-fields.ts';
import { LINK_PLACEHOLDER } from '../mail/queue-email.ts';
import { getAgency } from '../settings/agency.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { cleanBody, rewriteLines } from './formatted-body.ts';

export type EmailValues = Partial<Record<EmailField, string | null>>;

export interface FilledEmail {
  subject: string;
  /** Plain text, always. */
  body: string;
  html: string | null;
}

const MAX_SUBJECT_LENGTH = 250;
const FIELD_IN_ADDRESS = /<a [^>]*(\{\{|%7B%7B)/i;
/** A title, or the "Ma." of "Ma. Luisa", needs the next word with it. */
const LEADS_ON = /^(\p{L}+\.|mr|mrs|ms|dr|atty|engr|ma)$/iu;

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** "Santos, Ana" and companies keep their whole name. */
function firstName({ name, kind }: { name: string; kind: string }): string {
  if (kind === 'company' || name.includes(',')) return name;
  const words = oneLine(name).split(' ');
  const last = words.findIndex((word) => !LEADS_ON.test(word));
  return last < 0 ? name : words.slice(0, last + 1).join(' ');
}

export function clientValues(client: { name: string; kind: string; company: string | null }): EmailValues {
  return { 'client.first': firstName(client), 'client.name': client.name, 'client.company': client.company };
}

export async function agencyValues(ctx: Context): Promise<EmailValues> {
  const { name, phone, email, website, paymentInstructions } = await getAgency(ctx);
  return {
    'agency.name': name,
    'agency.phone': phone,
    'agency.email': email,
    'agency.website': website,
    'invoice.instructions': paymentInstructions,
  };
}

/** Someone who has left signs nothing. */
export async function agentValues(ctx: Context, id: string | null): Promise<EmailValues> {
  const agent = id && (await ctx.db.user.findFirst({ where: { id, deactivatedAt: null }, ...PERSON_REF }));
  return { 'agent.name': agent ? personRef(agent).name : null };
}

/** Its subject is one line, and a value is always text. A line of the body whose field is empty is left out. */
export function fillEmail(wording: EmailWording, values: EmailValues): FilledEmail & { empty: EmailField[] } {
  const empty = new Set<EmailField>();
  const known = new Map(Object.entries(values));

  function fill(
    text: string,
    written = (value: string): string => value,
  ): { text: string; isWhole: boolean } {
    let isWhole = true;
    const filled = replaceFields(text, (name, typed) => {
      if (!known.has(name)) return typed;
      const value = known.get(name)?.trim().replace(/\r\n?/g, '\n');
      if (!value) {
        empty.add(name as EmailField);
        isWhole = false;
        return '';
      }
      // The outbox would put a secret link in its place.
      return written(name === 'contract.link' ? value : value.replaceAll(LINK_PLACEHOLDER, '{{ link }}'));
    });
    return { text: filled, isWhole };
  }

  const subject = oneLine(fill(wording.subject).text).slice(0, MAX_SUBJECT_LENGTH).toWellFormed();
  if (wording.isHtml) {
    const html = rewriteLines(wording.body, (line) => {
      const { text, isWhole } = fill(line, (value) => escapeHtml(value).replaceAll('\n', '<br>'));
      return isWhole ? text : null;
    });
    return { subject, body: htmlToText(html), html, empty: [...empty] };
  }
  const lines = wording.body.split(/\r?\n/).map((line) => fill(line));
  const body = lines.flatMap(({ text, isWhole }) => (isWhole ? text : [])).join('\n');
  return { subject, body: body.replace(/\n{3,}/g, '\n\n').trim(), html: null, empty: [...empty] };
}

/** Names what looks like a merge field and is none in this category. Null when all is well. */
export function describeUnknownFields(category: Category, text: string): string | null {
  const fields: string[] = fieldsOf(category);
  const unknown = new Set<string>();
  replaceFields(text, (name, typed) => {
    if (!fields.includes(name)) unknown.add(typed);
    return '';
  });
  if (unknown.size === 0) return null;
  const verdict = unknown.size > 1 ? 'are not merge fields' : 'is not a merge field';
  return `${nameFields([...unknown])} ${verdict} of this kind of email.`;
}

/** The wording as it is stored, once its merge fields are known to be sound. */
export function checkedWording(
  category: Category,
  { subject, body, isHtml = false }: EmailWording,
): Required<EmailWording> {
  const wording = { subject, body: isHtml ? cleanBody(body) : body, isHtml };
  if (isHtml && !htmlToText(wording.body)) throw invalidField('body', 'Required');
  if (isHtml && FIELD_IN_ADDRESS.test(wording.body))
    throw invalidField('body', 'A merge field cannot be part of a link’s address. Put it in the text.');
  for (const part of ['subject', 'body'] as const) {
    const problem = describeUnknownFields(category, wording[part]);
    if (problem) throw invalidField(part, problem);
  }
  if (/contract\.link/i.test(wording.subject))
    throw invalidField('subject', 'Put the signing link in the message, not in the subject.');
  return wording;
}
