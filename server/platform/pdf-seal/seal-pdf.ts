import { createPrivateKey, webcrypto, X509Certificate } from 'node:crypto';
import type { SealKey } from './make-key.ts';

const ALGORITHM = 'RSASSA-PKCS1-v1_5';

interface Sealing {
  reason: string;
  at: Date;
  /** A text file to carry inside, under the seal. */
  attachment: { name: string; text: string };
}

/** Adds a PAdES signature over the whole file. */
export async function sealPdf(
  bytes: Buffer,
  key: SealKey,
  { reason, at, attachment }: Sealing,
): Promise<Buffer> {
  // Loaded only here, since most processes never seal anything.
  const { CryptoKeySigner, PDF } = await import('@libpdf/core');
  const privateKey = await webcrypto.subtle.importKey(
    'pkcs8',
    createPrivateKey(key.privateKey).export({ type: 'pkcs8', format: 'der' }),
    { name: ALGORITHM, hash: 'SHA-256' },
    false,
    ['sign'],
  );
  const certificate = new Uint8Array(new X509Certificate(key.certificate).raw);
  const signer = new CryptoKeySigner(privateKey, certificate, 'RSA', ALGORITHM);

  const pdf = await PDF.load(new Uint8Array(bytes));
  pdf.addAttachment(attachment.name, new TextEncoder().encode(attachment.text), { mimeType: 'text/plain' });
  const sealed = await (await PDF.load(await pdf.save())).sign({ signer, reason, signingTime: at });
  return Buffer.from(sealed.bytes);
}
