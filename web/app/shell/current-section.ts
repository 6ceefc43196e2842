interface Place {
  path: string;
  records?: string[];
}

/** Reports are under Finance, but for these. */
const REPORT_HOMES = new Map([
  ['tasks', '/operations'],
  ['loyalty', '/marketing'],
  ['members-by-tier', '/marketing'],
  ['miles-by-month', '/marketing'],
  ['repeat-bookings', '/marketing'],
]);

/** Where a page is reached from by someone who cannot open its own section. */
const SECOND_HOMES = new Map([
  ['reports', '/crm'],
  ['invoices', '/crm'],
  ['payments', '/crm'],
  ['suppliers', '/finance'],
]);

/** The path of the section that the menu marks, among those that this person may open. */
export function currentSection(open: Place[], pathname: string): string | undefined {
  const [, segment = '', id = ''] = pathname.split('/');
  const own = open.find(({ path, records }) => path === `/${segment}` || records?.includes(segment));
  return (segment === 'reports' ? REPORT_HOMES.get(id) : undefined) ?? own?.path ?? SECOND_HOMES.get(segment);
}
