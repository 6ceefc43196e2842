import { folded, idAt, insert, moment, pick, plan, roll, type Size } from './sql.ts';
import { DESTINATIONS, SUBJECTS } from './words.ts';

const AGENCY = `'office@example.com'`;

/** Every third email is a client's reply to the one before it. */
export function planEmails(size: Size): string[] {
  const chosen = `(opener - ${roll(90, 'least(opener, 5000)', 'opener')})`;
  return plan(
    'emails',
    `SELECT e.*, c.id AS client, c.owner, c.name, c.email FROM (
      SELECT n, at, opener, n <> opener AS reply, ${idAt('email', 'at')} AS id,
        ${idAt('thread', moment(size, 'opener', size.clients), 'opener')} AS thread,
        ${pick(91, SUBJECTS, 'opener')} || ' for ' || ${pick(92, DESTINATIONS, 'opener')} AS topic,
        ${chosen} - (${chosen} % 10 = 0)::int AS "clientNumber"
      FROM (SELECT n, n - (n % 3 = 0)::int AS opener, ${moment(size, 'n', size.clients)} + interval '3 minutes' AS at
        FROM generate_series(1, ${size.clients}) n) dated
    ) e JOIN clients c ON c.n = "clientNumber"`,
  );
}

export function emails(): string[] {
  const messageId = (n: string): string => `'<' || ${n} || '@example.com>'`;
  return [
    insert(
      'Email',
      {
        id: 'id',
        audience: `'staff'`,
        status: `CASE WHEN reply THEN 'received' ELSE 'sent' END::"EmailStatus"`,
        to: `ARRAY[CASE WHEN reply THEN ${AGENCY} ELSE email END]`,
        from: `CASE WHEN reply THEN email ELSE ${AGENCY} END`,
        fromName: 'CASE WHEN reply THEN name END',
        subject: 'subject',
        body: 'body',
        threadId: 'thread',
        messageId: messageId('n'),
        references: `CASE WHEN reply THEN ARRAY[${messageId('opener')}] ELSE '{}' END`,
        readAt: 'CASE WHEN reply THEN at END',
        clientId: 'client',
        authorId: 'CASE WHEN NOT reply THEN owner END',
        sendAt: 'at',
        attempts: '(NOT reply)::int',
        attemptedAt: 'CASE WHEN NOT reply THEN at END',
        sentAt: 'CASE WHEN NOT reply THEN at END',
        searchText: folded('subject', 'CASE WHEN reply THEN name END', 'email', 'body'),
        createdAt: 'at',
      },
      `emails, LATERAL (SELECT CASE WHEN reply THEN 'Re: ' ELSE '' END || topic AS subject,
        CASE WHEN reply THEN 'Salamat! We will decide this week.' ELSE 'Dear ' || name || ', here is what you asked for.' END AS body
      ) worded ORDER BY n`,
    ),
  ];
}
