import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CatalogueRecord } from './catalogue-record.tsx';
import {
  costOf,
  money,
  offerFacts,
  type Package,
  type Service,
  supplierLink,
  ValidityBadge,
} from './labels.tsx';
import { PackageDialog } from './package-dialog.tsx';
import { ServiceDialog } from './service-dialog.tsx';

function Description({ description }: Pick<Service, 'description'>): ReactNode {
  if (!description) return null;
  return (
    <Section title="Description">
      <Text whiteSpace="pre-line" overflowWrap="anywhere">
        {description}
      </Text>
    </Section>
  );
}

function Rates({ service }: { service: Service }): ReactNode {
  const { currency, costCurrency, passThrough, unitPrice, childPrice, unitCost, childCost } = service;
  const showsCosts = useCan()('costs:view') && !passThrough;
  const rows = [
    { who: 'Adult', price: unitPrice, cost: unitCost },
    { who: 'Child', price: childPrice ?? unitPrice, cost: childCost ?? unitCost },
  ];
  return (
    <Section title="Rates">
      <SimpleTable
        label="Rates"
        rows={rows}
        columns={[
          { header: 'For', cell: ({ who }) => who },
          showsCosts && {
            header: 'Cost',
            align: 'end',
            cell: ({ cost }) => money(cost, costCurrency) || 'Not set',
          },
          { header: 'Price', align: 'end', cell: ({ price }) => money(price, currency) },
          showsCosts &&
            currency === costCurrency && {
              header: 'Margin',
              hideOnPhone: true,
              align: 'end',
              cell: ({ price, cost }) => typeof cost === 'number' && money(price - cost, currency),
            },
        ]}
      />
      {passThrough && (
        <Text color="fg.muted">Pass-through: it always costs its price, and earns nothing.</Text>
      )}
    </Section>
  );
}

export function ServicePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.services.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(service) => (
        <CatalogueRecord
          key={id}
          list="services"
          record={service}
          status={<ValidityBadge {...service} />}
          facts={[{ label: 'Supplier', value: supplierLink(service) }, ...offerFacts(service)]}
          editor={(onClose) => <ServiceDialog service={service} onClose={onClose} />}
        >
          <Rates service={service} />
          <Description {...service} />
        </CatalogueRecord>
      )}
    </Loaded>
  );
}

function Lines({ lines, currency, unitPrice, childPrice }: Package): ReactNode {
  const seesCosts = useCan()('costs:view');
  return (
    <Section title="Lines">
      <SimpleTable
        label="Lines"
        rows={lines}
        columns={[
          {
            header: 'Description',
            cell: (line) => (
              <>
                {line.description}
                <Box fontSize="xs">{supplierLink(line)}</Box>
              </>
            ),
          },
          { header: 'Quantity', align: 'end', cell: ({ quantity }) => quantity },
          seesCosts && { header: 'Cost', align: 'end', hideOnPhone: true, cell: costOf },
          { header: 'Adult', align: 'end', cell: (line) => money(line.unitPrice, currency) },
          childPrice !== null && {
            header: 'Child',
            align: 'end',
            hideOnPhone: true,
            cell: (line) => money(line.childPrice ?? line.unitPrice, currency),
          },
        ]}
        totals={[
          { label: 'At adult prices', value: money(unitPrice, currency), strong: true },
          childPrice !== null && { label: 'At child prices', value: money(childPrice, currency) },
        ]}
      />
    </Section>
  );
}

export function PackagePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.packages.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(record) => (
        <CatalogueRecord
          key={id}
          list="packages"
          record={record}
          status={<ValidityBadge {...record} />}
          facts={offerFacts(record)}
          editor={(onClose) => <PackageDialog record={record} onClose={onClose} />}
        >
          <Lines {...record} />
          <Description {...record} />
        </CatalogueRecord>
      )}
    </Loaded>
  );
}
