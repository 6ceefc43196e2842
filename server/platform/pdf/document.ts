/** A PDF as plain data. Every string is drawn as it stands: nothing in it is markup. */
export interface PdfDocument {
  /** What a PDF reader calls it, and what stands at the foot of each page. */
  title: string;
  letterhead: Letterhead;
  createdAt: Date;
  /** Drawn faintly across every page, such as `TEST`. */
  watermark?: string | null;
  blocks: Blocks;
}

export interface Letterhead {
  name: string;
  details: string[];
  /** PNG, JPEG or WebP. One that cannot be read is left out. */
  logo: Uint8Array | null;
}

/** A fact with no value is left out. */
export type Fact = readonly [label: string, value: string | null | undefined];

export interface Party {
  role: string;
  name: string;
  details?: (string | null | undefined)[];
}

export interface Column {
  heading: string;
  /** In points, of which the page has 499. Columns without one share what is left. */
  width?: number;
  align?: 'right';
}

export type Cell = string | { text: string; detail?: string | null };

export type Block =
  /** `mark` is the record's state, in red unless it is good news. */
  | {
      type: 'title';
      text: string;
      subtitle?: string | null;
      mark?: string | null;
      isGoodNews?: boolean;
      facts?: Fact[];
    }
  | { type: 'parties'; parties: Party[] }
  | { type: 'heading'; text: string; aside?: string | null; newPage?: boolean }
  | { type: 'paragraph'; text: string; quiet?: boolean }
  /** One list, or several side by side. Empty ones are left out. */
  | { type: 'bullets'; lists: { heading?: string; items: string[] }[] }
  | { type: 'facts'; facts: Fact[] }
  | { type: 'table'; columns: Column[]; rows: Cell[][] }
  /** The last row stands out. */
  | { type: 'totals'; rows: Fact[] }
  /** A shaded box. */
  | { type: 'note'; heading?: string; text: string }
  /** Without an image, the name is written large on the line. */
  | { type: 'signature'; name: string; image?: Uint8Array | null; details?: string[] };

/** Empty entries are skipped, so that `terms && { … }` can stand in the list. */
export type Blocks = (Block | false | null | undefined | '')[];
