import { Readable } from 'node:stream';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SmtpSecurity } from '#shared/features/mail.ts';

export interface SmtpServer {
  host: string;
  port: number;
  security: SmtpSecurity;
  username: string;
  password: string;
}

export interface Message {
  messageId: string;
  date: Date;
  from: { name: string; address: string };
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  text: string;
  html?: string;
  inReplyTo?: string;
  references?: string[];
  headers?: Record<string, string>;
  attachments?: { filename: string; content: Buffer; contentType?: string }[];
}

export type Delivery =
  | { outcome: 'sent'; rejected: string[]; problem: string | null }
  /** Deferred and refused mail has certainly not gone. Unknown mail may have. */
  | { outcome: 'deferred' | 'refused' | 'unknown'; problem: string };

interface SmtpError extends Error {
  code?: string;
  response?: string;
  responseCode?: number;
  recipient?: string;
}

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };
const LOOPBACK = new Set(['localhost', '127.0.0.1', '::1']);

const REFUSED_STEPS: Record<string, string> = {
  EAUTH: 'User name and password not accepted',
  ETLS: 'The mail server would not start encryption',
};

export function smtpServerAt(address: string): SmtpServer {
  const url = new URL(address);
  const isTls = url.protocol === 'smtps:' || url.port === '465';
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || (isTls ? 465 : 587)),
    security: isTls ? 'tls' : url.searchParams.get('ignoreTLS') === 'true' ? 'none' : 'starttls',
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
  };
}

async function connectionTo({ host, port, security }: SmtpServer): Promise<SMTPConnection> {
  const { default: Connection } = await import('nodemailer/lib/smtp-connection');
  // Mail to a relay on this same machine crosses no network, and such relays sign their own certificates.
  const isRemote = !LOOPBACK.has(host);
  return new Connection({
    ...TIMEOUTS,
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls' && isRemote,
    ignoreTLS: security === 'none',
    tls: { rejectUnauthorized: isRemote },
  });
}

function failureOf(error: SmtpError, server: SmtpServer, wasHandedOver: boolean): Delivery {
  const { code, responseCode, response = error.message } = error;
  if (responseCode) {
    const refused = REFUSED_STEPS[code ?? ''] ?? 'Refused';
    const isTemporary = responseCode < 500 || responseCode === 503;
    return {
      outcome: isTemporary ? 'deferred' : 'refused',
      problem: `${refused}: ${response}`,
    };
  }
  if (wasHandedOver) {
    return { outcome: 'unknown', problem: 'The connection was lost before the mail server answered.' };
  }
  return {
    outcome: code === 'EAUTH' || code === 'EENVELOPE' ? 'refused' : 'deferred',
    problem: `The mail server at ${server.host}:${server.port} could not be used: ${error.message}`,
  };
}

function refusals(errors: SmtpError[] = []): string | null {
  return (
    errors.map(({ recipient, response }) => `${recipient} did not get it: ${response}`).join('\n') || null
  );
}

/** The message as it travels. `keepBcc` is for a provider that reads the recipients from the headers. */
export async function buildMessage(message: Message, { keepBcc = false } = {}): Promise<Buffer> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  // Some readers miss an unsubscribe link whose header was folded.
  const headers = Object.entries(message.headers ?? {}).map(([key, value]) => [
    key,
    { prepared: true, value: value.replace(/[\r\n]+/g, ' ') },
  ]);
  const mime = new MailComposer({
    ...message,
    headers: Object.fromEntries(headers) as Record<string, { prepared: boolean; value: string }>,
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();
  mime.keepBcc = keepBcc;
  return mime.build();
}

/** One attempt, on a connection of its own. It drives the connection itself, to know whether the body had left. */
export async function sendBySmtp(server: SmtpServer, message: Message): Promise<Delivery> {
  const raw = await buildMessage(message);
  const envelope = {
    from: message.from.address,
    to: [...new Set([...message.to, ...message.cc, ...message.bcc])],
  };
  const connection = await connectionTo(server);
  let wasHandedOver = false;
  const body = new Readable({
    read() {
      wasHandedOver = true;
      this.push(raw);
      this.push(null);
    },
  });

  return new Promise<Delivery>((resolve) => {
    const fail = (error: SmtpError): void => {
      resolve(failureOf(error, server, wasHandedOver));
      connection.close();
    };
    const send = (): void =>
      connection.send(envelope, body, (error, info) => {
        if (error || !info) return fail(error ?? new Error('It gave no answer.'));
        resolve({ outcome: 'sent', rejected: info.rejected, problem: refusals(info.rejectedErrors) });
        connection.quit();
      });

    connection.on('error', fail);
    // Later than the error or the answer, when there is one.
    connection.once('end', () => setImmediate(fail, new Error('It closed the connection.')));
    connection.connect((error) => {
      if (error) return fail(error);
      if (!server.username) return send();
      connection.login({ user: server.username, pass: server.password }, (refusal) =>
        refusal ? fail(refusal) : send(),
      );
    });
  });
}
