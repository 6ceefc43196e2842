import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { codeOf, StartupError } from '../errors.ts';
import { sha256 } from '../tokens.ts';
import { shelfOf, type Storage } from './storage.ts';

export interface Bucket {
  endpoint: string;
  name: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** The data folder's own layout, so that a plain copy moves files between the two. */
const PREFIX = 'files/';
const OURS = /^files\/([\da-f]{2})\/(\1[\da-f-]{34})$/;
const RETRY_PAUSES_MS = [200, 1000];
const LIMITS = { timeoutMs: 60_000, startTimeoutMs: 10_000, pageSize: 1000 };

type Xml = Parameters<typeof DomUtils.getElementsByTagName>[1];

const parseXml = (bytes: Buffer): Xml => parseDocument(bytes.toString(), { xmlMode: true });
const textOf = (tag: string, xml: Xml): string =>
  DomUtils.textContent(DomUtils.getElementsByTagName(tag, xml));

/** The server's own refusal. `code` is S3's name for it, such as `NoSuchKey`. */
class BucketError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, body: Buffer) {
    const code = /^\w{1,60}$/.exec(textOf('Code', parseXml(body)))?.[0] ?? `status ${status}`;
    super(`The S3 server answered ${code}.`);
    this.status = status;
    this.code = code;
  }
}

/** The time limit covers the retries and the reply's body. A redirect is a refusal, and is never followed. */
async function call(
  bucket: Bucket,
  timeoutMs: number,
  method: string,
  path: string,
  body?: Uint8Array,
): Promise<Buffer> {
  const { endpoint, name, ...credentials } = bucket;
  const url = `${endpoint}/${name}${path}`;
  const signal = AbortSignal.timeout(timeoutMs);
  const signed = { 'x-amz-content-sha256': sha256(body ?? '') };
  const { headers } = await new AwsV4Signer({
    ...credentials,
    service: 's3',
    method,
    url,
    headers: signed,
  }).sign();

  for (let attempt = 0; ; attempt += 1) {
    try {
      const response = await fetch(url, {
        method,
        headers,
        body: body as Uint8Array<ArrayBuffer> | undefined,
        signal,
        redirect: 'manual',
      });
      const reply = Buffer.from(await response.arrayBuffer());
      if (response.ok) return reply;
      throw new BucketError(response.status, reply);
    } catch (error) {
      const wait = RETRY_PAUSES_MS[attempt];
      const isFinal =
        signal.aborted || (error instanceof BucketError && error.status < 500 && error.status !== 429);
      if (isFinal || wait === undefined) throw error;
      await pause(wait);
    }
  }
}

function listing(size: number, token = ''): string {
  const next = token && `&continuation-token=${encodeURIComponent(token)}`;
  return `?list-type=2&prefix=${encodeURIComponent(PREFIX)}&max-keys=${size}${next}`;
}

function whyUnusable(error: unknown, { endpoint, name }: Bucket): string {
  const server = `The S3 server at ${new URL(endpoint).host}`;
  if (!(error instanceof BucketError)) {
    const cause = (error instanceof Error && codeOf(error.cause)) || 'no answer';
    return `${server} cannot be reached (${cause}): check S3_ENDPOINT.`;
  }
  if (error.code === 'NoSuchBucket') return `${server} has no bucket ${name}: make it, or correct S3_BUCKET.`;
  if (error.code === 'RequestTimeTooSkewed') return `${server} keeps another time: set this machine’s clock.`;
  if (error.status === 403)
    return `${server} refused the key (${error.code}): check S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY and the key’s rights to ${name}.`;
  return `${server} answered ${error.code}: check S3_ENDPOINT and S3_REGION.`;
}

/** An S3-compatible bucket, addressed by path. One that cannot be listed stops the start. */
export async function openBucket(bucket: Bucket, limits: Partial<typeof LIMITS> = {}): Promise<Storage> {
  const { timeoutMs, startTimeoutMs, pageSize } = { ...LIMITS, ...limits };
  const send = (method: string, key: string, body?: Uint8Array): Promise<Buffer> =>
    call(bucket, timeoutMs, method, `/${PREFIX}${shelfOf(key)}/${key}`, body);
  const nullIfMissing = (error: unknown): null => {
    if (codeOf(error) === 'NoSuchKey') return null;
    throw error;
  };

  const first = await call(bucket, startTimeoutMs, 'GET', listing(1)).catch((error: unknown) => {
    throw new StartupError(whyUnusable(error, bucket));
  });
  if (!first.includes('ListBucketResult'))
    throw new StartupError(
      `The server at ${new URL(bucket.endpoint).host} does not speak S3: check S3_ENDPOINT.`,
    );

  return {
    async put(key, bytes) {
      await send('PUT', key, bytes);
    },

    get: async (key) => send('GET', key).catch(nullIfMissing),

    async delete(key) {
      await send('DELETE', key).catch(nullIfMissing);
    },

    async *list() {
      let token = '';
      do {
        const page = parseXml(await call(bucket, timeoutMs, 'GET', listing(pageSize, token)));
        yield DomUtils.getElementsByTagName('Contents', page).flatMap((entry) => {
          const key = OURS.exec(textOf('Key', entry))?.[2];
          return key ? { key, writtenAt: new Date(textOf('LastModified', entry)) } : [];
        });
        token = textOf('IsTruncated', page) === 'true' ? textOf('NextContinuationToken', page) : '';
      } while (token);
    },
  };
}
