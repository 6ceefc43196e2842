import type { ImportField } from '#shared/features/imports.ts';
import { fold } from '#shared/text.ts';

const PERSON =
  '(?:(?:client|customer|contact|guest|passenger|pax|travell?er|lead|member|account|primary|principal)s? )*';
const PLACE =
  '(?:(?:home|business|work|office|other|billing|mailing|postal|permanent|present|current|complete|full) )?';

// A note is plain text that every colleague can read, so these never go there unasked.
const SENSITIVE =
  /\b(passport|pasaporte|ppt|pp (no|num|number)|password|pin|cvv|cvc|(credit|debit) card|(card|visa|bank account) (no|num|number))\b/;

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** The first that matches decides. Headings are matched in lower case, without accents, digits or marks. */
const PATTERNS: [RegExp, ImportField][] = [
  [
    /^(e ?mail|phone|address|website|relation|event|im|organization) (label|type)$|^e ?mail display name$/,
    'skip',
  ],
  [
    whole(
      '|no|num|row|original row|rejected because|item|s n|index|unnamed|photo|avatar|file as|initials|priority|private|sensitivity',
    ),
    'skip',
  ],
  [/\b(id|uuid|yomi|phonetic)\b|^(created?|updated|modified|last modified)\b|^(first|last) seen$/, 'skip'],
  [
    /\b(fax|pager|telex|assistant|manager|spouse|emergency|owner|agent|referred|opt|consent|status|verified|domain|bounced?|sent|opened|ip|web|url|place|size|title|department|nick ?name)\b/,
    'extra',
  ],
  [
    whole(`${PERSON}(first ?name|given ?names?|first|given|f ?name|forename|unang pangalan|nombre)`),
    'firstName',
  ],
  [whole(`${PERSON}(middle( ?name| initial)?|m ?i|m ?name|additional name|gitnang pangalan)`), 'middleName'],
  [whole(`${PERSON}(last ?name|sur ?name|family ?name|last|l ?name|apelyido|apellidos?)`), 'lastName'],
  [whole('(name )?(suffix|extension)|ext name'), 'suffix'],
  [/\be ?mails?\b|^(e ?add|mail|gmail|correo)$/, 'email'],
  [
    /\b((tele|cell?|mobile)?phones?|mobile|cell?|cellular|cp|tel|telepono|selpon|numero|landline|viber|whats ?app|mob|contact (no|nos|num|numbers?))\b|^number$/,
    'phone',
  ],
  [whole('birth ?year|year of birth'), 'birthYear'],
  [whole('birth ?month|month of birth'), 'birthMonth'],
  [whole('day of birth'), 'birthDay'],
  [/\b(birth ?(day|date)s?|date of birth|d ?o ?b|b ?day|b ?date|born|kaarawan|kapanganakan)\b/, 'birthday'],
  [
    whole(
      `${PERSON}(name of |associated |pangalan ng )?(company|organi[sz]ation|org|business|employer|firm|corporation|k[ou]mpanya|negosyo|office)( name| or organi[sz]ation| organi[sz]ation)?`,
    ),
    'company',
  ],
  [
    whole(
      `${PERSON}(full ?|complete |display |buong )?(names?|pangalan)( of ${PERSON}\\w+| ng \\w+| (last|first|surname) .*)?|clients?|customers?|guests?|passengers?|travell?ers?|kliyente|contact person|(last ?name|surname) (first|given) ?name.*`,
    ),
    'name',
  ],
  [
    whole(
      `${PERSON}(company )?${PLACE}(address|addr|tirahan|(address )?(formatted|street( address)?|line|extended address|p ?o box|barangay|brgy|city( municipality)?|town|municipality|lungsod|province|lalawigan|state( region| province)?|region|county|zip( ?code)?|post(al)? ?code|country( region)?))`,
    ),
    'address',
  ],
  [whole('tags?|labels?|groups?|group membership|categor(y|ies)'), 'tags'],
  [whole('notes?|remarks?|comments?|background|description|memo|tala|puna'), 'notes'],
];

export function words(heading: string): string {
  const spaced = heading
    .slice(0, 200)
    .replace(/\(.*?\)|['’]s\b/gi, ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/(?<=\w\s*)#/, ' no');
  return fold(spaced)
    .replace(/[^\p{L}]+|\bvalue\b/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

export function isSensitive(heading: string): boolean {
  const text = words(heading);
  return SENSITIVE.test(text) && !/\bname\b/.test(text);
}

/** What a heading names, or null when it is not one that we know. */
export function fieldForHeading(heading: string): ImportField | null {
  if (isSensitive(heading)) return 'skip';
  const text = words(heading).replace(/ (as )?(in|on|per) (the )?passport$/, '');
  return PATTERNS.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** For finding the header: only a heading that names a part of a client counts. */
export function recogniseHeading(heading: string): ImportField | null {
  const field = fieldForHeading(heading);
  return field === 'skip' || field === 'extra' ? null : field;
}

/** The first that matches ranks a column, when several offer a phone or an email. */
const RANKS: [RegExp, number][] = [
  [/\b(alt|alternate|alternative|secondary|other)\b/, 3],
  [/\b(mobile|mob|cell?|cell?phone|cellular|cp|selpon|primary)\b/, 0],
  [/\bhome\b/, 2],
];

/** Lower comes first, wherever the column stands: "Email 1" before "Email 2", and an unknown heading last. */
export function preference(heading: string): number {
  const text = words(heading);
  const rank = fieldForHeading(heading) ? (RANKS.find(([pattern]) => pattern.test(text))?.[1] ?? 1) : 4;
  return rank * 10 + Number(/\d/.exec(heading)?.[0] ?? 1);
}

/** Which of a row's addresses this column is a part of. */
export function addressGroup(heading: string): string {
  return (
    /^address \d+(?= -)|home|business|work|office|company|other|billing|permanent/.exec(fold(heading))?.[0] ??
    ''
  );
}
