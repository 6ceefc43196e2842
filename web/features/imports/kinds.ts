import { IMPORT_KINDS, type ImportKind } from '#shared/features/imports.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { useCan } from '#web/app/viewer.ts';
import { catalogueTab, FINANCE_SUPPLIERS } from '#web/features/catalogue/labels.tsx';

interface Wording {
  link: (id: string) => string;
  invitation: string;
  advice: string;
  formats: string;
  fileLabel: string;
  /** Which records an undo leaves. */
  kept: string;
}

const TABLES = 'Excel (.xlsx), CSV or TSV';

export const WORDING: Record<ImportKind, Wording> = {
  clients: {
    link: linkTo.client,
    invitation: 'Bring in your contacts',
    advice: 'Drop in a spreadsheet of your own, or an export from Google, Outlook or a phone.',
    formats: 'Excel (.xlsx), CSV, TSV or vCard',
    fileLabel: 'Contacts file',
    kept: 'Anyone who has since been edited, or given a note, a quote or anything else, is kept and listed.',
  },
  services: {
    link: linkTo.service,
    invitation: 'Bring in a price list',
    advice: 'Each row needs a name and a price. A supplier that it names is matched, or else made.',
    formats: TABLES,
    fileLabel: 'Services file',
    kept: 'So will the suppliers that it made, if nothing else uses them. A service edited since is kept and listed.',
  },
  suppliers: {
    link: linkTo.supplier,
    invitation: 'Bring in your suppliers',
    advice: 'Each row needs a name, and can give a type, a contact, a currency, terms and a commission rate.',
    formats: TABLES,
    fileLabel: 'Suppliers file',
    kept: 'One that has since been edited, or named on a service, a package or a quote, is kept and listed.',
  },
};

export const counted = (count: number, kind: ImportKind): string => plural(count, IMPORT_KINDS[kind].noun);

export const importsLink = (kind: ImportKind): { to: string; label: string } => ({
  to: `/${kind}/import`,
  label: `Import ${kind}`,
});

export function useListPath(kind: ImportKind): string {
  const can = useCan();
  if (kind === 'clients') return '/crm?tab=clients';
  return can('operations:view') ? catalogueTab(kind) : FINANCE_SUPPLIERS;
}
