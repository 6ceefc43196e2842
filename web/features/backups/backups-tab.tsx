import { Button, Stack, Text } from '@chakra-ui/react';
import { DatabaseBackup, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { type BackupKind, backupPath } from '#shared/features/backups.ts';
import { formatSize } from '#shared/files.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { AfterRestore } from './after-restore.tsx';

type Backups = RouterOutputs['backups']['list'];
type Backup = Backups['items'][number];

const POLL_MS = { underWay: 1000, idle: 30_000 };

const KINDS: Record<BackupKind, string> = {
  nightly: 'Nightly',
  manual: 'On request',
  upgrade: 'Before an upgrade',
};

const kindOf = ({ kind, isOwn, isWhole }: Backup): string =>
  KINDS[kind] + (isOwn ? '' : ', by an earlier system') + (isWhole ? '' : ', with files missing');

function DownloadButton({ name, madeAt }: Backup): ReactNode {
  return (
    <Button asChild size="xs" variant="ghost" my="-1">
      <a href={backupPath(name)} download aria-label={`Download the backup of ${formatInstant(madeAt)}`}>
        <Download />
        Download
      </a>
    </Button>
  );
}

function Shelf({ items }: Pick<Backups, 'items'>): ReactNode {
  if (items.length === 0) {
    return (
      <EmptyState
        icon={DatabaseBackup}
        title="No backup yet"
        message="The first is made tonight. You can also make one now, while everyone keeps working."
      />
    );
  }
  return (
    <SimpleTable
      label="Backups"
      rows={items}
      columns={[
        {
          header: 'Made',
          cell: (backup) => (
            <>
              {formatInstant(backup.madeAt)}
              <Text hideFrom="md" color="fg.muted" textStyle="xs">
                {kindOf(backup)} · {formatSize(backup.bytes)}
              </Text>
            </>
          ),
        },
        { header: 'Why', hideOnPhone: true, cell: kindOf },
        { header: 'Size', align: 'end', hideOnPhone: true, cell: ({ bytes }) => formatSize(bytes) },
        { header: 'Archive', align: 'end', cell: (backup) => <DownloadButton {...backup} /> },
      ]}
    />
  );
}

function Overview({ items, folder, folderProblem, sharesDisk, isUnderWay, failure }: Backups): ReactNode {
  const make = trpc.backups.make.useMutation();
  return (
    <>
      <Section
        title="Backups"
        actions={
          isUnderWay ? (
            <span role="status">
              <StatusBadge tone="info">Backing up…</StatusBadge>
            </span>
          ) : (
            <ActionButton
              size="sm"
              action={{ label: 'Back up now', icon: DatabaseBackup, run: () => make.mutateAsync() }}
            />
          )
        }
      >
        {failure && (
          <Notice tone="danger">
            The backup of {formatInstant(failure.at)} failed: {failure.reason}
          </Notice>
        )}
        {folderProblem ? (
          <Notice tone="danger">The backup folder cannot be read ({folderProblem}). Check BACKUP_DIR.</Notice>
        ) : (
          <Shelf items={items} />
        )}
      </Section>
      <Section title="Keeping them safe">
        {sharesDisk && (
          <Notice tone="warning">
            Backups are on the same disk as your data. Download one regularly, or set BACKUP_DIR to another
            disk.
          </Notice>
        )}
        <Facts
          facts={[
            { label: 'Folder', value: folder },
            {
              label: 'Kept',
              value:
                'The last 14 nights, the first of each of the last 6 months, and the last 5 made on request.',
            },
            {
              label: 'Contents',
              value: 'Every record and file. Keep a downloaded copy as carefully as the system itself.',
            },
            {
              label: 'Key',
              value:
                'A restore needs the encryption key, which no backup holds. Keep a copy of SECRET_KEY, or of secret.key from the data folder, somewhere else.',
            },
          ]}
        />
      </Section>
    </>
  );
}

export function BackupsTab(): ReactNode {
  const restored = trpc.backups.restored.useQuery();
  const query = trpc.backups.list.useQuery(undefined, {
    refetchInterval: ({ state }) => (state.data?.isUnderWay ? POLL_MS.underWay : POLL_MS.idle),
  });
  return (
    <Loaded query={restored}>
      {(waiting) => (
        <Stack gap="6" maxW="3xl">
          {waiting && <AfterRestore {...waiting} />}
          <Loaded query={query}>{(backups) => <Overview {...backups} />}</Loaded>
        </Stack>
      )}
    </Loaded>
  );
}
