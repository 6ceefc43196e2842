import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { AppError } from '../errors.ts';

const SAMPLE_BYTES = 1024 * 1024;

// What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write. The first wins a tie.
const LEGACY_ENCODINGS = ['windows-1252', 'macintosh', 'cp850'] as const;

// Accents and marks in the places where names and notes really have them.
const NATURAL =
  /[a-zA-Z]ñ[aeiou]|[A-Z]Ñ[AEIOU]|[a-zA-Z][áéíóúü](?![A-Z])|[a-zA-Z]’(?:[A-Z]|(?:s|t|d|m|ll|re|ve)?\b(?![a-z]))|[A-Z][ÁÉÍÓÚ][A-Z]/g;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, 'an old Excel file (.xls) or a workbook with a password'],
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'a picture'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)/i, 'a web page or XML'],
  [/^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"/, 'JSON'],
];

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function wideEncoding(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zeros = (side: number): number => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) > start.length / 4 && zeros(0) < start.length / 20) return 'utf-16le';
  if (zeros(0) > start.length / 4 && zeros(1) < start.length / 20) return 'utf-16be';
  return null;
}

function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf-8');
  const firstAccent = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, firstAccent - 1), firstAccent + SAMPLE_BYTES);

  // Two exports pasted together: UTF-8 in some lines, Windows-1252 in others.
  if (count(sample.toString(), /[^\p{ASCII}\ufffd]/gu) * 4 >= count(sample.toString(), /\ufffd/g)) {
    return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
      const runBytes = Buffer.from(run, 'latin1');
      return iconv.decode(runBytes, isUtf8(runBytes) ? 'utf-8' : 'windows-1252');
    });
  }

  const scores = LEGACY_ENCODINGS.map((encoding) => count(iconv.decode(sample, encoding), NATURAL));
  return iconv.decode(bytes, LEGACY_ENCODINGS[scores.indexOf(Math.max(...scores))] ?? 'windows-1252');
}

/** The text of a file in any usual encoding. A file that is not text is refused by name. */
export function decodeText(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 200);
  const other = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (other) throw new AppError('UNREADABLE_FILE', { what: other[1] });

  const wide = wideEncoding(bytes);
  const text = wide ? iconv.decode(bytes, wide) : decodeNarrow(bytes);
  const opening = text.slice(0, 2000);
  if (count(opening, /[^\P{Cc}\s\0]/gu) > 4 + opening.length / 25) {
    throw new AppError('UNREADABLE_FILE', { what: 'neither text nor a workbook' });
  }
  return text;
}

/** `NiÃ±a` → `Niña`: UTF-8 that a spreadsheet once opened as Windows-1252 and saved again. */
function repairMojibake(text: string): string {
  if (!/[ÃÂ]\P{ASCII}|â[€‚]/u.test(text)) return text;
  const bytes = iconv.encode(text, 'windows-1252');
  return isUtf8(bytes) && iconv.decode(bytes, 'windows-1252') === text ? bytes.toString() : text;
}

/** A cell without what nobody can see: padding, control characters, odd spaces and split accents. */
export function cleanCell(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return (
    repairMojibake(cell)
      // oxlint-disable-next-line no-control-regex
      .replace(/\x1b\[[\d;]*m/g, '')
      .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
      .replace(/[\u00a0\u2007\u202f]/g, ' ')
      .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\p{Surrogate}]/gu, '')
      .normalize('NFC')
      .trim()
  );
}
