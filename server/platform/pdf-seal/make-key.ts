import { generateKeyPair, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS } from '#shared/days.ts';

/** Both in PEM. */
export interface SealKey {
  certificate: string;
  privateKey: string;
}

const VALID_DAYS = 50 * 365;
const MAX_NAME_LENGTH = 50;

/** A new key with a self-signed certificate in the agency's name. */
export async function makeSealKey(agency: string, now: Date): Promise<SealKey> {
  const { pki, md } = (await import('node-forge')).default;
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

  // A certificate's name is a PrintableString, which has few characters and no accents.
  const plain = agency
    .normalize('NFD')
    .replaceAll('&', 'and')
    .replace(/[^A-Za-z\d '(),./-]/g, '');
  const name = [{ name: 'commonName', value: `${plain.slice(0, MAX_NAME_LENGTH).trim() || 'Lakbay'} seal` }];

  const certificate = pki.createCertificate();
  certificate.publicKey = pki.publicKeyFromPem(publicKey);
  certificate.serialNumber = `01${randomBytes(15).toString('hex')}`;
  certificate.validity.notBefore = new Date(now.getTime() - DAY_MS);
  certificate.validity.notAfter = new Date(now.getTime() + VALID_DAYS * DAY_MS);
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([{ name: 'keyUsage', digitalSignature: true, nonRepudiation: true }]);
  certificate.sign(pki.privateKeyFromPem(privateKey), md.sha256.create());
  return { certificate: pki.certificateToPem(certificate), privateKey };
}
