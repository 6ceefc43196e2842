import { Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { ArrowRight, Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { calendarFilePath } from '#shared/features/calendar-files.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { type Action, ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { download } from '#web/ui/download.ts';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { toast } from '#web/ui/toast.ts';
import { ImportDialog } from '../calendar-files/import-dialog.tsx';
import { exportedLists } from './exported-lists.ts';

interface Way {
  title: string;
  detail: string;
  action: Action;
}

function Ways({ title, ways }: { title: string; ways: Maybe<Way>[] }): ReactNode {
  const shown = present(ways);
  if (shown.length === 0) return null;
  return (
    <Section title={title}>
      <Rows>
        {shown.map((way) => (
          <Row key={way.title} title={way.title} detail={way.detail}>
            <ActionButton action={way.action} />
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function WholeLists(): ReactNode {
  const lists = exportedLists(useViewer());
  if (lists.length === 0) return null;
  return (
    <Section title="Export a list">
      <Text color="fg.muted">For only a part of one, filter the list itself and export it from there.</Text>
      <Grid templateColumns="repeat(auto-fill, minmax(17rem, 1fr))" gap="2">
        {lists.map(({ title, list, filter }) => (
          <Flex
            key={title}
            role="group"
            aria-label={title}
            align="center"
            justify="space-between"
            gap="3"
            ps="4"
            pe="2"
            py="2"
            borderWidth="1px"
            borderRadius="l3"
          >
            <Text fontWeight="medium">{title}</Text>
            <ExportMenu list={list} filter={filter} />
          </Flex>
        ))}
      </Grid>
    </Section>
  );
}

const importAt = (to: string): Action => ({ label: 'Import', icon: Upload, to });
const open = (to: string): Action => ({ label: 'Open', icon: ArrowRight, to });

async function exportCalendar(): Promise<void> {
  toast.success('Calendar exported', { description: await download(calendarFilePath.export, {}) });
}

export function ImportExport(): ReactNode {
  const can = useCan();
  const [isImportingCalendar, setImportingCalendar] = useState(false);

  const imports: Maybe<Way>[] = [
    can('crm:create') && {
      title: 'Clients',
      detail: 'From a spreadsheet, or the contacts of Google, Outlook or a phone.',
      action: importAt('/clients/import'),
    },
    can('operations:create') && {
      title: 'Services',
      detail: 'From a supplier’s price list.',
      action: importAt('/services/import'),
    },
    (can('operations:create') || can('finance:create')) && {
      title: 'Suppliers',
      detail: 'From a spreadsheet, with contacts and terms.',
      action: importAt('/suppliers/import'),
    },
    can('operations:create') && {
      title: 'Calendar events',
      detail: 'From an .ics file.',
      action: { label: 'Import', icon: Upload, run: () => setImportingCalendar(true) },
    },
  ];
  const mayExport = can('export:view');
  const others: Maybe<Way>[] = [
    can('operations:view') && {
      title: 'Calendar',
      detail: 'As an .ics file, for another calendar.',
      action: { label: 'Export', icon: Download, run: exportCalendar },
    },
    mayExport &&
      can('finance:view') && {
        title: 'Reports',
        detail: 'Choose a report and its period, then export it.',
        action: open('/finance?tab=reports'),
      },
    mayExport &&
      !can('finance:view') &&
      can('crm:view') && {
        title: 'Reports',
        detail: 'Choose a report and its period, then export it.',
        action: open('/crm?tab=client-reports'),
      },
    mayExport &&
      can('finance:view') &&
      can('costs:view') && {
        title: 'Tax worksheet',
        detail: 'Choose a year, then export it or the sales behind it.',
        action: open('/finance?tab=tax'),
      },
  ];

  return (
    <Stack gap="7" maxW="4xl">
      <Ways title="Import" ways={imports} />
      <WholeLists />
      <Ways title="Other exports" ways={others} />
      {isImportingCalendar && <ImportDialog onClose={() => setImportingCalendar(false)} />}
    </Stack>
  );
}
