import { Button, Menu, Spinner } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ExportInput, type ExportList, exportPath } from '#shared/features/exports.ts';
import { useCan } from '#web/app/viewer.ts';
import { download } from '../download.ts';
import { toast } from '../toast.ts';

export interface Exported {
  list: ExportList;
  /** The input of the list's own query, so that the file holds what is on screen. */
  filter: object;
}

const FORMATS: Record<ExportInput['format'], string> = {
  xlsx: 'Excel workbook (.xlsx)',
  csv: 'CSV file (.csv)',
  vcf: 'Phone contacts (.vcf)',
};

/** What is not a list names the `path` of its own route. */
export function ExportMenu(props: Exported | { path: string; filter: object }): ReactNode {
  const { filter } = props;
  const path = 'path' in props ? props.path : exportPath(props.list);
  const [running, setRunning] = useState(false);
  if (!useCan()('export:view')) return null;

  async function run(format: string): Promise<void> {
    setRunning(true);
    try {
      toast.success(`${await download(path, { format, filter })} is ready`);
    } catch (error) {
      toast.refusal(error, 'Nothing was exported');
    }
    setRunning(false);
  }

  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ placement: 'bottom-end', strategy: 'fixed' }}
      onSelect={({ value }) => void run(value)}
    >
      <Menu.Trigger asChild>
        <Button variant="outline" aria-busy={running}>
          {running ? <Spinner size="xs" /> : <Download />}
          {running ? 'Exporting…' : 'Export'}
        </Button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content>
          {Object.entries(FORMATS)
            .filter(([format]) => format !== 'vcf' || path === exportPath('clients'))
            .map(([format, label]) => (
              <Menu.Item key={format} value={format} disabled={running}>
                {label}
              </Menu.Item>
            ))}
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
