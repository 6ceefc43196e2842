/** A heading's `#anchor`, by GitHub's rule, so that one link works both there and in the app. */
export function headingAnchor(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number} _-]/gu, '')
    .replaceAll(' ', '-');
}

export interface ManualLink {
  /** Null for a heading of the same page. */
  page: string | null;
  /** With its `#`, or empty. */
  hash: string;
}

/** Reads `quotes.md`, `quotes.md#options` or `#options`. Null for a link that leaves the manual. */
export function readManualLink(href: string): ManualLink | null {
  const match = /^(?:([a-z\d-]+)\.md)?(#.*)?$/.exec(href);
  return match && href ? { page: match[1] ?? null, hash: match[2] ?? '' } : null;
}
