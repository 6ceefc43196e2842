import type { Programme } from '#shared/features/loyalty.ts';
import { idAt, insert, plan, type Size } from './sql.ts';

/** Members joined just before their latest payment, which so earned at the first tier's rate. None has a birthday on record. */
export function planMembers({ today }: Size, programme: Programme): string[] {
  const hundredths = Math.round(Number(programme.explorerMultiplier) * 100);
  return plan(
    'members',
    `SELECT *, ${idAt('member', 'at')} AS id, 'LOY-' || to_char(row_number() OVER (ORDER BY at, n), 'FM9000000') AS number,
      ends <= ${today} AS lapsed
    FROM (SELECT DISTINCT ON (client) p.n, client, owner, p.id AS payment, p.at - interval '1 second' AS at,
        (amount / ${programme.spendPerMile} * ${hundredths} / 100)::int AS miles, ${programme.welcomeMiles} AS welcome,
        (p.at + interval '${programme.expiryMonths} months')::date AS ends
      FROM payments p JOIN clients c ON c.id = client WHERE born IS NULL AND c.n % 3 = 1 ORDER BY client, p.at DESC, p.n) latest`,
  );
}

/** Runs after the history, whose events it names. */
export function members({ today }: Size, programme: Programme): string[] {
  const { silverFrom, goldFrom, platinumFrom, tierMonths, noticeDays } = programme;
  const event = (type: string, record: string): string =>
    `members JOIN (SELECT id AS event, "recordId" FROM "Event" WHERE type = '${type}') e ON "recordId" = ${record}::text`;
  const grants = `members, LATERAL (VALUES ('welcome', welcome, NULL, 0), ('earned', miles, payment, 1)) g (kind, given, source, step)`;
  return [
    insert(
      'Member',
      {
        id: 'id',
        number: 'number',
        clientId: 'client',
        balance: 'CASE WHEN lapsed THEN 0 ELSE welcome + miles END',
        tier: `CASE WHEN at::date <= ${today} - interval '${tierMonths} months' THEN 'explorer'
          WHEN miles >= ${platinumFrom} THEN 'platinum' WHEN miles >= ${goldFrom} THEN 'gold'
          WHEN miles >= ${silverFrom} THEN 'silver' ELSE 'explorer' END::"Tier"`,
        afterEventId: 'event - 1',
        searchText: 'lower(number)',
        createdAt: 'at',
      },
      `${event('member.enrolled', 'id')} ORDER BY at`,
    ),
    insert(
      'Earning',
      { paymentId: 'payment', memberId: 'id', day: 'at::date', miles: 'miles', lastEventId: 'event' },
      event('payment.verified', 'payment'),
    ),
    insert(
      'MileLot',
      {
        id: idAt('lot', 'at', '2 * n + step'),
        memberId: 'id',
        paymentId: 'source',
        day: 'at::date',
        expiresOn: 'ends',
        remaining: 'CASE WHEN lapsed THEN 0 ELSE given END',
        expired: 'CASE WHEN lapsed THEN given ELSE 0 END',
        noticed: `ends <= ${today} + ${noticeDays}`,
      },
      `${grants} WHERE given > 0`,
    ),
    insert(
      'MileEntry',
      {
        id: idAt('miles', 'day::timestamp', '3 * n + step'),
        memberId: 'id',
        kind: 'kind::"MileKind"',
        miles: 'given',
        day: 'day',
        paymentId: 'source',
      },
      `(SELECT n, id, kind, given, source, step, at::date AS day FROM ${grants}
        UNION ALL SELECT n, id, 'expired', -welcome - miles, NULL, 2, ends FROM members WHERE lapsed
      ) entries WHERE given <> 0 ORDER BY day, n, step`,
    ),
  ];
}
