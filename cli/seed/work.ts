import { TIME_ZONE } from '#shared/days.ts';
import { folded, idAt, insert, moment, numbered, oneIn, pick, plan, roll, type Size } from './sql.ts';
import { CITIES, GIVEN_NAMES, TASKS } from './words.ts';

const ZONE = `'${TIME_ZONE}'`;

/** One task in a hundred is left open after its day. */
function tasks(size: Size): string[] {
  const due = `(at::date + ${roll(80, 21)})`;
  return [
    ...plan(
      'tasks',
      `SELECT t.*, c.id AS client, c.owner, t.what || ' for ' || c.name AS title FROM (
        SELECT *, ${idAt('task', 'at')} AS id, ${due} AS due, ${pick(81, TASKS)} AS what,
          CASE WHEN ${due} < ${size.today} AND n % 100 > 0 THEN ${due} + at::time + interval '1 minute' END AS done
        FROM (SELECT n, ${moment(size, '2 * n - 1', size.clients)} + interval '2 minutes' AS at,
          2 * n - 1 - ${roll(82, 'least(2 * n - 1, 2000)')} AS "clientNumber" FROM generate_series(1, ${oneIn(size, 2)}) n) dated
      ) t JOIN clients c ON c.n = "clientNumber"`,
    ),
    insert(
      'Task',
      {
        id: 'id',
        title: 'title',
        status: `CASE WHEN done IS NOT NULL THEN 'completed' WHEN n % 4 = 1 THEN 'in_progress' ELSE 'pending' END::"TaskStatus"`,
        priority: `${pick(83, ['low', 'low', 'medium', 'medium', 'medium', 'medium', 'high', 'urgent'])}::"Priority"`,
        dueDate: 'due',
        assigneeId: 'owner',
        clientId: 'client',
        searchText: folded('title'),
        createdAt: 'at',
        movedAt: 'coalesce(done, at)',
      },
      'tasks ORDER BY n',
    ),
  ];
}

function trips({ today }: Size): string[] {
  return [
    ...plan(
      'trips',
      `SELECT n, ${idAt('trip', 'at')} AS id, ${numbered('TRIP', 'at')} AS number, at, id AS sale, client, owner, title, place,
        leaves, nights, "isOver" FROM sales WHERE n % 5 = 1`,
    ),
    insert(
      'Trip',
      {
        id: 'id',
        number: 'number',
        clientId: 'client',
        bookingId: 'sale',
        ownerId: 'owner',
        status: `CASE WHEN "isOver" THEN 'completed' WHEN leaves <= ${today} THEN 'ongoing' ELSE 'confirmed' END::"TripStatus"`,
        name: 'title',
        destination: 'place',
        startDate: 'leaves',
        endDate: 'leaves + nights',
        zone: ZONE,
        sortName: folded('title'),
        searchText: folded('number', 'title', 'place'),
        createdAt: 'at',
        revisedAt: 'at',
      },
      'trips ORDER BY at',
    ),
    insert(
      'TripItem',
      {
        id: idAt('trip item', 'at'),
        tripId: 'id',
        day: 0,
        position: 0,
        kind: `'stay'`,
        title: `'Hotel in ' || place`,
        zone: ZONE,
        endsAfter: 'nights',
        endZone: ZONE,
      },
      'trips',
    ),
  ];
}

function travellers(): string[] {
  return [
    ...plan(
      'travellers',
      `SELECT s.n, ${idAt('traveller', 's.at', 's.n')} AS id, s.at, s.id AS sale, client, s.owner,
        ${pick(84, GIVEN_NAMES, 's.n')} || ' ' || family AS name
      FROM sales s JOIN clients c ON c.id = client WHERE s.n % 5 = 2`,
    ),
    insert(
      'Traveller',
      {
        id: 'id',
        clientId: 'client',
        name: 'name',
        birthDate: `date '1955-01-01' + ${roll(85, 18_000)}`,
        nationality: `'PH'`,
        searchText: folded('name'),
        createdAt: 'at',
      },
      'travellers ORDER BY at',
    ),
    insert(
      'BookingTraveller',
      { id: idAt('party', 'at'), bookingId: 'sale', travellerId: 'id', visaStatus: `'not_needed'` },
      'travellers',
    ),
  ];
}

/** Drafts only: a signed contract is evidence, and is sealed with the agency's own key. */
function contracts(): string[] {
  const title = `'Travel services agreement'`;
  return [
    ...plan(
      'contracts',
      `SELECT ${idAt('contract', 'at')} AS id, ${numbered('CON', 'at')} AS number, at, id AS sale, quote, client, owner
      FROM sales WHERE n % 20 = 3`,
    ),
    insert(
      'Contract',
      {
        id: 'id',
        number: 'number',
        clientId: 'client',
        quoteId: 'quote',
        bookingId: 'sale',
        ownerId: 'owner',
        title,
        body: `'{{agency.name}} will arrange {{trip.title}} for {{client.name}}, for {{price.total}}.'`,
        daysToSign: 14,
        searchText: folded('number', title),
        createdAt: 'at',
      },
      'contracts ORDER BY at',
    ),
  ];
}

function meetings(): string[] {
  const local = (at: string): string => `to_char(${at}, 'YYYY-MM-DD"T"HH24:MI:SS')`;
  return [
    ...plan(
      'meetings',
      `SELECT ${idAt('meeting', 'at')} AS id, at, owner, 'Meeting with ' || name AS title, ${pick(86, CITIES)} AS city,
        at::date + 1 + ${roll(87, 20)} + (9 + ${roll(88, 8)}) * interval '1 hour' AS starts
      FROM clients WHERE n % 25 = 1`,
    ),
    insert(
      'CalendarEvent',
      {
        id: 'id',
        uid: `id || '@lakbay'`,
        ownerId: 'owner',
        title: 'title',
        location: 'city',
        allDay: false,
        zone: ZONE,
        start: local('starts'),
        end: local(`starts + interval '1 hour'`),
        firstAt: `starts - interval '1 day'`,
        lastAt: `starts + interval '25 hours'`,
        searchText: folded('title', 'city'),
        createdAt: 'at',
        updatedAt: 'at',
      },
      'meetings ORDER BY at',
    ),
  ];
}

export function work(size: Size): string[] {
  return [...tasks(size), ...trips(size), ...travellers(), ...contracts(), ...meetings()];
}
