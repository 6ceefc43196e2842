import type { Airport } from '#shared/features/flights.ts';
import { fold } from '#shared/text.ts';
import { CITIES } from './cities.ts';

const MAX_FOUND = 8;

/** By code, the busiest first. `words` starts with a space, so that a search can match the start of any word. */
type Index = Map<string, { airport: Airport; words: string }>;

let loading: Promise<Index> | undefined;

const toWords = (text: string): string => fold(text).replace(/[^\p{L}\d]+/gu, ' ');

async function load(): Promise<Index> {
  const { rows } = (await import('./airports.json')).default;
  const regions = new Intl.DisplayNames('en', { type: 'region' });
  return new Map(
    rows.map((row) => {
      const [code = '', name = '', region = '', zone = ''] = row.split('|');
      const city = CITIES.get(code) ?? null;
      const country = regions.of(region) ?? region;
      const words = toWords(`${code} ${name} ${city ?? ''} ${country}`);
      return [code, { airport: { code, name, city, country, zone }, words: ` ${words}` }];
    }),
  );
}

const airportIndex = (): Promise<Index> => (loading ??= load());

export async function findAirport(code: string): Promise<Airport | null> {
  return (await airportIndex()).get(code)?.airport ?? null;
}

/** The airport with this code, then those whose name, city or country has every word. */
export async function searchAirports(search: string): Promise<Airport[]> {
  const exact = await findAirport(search.toUpperCase());
  const wanted = toWords(search || 'Philippines').match(/\S+/g);
  const found = exact ? [exact] : [];
  if (!wanted) return found;
  for (const { airport, words } of (await airportIndex()).values()) {
    if (airport !== exact && wanted.every((word) => words.includes(` ${word}`))) found.push(airport);
    if (found.length === MAX_FOUND) break;
  }
  return found;
}
