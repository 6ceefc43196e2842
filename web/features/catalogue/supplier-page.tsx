import { Box, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { type Contact, SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { formatPhone, plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { present } from '#web/ui/action.tsx';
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
          {formatPhone(phone)}
        </Link>
      )}
    </>
  );
}

interface Props {
  /** What is owed comes from a later feature. */
  money: (supplierId: string) => ReactNode;
}

function payWhen({ payDaysAfterSale: after, payDaysBeforeTravel: before }: WholeSupplier): string {
  return present([
    after !== null && `${plural(after, 'day', 'days')} after the sale`,
    before !== null && `${plural(before, 'day', 'days')} before travel`,
  ]).join(' or, if sooner, ');
}

function SupplierRecord({ supplier, money }: Props & { supplier: WholeSupplier }): ReactNode {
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
        { label: 'To be paid', value: payWhen(supplier) },
        can('costs:view') && { label: 'Commission', value: commissionPercent && `${commissionPercent}%` },
        { label: 'Address', value: supplier.address },
        notes && { label: 'Notes', value: notes },
      ]}
      editor={(onClose) => <SupplierDialog supplier={supplier} onClose={onClose} />}
    >
      {money(id)}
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

export function SupplierPage({ money }: Props): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.suppliers.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(supplier) => <SupplierRecord key={id} supplier={supplier} money={money} />}
    </Loaded>
  );
}
