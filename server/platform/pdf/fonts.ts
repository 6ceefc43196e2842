import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { ContentText } from 'pdfmake/interfaces.js';

const require = createRequire(import.meta.url);

function family(
  normal: string,
  bold = normal,
): Record<'normal' | 'bold' | 'italics' | 'bolditalics', string> {
  return { normal, bold, italics: normal, bolditalics: bold };
}

export const FONTS = {
  sans: family(
    require.resolve('@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf'),
    require.resolve('@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf'),
  ),
  chinese: family(require.resolve('@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf')),
  korean: family(require.resolve('@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf')),
};
type FontName = keyof typeof FONTS;

const STAND_IN = '\ufffd';
const INVISIBLE = /(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]|\p{Emoji_Presentation}/gu;

const opened = new Map<FontName, Font>();

function hasGlyph(name: FontName, character: string): boolean {
  const font = opened.get(name) ?? (create(readFileSync(FONTS[name].normal)) as Font);
  opened.set(name, font);
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** The large fonts are opened only by a character that the first one lacks. */
function fontFor(character: string): FontName | undefined {
  if (character <= '~') return 'sans';
  const order: FontName[] = /\p{Script=Hangul}/u.test(character) ? ['korean'] : ['sans', 'chinese', 'korean'];
  return order.find((name) => hasGlyph(name, character));
}

/** pdfmake would measure the rest of an endless word again for every line that it fills. */
function withBreakableWords(text: string): ContentText[] {
  return text
    .split(/(\S{120,})/)
    .map((part, index): ContentText => ({ text: part, ...(index % 2 === 1 && { wordBreak: 'break-all' }) }))
    .filter((part) => part.text);
}

/** Splits text wherever the font must change. Emoji are dropped, and a letter that no font has becomes �. */
export function runs(text: string): ContentText[] {
  const plain = text
    .normalize('NFC')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(INVISIBLE, '');
  const found: { text: string; font: FontName }[] = [];
  for (const character of plain) {
    const font = fontFor(character);
    if (!font && /\p{Extended_Pictographic}/u.test(character)) continue;
    const run = font ? { text: character, font } : { text: STAND_IN, font: 'sans' as const };
    const last = found.at(-1);
    if (last?.font === run.font) last.text += run.text;
    else found.push(run);
  }
  return found.flatMap((run) => (run.font === 'sans' ? withBreakableWords(run.text) : run));
}
