// Wide enough to catch a mistyped brace, which would otherwise reach the client.
const ATTEMPT = /\{\{{1,9}[^{}\n]{0,60}\}{0,9}|\{ ?[a-z]{1,20}\.[a-z]{1,20} ?\}{1,9}/gi;
const FIELD = /^\{\{\s*([\w.]+)\s*\}\}$/;
const MAX_NAMED = 8;

/** One pass, so that a value is never read as a field. `name` is empty where the braces are mistyped. */
export function replaceFields(text: string, valueOf: (name: string, typed: string) => string): string {
  return text.replace(ATTEMPT, (typed) => valueOf(FIELD.exec(typed)?.[1]?.toLowerCase() ?? '', typed));
}

export function nameFields(items: string[]): string {
  const more = items.length > MAX_NAMED ? [`${items.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, MAX_NAMED), ...more]);
}
