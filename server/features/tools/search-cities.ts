import type { City } from '#shared/features/tools.ts';
import { fold } from '#shared/text.ts';
import { searchAirports } from '../flights/airports.ts';

const MAX_CITIES = 8;

interface FoundCity extends City {
  country: string | null;
}

/** Few places give their name to a zone, so Osaka or Cebu is found through its airport. */
export async function searchCities(search: string): Promise<FoundCity[]> {
  const served = (await searchAirports(search)).map(({ city, name, country, zone }) => ({
    name: city ?? name,
    zone,
    country,
  }));
  const namesakes = Intl.supportedValuesOf('timeZone')
    .map((zone) => ({
      name: zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' '),
      zone,
      country: null,
    }))
    .filter(({ name }) => fold(name).startsWith(fold(search)));
  const isExact = ({ name }: City): number => Number(fold(name) === fold(search));

  return [...served, ...namesakes]
    .filter(
      (city, index, all) =>
        all.findIndex(({ name, zone }) => name === city.name && zone === city.zone) === index,
    )
    .toSorted((a, b) => isExact(b) - isExact(a))
    .slice(0, MAX_CITIES);
}
