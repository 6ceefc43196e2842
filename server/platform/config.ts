import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { apiKey, baseUrl } from '#shared/features/assistant.ts';
import { botToken, senderName } from '#shared/features/channels.ts';
import { readMailbox } from '#shared/features/mail.ts';
import { newPassword } from '#shared/features/users.ts';
import { email } from '#shared/fields.ts';
import { StartupError } from './errors.ts';
import { PACKAGE_ROOT } from './paths.ts';

const MIN_KEY_LENGTH = 32;
const S3_SETTINGS = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

function url(protocols: string[], example: string): z.ZodString {
  const isValid = (value: string): boolean =>
    URL.canParse(value) && protocols.includes(new URL(value).protocol);
  return z.string().refine(isValid, `use an address such as ${example}`);
}

function serviceRoot(example: string): z.ZodType<string, string> {
  return url(['http:', 'https:'], example).transform((value) => value.trim().replace(/\/+$/, ''));
}

function isAddressOrRange(entry: string): boolean {
  const [address = '', bits = '0'] = entry.split('/');
  const family = isIP(address);
  return family !== 0 && /^\d+$/.test(bits) && Number(bits) <= (family === 4 ? 32 : 128);
}

function canDecode(value: string): boolean {
  try {
    decodeURIComponent(value);
    return true;
  } catch {
    return false;
  }
}

const environment = z.object({
  PORT: z
    .string()
    .refine((value) => /^\d{1,5}$/.test(value) && Number(value) <= 65_535, 'use a number from 0 to 65535')
    .transform(Number)
    .default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: url(['http:', 'https:'], 'https://lakbay.example.com')
    .refine((value) => !URL.canParse(value) || new URL(value).pathname === '/', 'leave out the path')
    .transform((value) => new URL(value).origin)
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((value) => value.split(',').map((entry) => entry.trim()))
    .refine(
      (entries) => entries.every(isAddressOrRange),
      'list the proxy’s addresses, such as 127.0.0.1,172.16.0.0/12',
    )
    .optional(),
  DATA_DIR: z.string().default('data'),
  BACKUP_DIR: z.string().optional(),
  BACKUP_SKIP_UNREADABLE: z
    .enum(['true', 'false'], 'use true or false')
    .transform((value) => value === 'true')
    .default(false),
  WEB_DIR: z.string().default(join(PACKAGE_ROOT, 'dist/web')),
  DATABASE_URL: url(['postgres:', 'postgresql:'], 'postgresql://user:password@host:5432/lakbay').optional(),
  REDIS_URL: url(['redis:', 'rediss:'], 'redis://host:6379').optional(),
  SECRET_KEY: z.string().min(MIN_KEY_LENGTH, `use at least ${MIN_KEY_LENGTH} random characters`).optional(),
  ADMIN_EMAIL: email.optional(),
  ADMIN_PASSWORD: newPassword.optional(),
  SMTP_URL: url(['smtp:', 'smtps:'], 'smtp://user:password@host:587')
    .refine((value) => !URL.canParse(value) || new URL(value).hostname !== '', 'name the host after smtp://')
    .refine(canDecode, 'write a % in the password as %25')
    .optional(),
  MAIL_FROM: z
    .string()
    .refine((value) => readMailbox(value) !== null, 'use an address such as Agency <hello@example.com>')
    .optional(),
  TELEGRAM_BOT_TOKEN: botToken.optional(),
  TELEGRAM_API_ROOT: serviceRoot('https://api.telegram.org').default('https://api.telegram.org'),
  SEMAPHORE_API_KEY: z.string().trim().optional(),
  SEMAPHORE_SENDER_NAME: senderName.optional(),
  SEMAPHORE_API_ROOT: serviceRoot('https://api.semaphore.co/api/v4').default(
    'https://api.semaphore.co/api/v4',
  ),
  PUSH_EXTRA_ORIGIN: url(['http:', 'https:'], 'https://push.example.com')
    .transform((value) => new URL(value).origin)
    .optional(),
  GOOGLE_CLIENT_ID: z.string().trim().optional(),
  GOOGLE_CLIENT_SECRET: z.string().trim().optional(),
  GOOGLE_API_ROOT: url(['http:', 'https:'], 'https://google.example.com')
    .transform((value) => new URL(value).origin)
    .optional(),
  OPENAI_API_KEY: apiKey.optional(),
  OPENAI_BASE_URL: baseUrl.optional(),
  OPENAI_MODEL: z.string().trim().optional(),
  S3_ENDPOINT: url(['http:', 'https:'], 'https://s3.example.com')
    .refine(
      (value) => !URL.canParse(value) || new URL(value).href === `${new URL(value).origin}/`,
      'give only the server, with no bucket, path or password',
    )
    .transform((value) => new URL(value).origin)
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][\w.-]{1,61}[a-z\d]$/i, 'use the bucket’s name alone, such as lakbay-files')
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'use a region such as ap-southeast-1')
    .default('us-east-1'),
  S3_ACCESS_KEY_ID: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'use the key as it was given, with no spaces')
    .optional(),
  S3_SECRET_ACCESS_KEY: z.string().trim().optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'use debug, info, warn, error or silent')
    .default('warn'),
});

export type Config = z.output<typeof environment> & { BACKUP_DIR: string };

/** A blank value counts as not set. No message repeats a value, since it may be a secret. */
export function readConfig(variables: NodeJS.ProcessEnv): Config {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const { data: config, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    const { path = [], message = '' } = error.issues[0] ?? {};
    const advice = message.charAt(0).toLowerCase() + message.slice(1);
    throw new StartupError(`The setting ${String(path[0])} is wrong: ${advice}.`);
  }
  if (config.REDIS_URL && !config.DATABASE_URL) {
    throw new StartupError(
      'REDIS_URL is set without DATABASE_URL: set both, or neither to use the embedded database.',
    );
  }
  if (Boolean(config.ADMIN_EMAIL) !== Boolean(config.ADMIN_PASSWORD)) {
    throw new StartupError('Only one of ADMIN_EMAIL and ADMIN_PASSWORD is set: set both, or neither.');
  }
  if (config.SMTP_URL && !config.MAIL_FROM) {
    throw new StartupError('SMTP_URL is set without MAIL_FROM: set the address that mail is sent from.');
  }
  if (Boolean(config.GOOGLE_CLIENT_ID) !== Boolean(config.GOOGLE_CLIENT_SECRET)) {
    throw new StartupError(
      'Only one of GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET is set: set both, or neither.',
    );
  }
  const unset = S3_SETTINGS.filter((name) => !config[name]);
  if (unset.length > 0 && unset.length < S3_SETTINGS.length) {
    throw new StartupError(
      `S3 storage also needs ${unset.join(' and ')}: set all four, or none to keep files in DATA_DIR.`,
    );
  }
  return {
    ...config,
    DATA_DIR: resolve(config.DATA_DIR),
    BACKUP_DIR: resolve(config.BACKUP_DIR ?? join(config.DATA_DIR, 'backups')),
    WEB_DIR: resolve(config.WEB_DIR),
  };
}

/** The address that people open, for links. */
export function publicUrl({ PUBLIC_URL, HOST, PORT }: Config): string {
  if (PUBLIC_URL) return PUBLIC_URL;
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${PORT}`;
}

/** A server's host and port, without the password that its URL may hold. */
export function hostOf(serverUrl: string): string {
  return new URL(serverUrl).host || 'its socket';
}
