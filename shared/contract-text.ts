export interface Passage {
  isHeading: boolean;
  text: string;
}

export function isHeading(line: string): boolean {
  return line.startsWith('# ');
}

/** A contract is plain text. A line that starts with `# ` is a heading, and a blank line ends a paragraph. */
export function passagesOf(body: string): Passage[] {
  const passages: Passage[] = [];
  let paragraph: Passage | undefined;
  for (const line of body.split('\n')) {
    if (isHeading(line)) passages.push({ isHeading: true, text: line.slice(2) });
    if (isHeading(line) || !line.trim()) paragraph = undefined;
    else if (paragraph) paragraph.text += `\n${line}`;
    else passages.push((paragraph = { isHeading: false, text: line }));
  }
  return passages;
}
