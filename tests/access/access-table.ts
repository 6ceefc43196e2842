// The files in table/ are written from the role matrix, and never from the router: they are what it is checked against.
const areas = import.meta.glob('./table/*.access.ts', { eager: true, import: 'default' });
const entries = Object.values(areas).flatMap((area) => Object.entries(area as Record<string, string>));

/** Who gets past each guard. Which records they then reach is tested with each feature. */
export const PROCEDURES = Object.fromEntries(entries.filter(([name]) => !name.includes(' ')));
export const ROUTES = Object.fromEntries(entries.filter(([name]) => name.includes(' ')));
