import { NO_PASSWORD } from '#server/features/users/passwords.ts';
import { agent, folded, idAt, insert, moment, pick, plan, roll, type Size, wordAt } from './sql.ts';
import { CITIES, FAMILY_NAMES, GIVEN_NAMES, SOURCES, STREETS, TAGS, TRADES } from './words.ts';

const ROLES = ['manager', 'accountant', 'bookkeeper', ...Array<string>(12).fill('staff')];

/** Colleagues who own the records, added at today's start in Manila. They have no password, and hear of things only in the app. */
export function colleagues(size: Size): string[] {
  const joined = `(${size.today} - interval '8 hours')`;
  return [
    `${insert(
      'User',
      {
        id: idAt('user', joined),
        email: `role || n || '@staff.example.com'`,
        firstName: pick(1, GIVEN_NAMES),
        lastName: pick(2, FAMILY_NAMES),
        passwordHash: `'${NO_PASSWORD}'`,
        roles: 'ARRAY[role::"Role"]',
        createdAt: joined,
      },
      `unnest('{${ROLES.join()}}'::text[]) WITH ORDINALITY roles (role, n)`,
    )} ON CONFLICT DO NOTHING`,
    `${insert(
      'NotificationSetting',
      {
        userId: 'id',
        type: 'type',
        enabled: true,
        channels: `'{in_app}'`,
        quietEnabled: false,
        quietStart: `'22:00'`,
        quietEnd: `'07:00'`,
      },
      `"User", unnest(enum_range(NULL::"NotificationType")) type WHERE "passwordHash" = '${NO_PASSWORD}'`,
    )} ON CONFLICT DO NOTHING`,
    ...plan(
      'agents',
      `SELECT array_agg(id ORDER BY email) FILTER (WHERE roles && '{admin,manager,staff}') AS ids,
        (array_agg(id ORDER BY email) FILTER (WHERE roles && '{accountant}'))[1] AS accountant
      FROM "User" WHERE "deactivatedAt" IS NULL`,
    ),
  ];
}

/** Every tenth client has no email address, and every twentieth is a company. */
export function planClients(size: Size): string[] {
  // The smaller of two rolls, so that there are many more of Santos than of Wenceslao.
  const family = wordAt(
    FAMILY_NAMES,
    `least(${roll(3, FAMILY_NAMES.length)}, ${roll(4, FAMILY_NAMES.length)})`,
  );
  return plan(
    'clients',
    `SELECT n, ${idAt('client', 'at')} AS id, at, family, ${agent(5)} AS owner,
      CASE WHEN n % 20 = 7 THEN family || ' ' || ${pick(6, TRADES)} || ${pick(7, [' Inc.', ' Corp.', ' Co.'])}
        WHEN n % 3 = 0 THEN concat_ws(' ', given, chr(65 + ${roll(8, 26)}) || '.', family)
        ELSE given || ' ' || family END AS name,
      CASE WHEN n % 10 > 0 THEN replace(${folded(`given || '.' || family`)}, ' ', '') || n || '@example.com' END AS email,
      CASE WHEN n % 9 > 0 THEN ${pick(9, ['917', '918', '920', '927', '939', '945', '956', '998'])}
        || lpad((n::bigint * 7368787 % 10000000)::text, 7, '0') END AS mobile,
      CASE WHEN n % 8 = 0 THEN ${pick(10, FAMILY_NAMES)} || ' ' || ${pick(11, TRADES)} END AS company,
      CASE WHEN n % 20 <> 7 AND ${roll(12, 5)} < 2 THEN date '1950-01-01' + ${roll(13, 19_000)} END AS born,
      CASE WHEN n % 4 > 0 THEN 1 + ${roll(14, 300)} || ' ' || ${pick(15, STREETS)} || ' Street, ' || ${pick(16, CITIES)} END AS address
    FROM (SELECT n, ${moment(size, 'n', size.clients)} AS at, ${pick(17, GIVEN_NAMES)} AS given, ${family} AS family
      FROM generate_series(1, ${size.clients}) n OFFSET 0) named`,
  );
}

export function clients({ today }: Size): string[] {
  const isAsked = `email IS NOT NULL AND ${roll(18, 2)} = 0`;
  const isFollowed = `at > ${today} - 30 AND n % 6 = 0`;
  return [
    insert(
      'Client',
      {
        id: 'id',
        kind: `CASE WHEN n % 20 = 7 THEN 'company' ELSE 'person' END::"ClientKind"`,
        name: 'name',
        email: 'email',
        phone: `'+63' || mobile`,
        company: 'company',
        birthday: `to_char(born, 'YYYY-MM-DD')`,
        address: 'address',
        tags: `CASE WHEN ${roll(19, 3)} = 0 THEN ARRAY[${pick(20, TAGS)}] ELSE '{}' END`,
        source: pick(21, SOURCES),
        status: `CASE WHEN id IN (SELECT client FROM sales) THEN 'active'
          WHEN at < ${today} - 365 AND n % 4 = 0 THEN 'inactive' ELSE 'lead' END::"ClientStatus"`,
        hotness: `${pick(22, ['hot', 'warm', 'warm', 'warm', 'cold', 'cold'])}::"Hotness"`,
        ownerId: 'owner',
        marketingConsent: `CASE WHEN ${isAsked} THEN ${pick(23, ['opted_in', 'opted_in', 'opted_in', 'opted_out'])}
          ELSE 'not_asked' END::"MarketingConsent"`,
        consentChangedAt: `CASE WHEN ${isAsked} THEN at END`,
        followUpDate: `CASE WHEN ${isFollowed} THEN at::date + 28 END`,
        lastContactAt: 'contacted',
        sortName: folded('name'),
        searchText: folded('name', 'email', 'company', `'+63' || mobile`, `'0' || mobile`),
        createdAt: 'at',
      },
      `clients LEFT JOIN (SELECT client AS id, max(at) AS contacted FROM emails WHERE NOT reply GROUP BY client) contacts USING (id)
      ORDER BY n`,
    ),
  ];
}
