import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

type Reply = `${number} ${string}`;

/** smtp-server has no public way to drop a connection without a goodbye. */
type Connection = { id: string; _socket: Socket };

export interface Received extends Email {
  /** Who the server was told to deliver to, whatever the headers say. */
  recipients: string[];
  user: string | undefined;
}

export interface Behaviour {
  /** By recipient. */
  refuse?: Record<string, Reply>;
  /** Answers a whole message with this instead of taking it. */
  afterBody?: (message: Received) => Reply | undefined | Promise<Reply | undefined>;
  drop?: 'before the body' | 'after the body';
}

export const SMTP_LOGIN = { username: 'agency@example.com', password: 'p@ss/wörd 100%' };

const asError = (reply?: Reply) =>
  reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });

export type FakeSmtp = Awaited<ReturnType<typeof startSmtp>>;

/** A real SMTP server on loopback. It offers STARTTLS, and takes mail with `SMTP_LOGIN` or with no login. */
export async function startSmtp(options: SMTPServerOptions = {}) {
  const inbox: Received[] = [];
  let behaviour: Behaviour = {};
  const hangUp = (sessionId: string) =>
    [...(server.connections as Set<unknown> as Set<Connection>)]
      .find(({ id }) => id === sessionId)
      ?._socket.destroy();

  const server: SMTPServer = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      const isRight = username === SMTP_LOGIN.username && password === SMTP_LOGIN.password;
      done(isRight ? null : asError('535 Wrong password'), { user: username });
    },
    onRcptTo({ address }, session, done) {
      if (behaviour.drop === 'before the body') hangUp(session.id);
      else done(asError(behaviour.refuse?.[address]));
    },
    onData(stream, { id, envelope, user }, done) {
      void buffer(stream).then(async (raw) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const message = { ...(await PostalMime.parse(raw)), recipients, user };
        const refusal = asError(await behaviour.afterBody?.(message));
        if (!refusal) inbox.push(message);
        if (behaviour.drop === 'after the body') hangUp(id);
        else done(refusal);
      }, done);
    },
    ...options,
  });
  // A client that hangs up is an error to the server, and no concern of a test.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  const login = [SMTP_LOGIN.username, SMTP_LOGIN.password].map(encodeURIComponent).join(':');

  return {
    port,
    inbox,
    /** The environment of an app that sends through it. */
    settings: { SMTP_URL: `smtp://${login}@127.0.0.1:${port}`, MAIL_FROM: 'hello@agency.example.com' },
    behave: (next: Behaviour) => void (behaviour = next),
    reset() {
      inbox.length = 0;
      behaviour = {};
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
