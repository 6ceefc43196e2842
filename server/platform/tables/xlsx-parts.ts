import { Parser } from 'htmlparser2';
import yauzl from 'yauzl';
import { checkUnpackedSize } from './limits.ts';

export type Attributes = Record<string, string | undefined>;

/** Tag names come without their namespace prefix. `close` gets the text since the last tag opened. */
interface Visitor {
  open?: (tag: string, attributes: Attributes) => void;
  close?: (tag: string, text: string) => void;
}

export interface Parts {
  has: (path: string) => boolean;
  /** Streams one XML part through a visitor. A missing part is visited as if empty. */
  visit: (path: string, visitor: Visitor) => Promise<void>;
}

const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** Opens the zip that a workbook is. No part can unpack to more than the size it declares. */
export async function openParts(bytes: Buffer): Promise<Parts> {
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
  const entries = new Map<string, yauzl.Entry>();
  let declared = 0;
  for await (const entry of zip.eachEntry()) {
    declared += entry.uncompressedSize;
    checkUnpackedSize(declared);
    entries.set(entry.fileName.toLowerCase(), entry);
  }

  let unpacked = 0;
  async function visit(path: string, { open, close }: Visitor): Promise<void> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    unpacked += entry.uncompressedSize;
    checkUnpackedSize(unpacked);

    let text = '';
    const parser = new Parser(
      {
        onopentag(tag, attributes) {
          text = '';
          open?.(localName(tag), attributes);
        },
        ontext: (piece) => (text += piece),
        onclosetag: (tag) => close?.(localName(tag), text),
      },
      { xmlMode: true },
    );
    const stream = await zip.openReadStreamPromise(entry);
    const decoder = new TextDecoder();
    for await (const chunk of stream) parser.write(decoder.decode(chunk as Buffer, { stream: true }));
    parser.end();
  }

  return { has: (path) => entries.has(path.toLowerCase()), visit };
}
