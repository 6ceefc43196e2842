import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, History, type LucideIcon, Plus, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { formatMoney, sum } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { FIRST_TAX_YEAR, taxLink } from '#shared/features/tax.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { Figures } from '#web/ui/figures.tsx';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { quarterInHand, salesLink, useTaxYear, type Worksheet } from './tax-links.ts';
import { TaxNotices } from './tax-notices.tsx';
import { PayTaxDialog, TaxPayments } from './tax-payments.tsx';
import { WorkingTable } from './working-table.tsx';
import { FiledDialog, RulesDialog } from './year-dialogs.tsx';

function YearSwitch({ year, today }: Worksheet): ReactNode {
  const step = (to: number, Icon: LucideIcon): ReactNode => (
    <Button
      asChild
      variant="ghost"
      px="2"
      gap="0.5"
      color="fg.muted"
      flexDirection={to > year ? 'row-reverse' : 'row'}
    >
      <Link to={taxLink(to)}>
        <Icon />
        {to}
      </Link>
    </Button>
  );
  return (
    <Flex align="center" gap="1" me="auto" mdDown={{ w: 'full' }}>
      <Heading as="h2" textStyle="lg" me="1">
        Income tax {year}
      </Heading>
      {year > FIRST_TAX_YEAR && step(year - 1, ChevronLeft)}
      {year < Number(today.slice(0, 4)) && step(year + 1, ChevronRight)}
    </Flex>
  );
}

function Sheet({ sheet }: { sheet: Worksheet }): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const action = useSearchParams()[0].get('action');
  const { year, rules, quarters } = sheet;
  const dialog = { sheet, onClose: (): void => void navigate(taxLink(year), { replace: true }) };
  const opening = (name: string): string => `${taxLink(year)}&action=${name}`;
  const inHand = quarterInHand(sheet);
  const mayPay = can('finance:create') && inHand !== undefined;
  const mayFile = can('finance:edit') && inHand !== undefined;
  const withheld = sum(quarters.map((quarter) => quarter.withheld));

  return (
    <Stack gap="4" maxW="6xl">
      <Flex align="center" gap="2" wrap="wrap">
        <YearSwitch {...sheet} />
        <ExportMenu list="tax-worksheet" filter={{ year }} />
        {mayPay && (
          <ActionButton
            variant="solid"
            action={{ label: 'Record tax paid', icon: Plus, to: opening('create') }}
          />
        )}
        <ActionMenu
          actions={[
            can('finance:delete') && { label: 'Tax settings', icon: Settings2, to: opening('settings') },
            mayFile && { label: 'Quarters before Lakbay', icon: History, to: taxLink(year, 'filed') },
          ]}
        />
      </Flex>
      <TaxNotices sheet={sheet} />
      <Figures
        figures={[
          {
            label: 'Net commission',
            value: formatMoney(sheet.netCommission),
            detail: `Counted when ${rules.basis}`,
            to: salesLink(year),
          },
          {
            label: `Tax at ${rules.ratePercent}%`,
            value: formatMoney(sheet.tax),
            detail: withheld === 0 ? 'None of it withheld' : `Before ${formatMoney(withheld)} withheld`,
            to: salesLink(year),
          },
          inHand && {
            label: `To pay for Q${inHand.quarter}`,
            value: formatMoney(inHand.unpaid),
            detail: `By ${formatDay(inHand.dueDate)}`,
            to: salesLink(year, { quarter: String(inHand.quarter) }),
            featured: true,
          },
        ]}
      />
      <WorkingTable sheet={sheet} />
      <TaxPayments payments={sheet.payments} />
      <Text color="fg.muted" fontSize="xs">
        An estimate to check your return against, not tax advice. Office expenses do not lower it.
      </Text>
      {action === 'create' && mayPay && <PayTaxDialog {...dialog} />}
      {action === 'filed' && mayFile && <FiledDialog {...dialog} />}
      {action === 'settings' && can('finance:delete') && <RulesDialog {...dialog} />}
    </Stack>
  );
}

export function TaxWorksheet(): ReactNode {
  const query = trpc.reports.tax.useQuery({ year: useTaxYear() });
  return <Loaded query={query}>{(sheet) => <Sheet key={sheet.year} sheet={sheet} />}</Loaded>;
}
