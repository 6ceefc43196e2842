import type { Client, User } from '#server/platform/generated/client.ts';
import { type Birthday, dateToDay, formatDay } from '#shared/days.ts';
import { MERGE_FIELDS, type MergeField, type MergeInput, type Side } from '#shared/features/merge.ts';
import { fold, fullName, plural } from '#shared/text.ts';

export type Candidate = Client & { owner: Pick<User, 'firstName' | 'lastName' | 'email'> | null };
export type Pair = Record<Side, Candidate>;

/** Columns that go with a picked field. */
const COMPANIONS: Partial<Record<MergeField, keyof Client>> = {
  marketingConsent: 'consentChangedAt',
  followUpDate: 'followUpNote',
};

const asLabel = (value: string): string => value.charAt(0).toUpperCase() + value.slice(1).replace('_', ' ');

/** As a person reads it. Null when it is empty. */
function shown(client: Candidate, field: MergeField): string | null {
  switch (field) {
    case 'kind':
    case 'status':
    case 'hotness':
      return asLabel(client[field]);
    case 'marketingConsent':
      return client.marketingConsent === 'not_asked' ? null : asLabel(client.marketingConsent);
    case 'ownerId':
      return client.owner && fullName(client.owner);
    case 'birthday':
      return client.birthday && formatDay(client.birthday as Birthday);
    case 'followUpDate': {
      const day = client.followUpDate && formatDay(dateToDay(client.followUpDate));
      return [day, client.followUpNote].filter(Boolean).join(': ') || null;
    }
    case 'paymentTermsDays':
      return client.paymentTermsDays === null ? null : plural(client.paymentTermsDays, 'day');
    default:
      return client[field] || null;
  }
}

export interface FieldChoice extends Record<Side, string | null> {
  field: MergeField;
  pick: Side;
  /** An opt-out, which no pick overrides. */
  fixed: boolean;
}

function suggested({ keep, merge }: Pair, field: MergeField): Side {
  if (field === 'status' && keep.status === 'lead' && merge.status === 'active') return 'merge';
  // The same birthday, with its year.
  if (field === 'birthday' && keep.birthday === `-${merge.birthday?.slice(4)}`) return 'merge';
  return shown(keep, field) === null && shown(merge, field) !== null ? 'merge' : 'keep';
}

export function chooseFields(pair: Pair, picks: MergeInput['picks'] = {}): FieldChoice[] {
  const optedOut = (['keep', 'merge'] as const).find((side) => pair[side].marketingConsent === 'opted_out');
  return (Object.keys(MERGE_FIELDS) as MergeField[]).map((field) => {
    const forced = field === 'marketingConsent' ? optedOut : undefined;
    return {
      field,
      keep: shown(pair.keep, field),
      merge: shown(pair.merge, field),
      pick: forced ?? picks[field] ?? suggested(pair, field),
      fixed: forced !== undefined,
    };
  });
}

export function unitedTags({ keep, merge }: Pair): string[] {
  const known = new Set(keep.tags.map(fold));
  return [...keep.tags, ...merge.tags.filter((tag) => !known.has(fold(tag)))];
}

/** The columns that the kept client takes from the other. */
export function takenColumns({ merge }: Pair, choices: FieldChoice[]): Partial<Client> {
  const columns = choices.flatMap(({ field, pick }) =>
    pick === 'merge' ? [field, COMPANIONS[field] ?? field] : [],
  );
  return Object.fromEntries(columns.map((column) => [column, merge[column]]));
}

/** A line for each value that was not picked, such as `Email: ana@example.com`. */
export function lostValues(choices: FieldChoice[]): string[] {
  return choices.flatMap((choice) => {
    const lost = choice[choice.pick === 'keep' ? 'merge' : 'keep'];
    return lost === null || choice.keep === choice.merge ? [] : [`${MERGE_FIELDS[choice.field]}: ${lost}`];
  });
}
