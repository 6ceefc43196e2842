import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export interface Property {
  name: string;
  /** Everything between the name and the value, in upper case: `;TYPE=CELL;PREF`. */
  parameters: string;
  /** Decoded, but still with its backslash escapes. */
  value: string;
}

const PROPERTY = /^\s*(?:[\w-]+\.)?([\w-]+)((?:;(?:"[^"]*"|[^:"]){0,500})?):/;
const QUOTED_PRINTABLE = /^[^:]*QUOTED-PRINTABLE/i;

/** Whole lines: folded ones joined again, in both the ways that vCard folds them. */
function* unfold(text: string): Generator<string> {
  let pieces: string[] = [];
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    const last = pieces.at(-1);
    if (
      last?.trimEnd().endsWith('=') &&
      QUOTED_PRINTABLE.test(pieces[0] ?? '') &&
      !/^END:VCARD/i.test(line)
    ) {
      pieces.splice(-1, 1, last.trimEnd().slice(0, -1), line);
    } else if (last && /^[ \t]/.test(line) && !/^\s*(BEGIN|END):VCARD/i.test(line)) {
      pieces.push(line.slice(1));
    } else {
      yield pieces.join('');
      pieces = [line];
    }
  }
  yield pieces.join('');
}

function decodeQuotedPrintable(value: string, parameters: string): string {
  const charset = /CHARSET=([\w-]+)/.exec(parameters)?.[1] ?? '';
  const octets = Buffer.from(value)
    .toString('latin1')
    .replace(/=([\dA-F]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const bytes = Buffer.from(octets, 'latin1');
  const guess = isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  // Android cuts long values in the middle of a character.
  return iconv.decode(bytes, iconv.encodingExists(charset) ? charset : guess).replace(/\ufffd$/, '');
}

/** The properties of each card. A card whose end is missing ends where the next begins. */
export function* cardsIn(text: string): Generator<Property[]> {
  let card: Property[] | null = null;
  for (const line of unfold(text)) {
    const [head, typedName = '', typedParameters = ''] = PROPERTY.exec(line) ?? [];
    if (!head) continue;
    const [name, parameters, value] = [
      typedName.toUpperCase(),
      typedParameters.toUpperCase(),
      line.slice(head.length),
    ];
    if (name === 'BEGIN' || name === 'END') {
      if (card) yield card;
      card = name === 'BEGIN' ? [] : null;
    } else if (!/ENCODING=B\b|BASE64/.test(parameters)) {
      const quoted = parameters.includes('QUOTED-PRINTABLE');
      card?.push({ name, parameters, value: quoted ? decodeQuotedPrintable(value, parameters) : value });
    }
  }
  if (card) yield card;
}
