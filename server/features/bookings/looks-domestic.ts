import { isInPhilippines } from '#shared/philippine-places.ts';
import { findAirport } from '../flights/airports.ts';

interface Sale {
  title: string;
  destination?: string | null;
  lines: readonly { description: string }[];
}

/** A flight from Los Angeles needs a passport even when the destination is Cebu. */
export async function looksDomestic({ title, destination, lines }: Sale): Promise<boolean> {
  if (!isInPhilippines(destination ?? title)) return false;
  const codes = lines.flatMap(({ description }) => description.match(/(?<=\()[A-Z]{3}(?=\))/g) ?? []);
  const airports = await Promise.all(codes.map(findAirport));
  return airports.every((airport) => !airport || airport.country === 'Philippines');
}
