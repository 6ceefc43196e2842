import { CURRENCIES } from '#shared/currency.ts';
import { toast } from '#web/ui/toast.ts';

export const CURRENCY_OPTIONS = Object.fromEntries(CURRENCIES.map((code) => [code, code]));

interface Saved {
  id: string;
  name: string;
  version: number;
}

interface Editor<Row, Values> {
  noun: string;
  /** Absent for a new one. */
  record: Row | undefined;
  valuesOf: (record?: Row) => Values;
  load: (input: { id: string }) => Promise<Row>;
  onClose: () => void;
}

interface Editing<Values> {
  form: {
    defaultValues: Values;
    editing: { version: number; loadLatest: () => Promise<{ version: number; values: Values }> } | undefined;
    onSaved: (saved: Saved) => void;
  };
  dialog: { title: string; submitLabel: string; onClose: () => void };
}

/** What differs between a dialog that creates a record and the same dialog editing one. */
export function editing<Row extends Saved, Values>({
  noun,
  record,
  valuesOf,
  load,
  onClose,
}: Editor<Row, Values>): Editing<Values> {
  return {
    form: {
      defaultValues: valuesOf(record),
      editing: record && {
        version: record.version,
        loadLatest: async () => {
          const latest = await load({ id: record.id });
          return { version: latest.version, values: valuesOf(latest) };
        },
      },
      onSaved: ({ name }) => {
        toast.success(record ? 'Changes saved' : `${name} added`);
        onClose();
      },
    },
    dialog: {
      title: `${record ? 'Edit' : 'New'} ${noun}`,
      submitLabel: record ? 'Save changes' : `Create ${noun}`,
      onClose,
    },
  };
}
