import { Box, Progress, Stack } from '@chakra-ui/react';
import { Download, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { IMPORT_DETAIL_DAYS, rejectedRowsPath } from '#shared/features/imports.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { type ImportRecord, ImportStatus, isUnderWay } from './import-status.tsx';
import { counted, importsLink, useListPath, WORDING } from './kinds.ts';
import { ResultRows } from './result-rows.tsx';
import { Tally } from './tally.tsx';

interface Props {
  record: ImportRecord;
}

const rowsDone = ({ counts }: ImportRecord): number => counts.imported + counts.skipped + counts.rejected;

function ImportProgress({ record }: Props): ReactNode {
  const [done, total] =
    record.status === 'undoing'
      ? [record.removed + record.counts.kept, record.counts.imported]
      : [rowsDone(record), record.total];
  const label = `${done.toLocaleString('en-PH')} of ${plural(total, 'row')}`;
  return (
    <Progress.Root value={done} max={Math.max(total, 1)} size="sm" colorPalette="brand" mb="2">
      <Progress.Label mb="2" color="fg.muted" fontWeight="normal">
        {label}. You can leave this page: the work carries on.
      </Progress.Label>
      <Progress.Track aria-label={label}>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}

function Outcome({ record }: Props): ReactNode {
  const { kind, status, counts, removed } = record;
  if (isUnderWay(status)) return <ImportProgress record={record} />;
  if (status === 'stopped') {
    return (
      <Notice tone="danger">
        A fault on our side stopped this import after {plural(rowsDone(record), 'row')}. Resume it, or import
        the file again: no row is added twice. The server’s log has the cause.
      </Notice>
    );
  }
  if (status === 'undone') {
    return (
      <Notice tone="neutral">
        {counted(removed, kind)} removed.{' '}
        {counts.kept > 0 && `${counted(counts.kept, kind)} kept, having been worked on since the import.`}
      </Notice>
    );
  }
  return (
    <Notice tone={counts.imported > 0 ? 'success' : 'neutral'}>
      {counted(counts.imported, kind)} added.{' '}
      {counts.flagged > 0 && `${plural(counts.flagged, 'may be a duplicate', 'may be duplicates')}. `}
      {record.hasRejectedFile &&
        'To add the rejected rows, download them, correct them and import that file.'}
    </Notice>
  );
}

function Actions({ record: { id, kind, status, counts, hasDetails, hasRejectedFile } }: Props): ReactNode {
  const listPath = useListPath(kind);
  const undo = trpc.imports.undo.useMutation();
  const resume = trpc.imports.resume.useMutation();
  const askToUndo = (): Promise<boolean> =>
    confirm({
      title: 'Undo this import?',
      message: `The ${kind} that it added will be removed. ${WORDING[kind].kept}`,
      confirmLabel: 'Undo import',
      danger: true,
      run: () => undo.mutateAsync({ id }),
    });
  const canUndo = status === 'running' || status === 'stopped' || (status === 'done' && counts.imported > 0);

  return (
    <>
      {hasRejectedFile && !isUnderWay(status) && (
        <ActionButton action={{ label: 'Rejected rows', icon: Download, href: rejectedRowsPath(id) }} />
      )}
      {canUndo && (
        <ActionButton
          action={{ label: status === 'running' ? 'Stop and undo' : 'Undo', icon: Undo2, run: askToUndo }}
        />
      )}
      {status === 'stopped' && hasDetails && (
        <ActionButton variant="solid" action={{ label: 'Resume', run: () => resume.mutateAsync({ id }) }} />
      )}
      {status === 'done' && <ActionButton variant="solid" action={{ label: `See ${kind}`, to: listPath }} />}
    </>
  );
}

export function ResultPage({ record }: Props): ReactNode {
  const { status, counts, total } = record;
  const left = total - rowsDone(record);
  return (
    <Page
      title={record.fileName}
      back={importsLink(record.kind)}
      status={<ImportStatus status={status} />}
      subtitle={`${record.createdBy ?? 'Command line'} · ${formatInstant(record.createdAt)}`}
      actions={<Actions record={record} />}
      width="medium"
    >
      <Stack gap="3">
        <Outcome record={record} />
        <Tally
          figures={{
            'Rows in the file': total,
            [status === 'undone' ? 'Had been imported' : 'Imported']: counts.imported,
            'Skipped, already here': counts.skipped,
            Rejected: counts.rejected,
            ...(left > 0 && status !== 'running' && { 'Not reached': left }),
          }}
        />
        {record.notices.map((notice) => (
          <Notice key={notice} tone="info">
            {notice}
          </Notice>
        ))}
        {!record.hasDetails && (
          <Notice tone="neutral">
            Warnings, and the rows that were skipped or rejected, are kept for only {IMPORT_DETAIL_DAYS} days.
          </Notice>
        )}
        {!isUnderWay(status) && (
          <Box mt="2">
            <ResultRows record={record} />
          </Box>
        )}
      </Stack>
    </Page>
  );
}
