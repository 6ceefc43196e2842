import { useSearchParams } from 'react-router';
import { id } from '#shared/fields.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Filter } from '#web/ui/list/use-list-state.ts';

const OFFERED = 200;

/** Offers the first suppliers by name, and always the one that a link asked for. */
export function useSupplierFilter(): Filter {
  const [params] = useSearchParams();
  const linked = id.safeParse(params.get('supplierId')).data;
  const named = trpc.suppliers.get.useQuery({ id: linked ?? '' }, { enabled: linked !== undefined }).data;
  const suppliers = trpc.suppliers.list.useQuery({ limit: OFFERED }).data?.items ?? [];
  return {
    label: 'Supplier',
    options: {
      ...(linked && { [linked]: named?.name ?? '…' }),
      ...Object.fromEntries(suppliers.map((supplier) => [supplier.id, supplier.name])),
    },
  };
}
