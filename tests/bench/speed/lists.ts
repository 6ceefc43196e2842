import type { Caller } from './caller.ts';

interface List {
  path: string;
  /** Sent with every call. */
  base?: object;
  /** Its sorts, and its filters. */
  variants?: object[];
  /** Its usual order. Null when it has only one. */
  order?: 'asc' | 'desc' | null;
  /** Staff may read it too, so its first page is timed again with their narrower view. */
  forStaff?: true;
}

export interface Facts {
  year: number;
  lastYear: { from: string; to: string };
  agentId: string;
}

const BANK = '00000000-0000-7000-8000-000000000002';

/** Every list that grows with the number of clients. */
function lists({ year, lastYear, agentId }: Facts): List[] {
  const [owned, search] = [{ ownerId: agentId }, { search: 'santos' }];
  const smartLists = ['no_contact', 'birthday', 'open_quote', 'departing', 'overdue_balance', 'vip'];
  return [
    {
      path: 'clients.list',
      forStaff: true,
      order: 'asc',
      variants: [
        { sort: 'created' },
        { sort: 'health' },
        { status: 'active' },
        { tag: 'Family' },
        { hotness: 'warm' },
        { owner: agentId },
        ...smartLists.map((list) => ({ list })),
      ],
    },
    { path: 'enquiries.list', forStaff: true, variants: [{ sort: 'moved' }, { stage: 'open' }] },
    {
      path: 'quotes.list',
      forStaff: true,
      variants: [{ sort: 'total' }, { status: 'accepted' }, owned, search],
    },
    { path: 'contracts.list', variants: [{ status: 'draft' }] },
    {
      path: 'bookings.list',
      forStaff: true,
      variants: [
        { sort: 'total' },
        { status: 'confirmed' },
        { view: 'departing' },
        { view: 'unbilled' },
        search,
      ],
    },
    {
      path: 'invoices.list',
      variants: [{ sort: 'due' }, { sort: 'total' }, { status: 'overdue' }, lastYear, search],
    },
    {
      path: 'payments.list',
      variants: [{ sort: 'amount' }, { method: 'gcash' }, { show: 'credit' }, lastYear],
    },
    { path: 'payables.list', order: 'asc', variants: [{ view: 'due' }] },
    { path: 'supplierPayments.list', variants: [{ sort: 'amount' }, lastYear] },
    {
      path: 'vouchers.list',
      base: { kind: 'expense' },
      variants: [{ sort: 'amount' }, { category: 'rent' }],
    },
    { path: 'cashAccounts.movements', base: { id: BANK }, order: null },
    {
      path: 'tax.sales',
      base: { year },
      variants: [{ sort: 'collected' }, { sort: 'number' }, { quarter: 2 }],
    },
    {
      path: 'tasks.list',
      forStaff: true,
      order: 'asc',
      variants: [{ sort: 'moved' }, { view: 'overdue' }, { assigneeId: agentId }],
    },
    { path: 'trips.list', variants: [{ sort: 'name' }, { sort: 'start' }, { when: 'upcoming' }] },
    { path: 'deadlines.list', order: null, variants: [{ kind: 'instalment' }] },
    {
      path: 'emails.folder',
      forStaff: true,
      base: { folder: 'sent' },
      variants: [{ folder: 'inbox' }, { show: 'mine' }, { folder: 'inbox', show: 'unread' }, search],
    },
    { path: 'emails.list' },
    { path: 'channels.deliveries', base: { channel: 'email' } },
    { path: 'mail.deliveries', variants: [{ status: 'failed' }] },
    { path: 'documents.list', forStaff: true, variants: [{ sort: 'title' }, { type: 'voucher' }] },
    { path: 'loyalty.members', variants: [{ sort: 'balance' }, { tier: 'silver' }] },
    { path: 'loyalty.redemptions.list' },
    { path: 'services.list', order: 'asc', variants: [{ sort: 'created' }, { category: 'beach' }] },
    { path: 'packages.list', order: 'asc' },
    { path: 'suppliers.list', order: 'asc', variants: [{ type: 'hotel' }] },
    { path: 'notifications.list' },
    { path: 'audit.list', variants: [{ type: 'invoice' }, { person: agentId }, lastYear] },
    { path: 'duplicates.list', base: { level: 'possible' }, order: null },
    { path: 'trash.list', base: { type: 'client' } },
  ];
}

/** The cursor of the page before the last, found from the far end. A list with one order is walked for 1,000 rows. */
async function deepCursor(caller: Caller, { path, base, order = 'desc' }: List) {
  if (order)
    return (await caller.query(path, { ...base, order: order === 'asc' ? 'desc' : 'asc', limit: 100 }))
      .nextCursor;
  let cursor: string | undefined;
  for (let page = 0; page < 5; page++) {
    const { nextCursor } = await caller.query(path, { ...base, cursor, limit: 200 });
    if (!nextCursor) break;
    cursor = nextCursor;
  }
  return cursor;
}

function describe(variant: object) {
  if ('from' in variant) return 'a year';
  const [[name, value]] = Object.entries(variant).slice(-1);
  return /^[\da-f-]{36}$/.test(value) ? `one ${name.replace(/Id$/, '')}` : `${name} ${value}`;
}

export function listCalls(caller: Caller, staff: Caller, facts: Facts) {
  return lists(facts).flatMap((list) => {
    const { path, base, variants = [], order = 'desc', forStaff } = list;
    const page = (input: object) => () => caller.query(path, { ...base, ...input });
    return [
      { name: `${path}, first`, prepare: () => page({}) },
      {
        name: `${path}, deep`,
        async prepare() {
          const cursor = await deepCursor(caller, list);
          return cursor ? page({ cursor, order: order ?? undefined }) : undefined;
        },
      },
      ...variants.map((variant) => ({ name: `${path}, ${describe(variant)}`, prepare: () => page(variant) })),
      ...(forStaff
        ? [{ name: `${path}, as staff`, prepare: () => () => staff.query(path, { ...base }) }]
        : []),
    ];
  });
}
