import { Box, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { type Contact, SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CatalogueRecord } from './catalogue-record.tsx';
import type { WholeSupplier } from './labels.tsx';
import { ServiceList } from './offer-lists.tsx';
import { SupplierDialog } from './supplier-dialog.tsx';

function Person({ name, role }: Contact): ReactNode {
  return (
    <>
      {name}
      <Box color="fg.muted">{role}</Box>
    </>
  );
}

function Reach({ email, phone }: Contact): ReactNode {
  return (
    <>
      {email && (
        <Link display="block" minH="6" color="brand.fg" href={`mailto:${email}`}>
          {email}
        </Link>
      )}
      {phone && (
        <Link display="block" minH="6" color="brand.fg" href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
          {phone}
        </Link>
      )}
    </>
  );
}

function SupplierRecord({ supplier }: { supplier: WholeSupplier }): ReactNode {
  const can = useCan();
  const { id, contacts, commissionPercent, notes, trashed } = supplier;
  return (
    <CatalogueRecord
      list="suppliers"
      record={supplier}
      facts={[
        { label: 'Type', value: SUPPLIER_TYPES[supplier.type] },
        { label: 'Bills in', value: supplier.currency },
        { label: 'Terms', value: supplier.terms },
        can('costs:view') && { label: 'Commission', value: commissionPercent && `${commissionPercent}%` },
        { label: 'Address', value: supplier.address },
        notes && { label: 'Notes', value: notes },
      ]}
      editor={(onClose) => <SupplierDialog supplier={supplier} onClose={onClose} />}
    >
      <Section title="Contacts">
        {contacts.length === 0 ? (
          <Text color="fg.muted">None yet.</Text>
        ) : (
          <SimpleTable
            label="Contacts"
            rows={contacts}
            columns={[
              { header: 'Person', cell: (contact) => <Person {...contact} /> },
              { header: 'Email and phone', cell: (contact) => <Reach {...contact} /> },
            ]}
          />
        )}
      </Section>
      {can('operations:view') && !trashed && (
        <Section title="Services">
          <ServiceList supplierId={id} />
        </Section>
      )}
    </CatalogueRecord>
  );
}

export function SupplierPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.suppliers.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(supplier) => <SupplierRecord key={id} supplier={supplier} />}
    </Loaded>
  );
}
