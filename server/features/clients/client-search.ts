import type { Prisma } from '#server/platform/db/client.ts';
import { searchText, searchWords } from '#server/platform/search-text.ts';
import { fold } from '#shared/text.ts';

interface Searchable {
  name: string;
  email?: string | null;
  phone?: string | null;
  company?: string | null;
}

/** The columns that follow from a client's fields. Whoever writes those fields writes these with them. */
export function clientSearchColumns({ name, email, phone, company }: Searchable): {
  sortName: string;
  searchText: string;
} {
  // A Philippine number is also kept as people dial it, with its leading 0.
  const dialled = phone?.replace(/^\+63/, '0').replace(/\D/g, '');
  return { sortName: fold(name), searchText: searchText(name, email, company, phone, dialled) };
}

function clientHas(word: { contains: string }): Prisma.ClientWhereInput {
  const digits = word.contains.replace(/[+().-]/g, '');
  const isPunctuatedPhone = digits !== word.contains && /^\d{2,}$/.test(digits);
  return isPunctuatedPhone
    ? { OR: [{ searchText: word }, { searchText: { contains: digits } }] }
    : { searchText: word };
}

/** Every word must be in the name, email, company or phone, in any order. */
export function clientsMatching(query: string | undefined): Prisma.ClientWhereInput[] {
  return searchWords(query).map(clientHas);
}

type RecordMatch = { OR: [{ searchText: { contains: string } }, { client: Prisma.ClientWhereInput }] };

/** For a record that belongs to a client: every word must be in the record or in its client. */
export function recordsMatching(query: string | undefined): RecordMatch[] {
  return searchWords(query).map((word) => ({ OR: [{ searchText: word }, { client: clientHas(word) }] }));
}
