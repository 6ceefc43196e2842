// What a spreadsheet would run as a formula, or turn into a number that has lost digits.
// Text that already looks guarded is guarded again, so that it too comes back unchanged.
const AT_RISK = /^'*(?:\s*[=+\-@]|[\t\r]|0\d+$|\d{12,}$)/;

/** A leading apostrophe keeps a CSV cell as text in a spreadsheet. */
export function guardText(cell: string): string {
  return AT_RISK.test(cell) ? `'${cell}` : cell;
}

/** Takes off our guard, or the `="0917…"` that other programs write for the same reason. */
export function unguardText(cell: string): string {
  if (cell.startsWith("'") && AT_RISK.test(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
