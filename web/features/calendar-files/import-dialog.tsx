import { Box, Button, Checkbox, Flex, Spinner, Stack, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import {
  calendarFilePath,
  IMPORT_OUTCOMES,
  type ImportOutcome,
  type ImportReport,
  MAX_CALENDAR_BYTES,
  MAX_CALENDAR_SIZE,
} from '#shared/features/calendar-files.ts';
import { plural } from '#shared/text.ts';
import { Notice } from '#web/ui/notice.tsx';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { postFileForAnswer } from '#web/ui/upload.ts';
import { PlainDialog } from './plain-dialog.tsx';

const OUTCOMES: Record<ImportOutcome, { label: string; tone: Tone }> = {
  added: { label: 'New', tone: 'success' },
  updated: { label: 'Changed', tone: 'info' },
  unchanged: { label: 'Already here', tone: 'neutral' },
  left_out: { label: 'Left out', tone: 'warning' },
};
const ROWS_AT_A_TIME = 100;

async function send(url: string, file: File): Promise<ImportReport> {
  if (file.size > MAX_CALENDAR_BYTES)
    throw new Error(`That file is over the limit of ${MAX_CALENDAR_SIZE}. Export fewer dates at a time.`);
  return postFileForAnswer<ImportReport>(url, file);
}

function tally({ counts }: ImportReport): string {
  const parts = IMPORT_OUTCOMES.filter((outcome) => counts[outcome] > 0).map(
    (outcome) => `${counts[outcome].toLocaleString('en-PH')} ${OUTCOMES[outcome].label.toLowerCase()}`,
  );
  return parts.join(' · ') || 'This calendar has no events.';
}

function Preview({ report }: { report: ImportReport }): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <Stack gap="2">
      <Text role="status" fontWeight="medium">
        {tally(report)}
      </Text>
      <Box as="ul" aria-label="Events in the file">
        {report.rows.slice(0, shown).map(({ outcome, title, when, note }, at) => (
          <Flex as="li" key={at} py="2" gap="3" align="start" borderTopWidth="1px" borderColor="border.muted">
            <Box flex="1" minW="0" overflowWrap="anywhere">
              <Text fontWeight="medium">{title}</Text>
              <Text color="fg.muted">{[when, note].filter(Boolean).join(' · ')}</Text>
            </Box>
            <StatusBadge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</StatusBadge>
          </Flex>
        ))}
      </Box>
      {shown < report.rows.length && (
        <Button variant="outline" alignSelf="start" onClick={() => setShown(shown * 2)}>
          Show more
        </Button>
      )}
    </Stack>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [keepPrivate, setKeepPrivate] = useState(false);
  const preview = useMutation({ mutationFn: (file: File) => send(calendarFilePath.preview, file) });
  const commit = useMutation({
    mutationFn: (file: File) => send(`${calendarFilePath.import}?private=${keepPrivate}`, file),
    onSuccess: (report) => {
      toast.success('Calendar imported', { description: tally(report) });
      onClose();
    },
  });
  const { variables: file, data: report } = preview;
  const changes = report ? report.counts.added + report.counts.updated : 0;
  const error = preview.error ?? commit.error;

  function choose(chosen: File | undefined): void {
    if (!chosen || commit.isPending) return;
    commit.reset();
    preview.mutate(chosen);
  }

  return (
    <PlainDialog
      title="Import a calendar"
      description={`An .ics file of up to ${MAX_CALENDAR_SIZE}, from Google, Outlook or Apple. You see its events first.`}
      onClose={onClose}
      action={
        <Button
          disabled={changes === 0}
          loading={commit.isPending}
          onClick={() => file && commit.mutate(file)}
        >
          {changes > 0 ? `Import ${plural(changes, 'event')}` : 'Import'}
        </Button>
      }
    >
      <input
        ref={input}
        hidden
        type="file"
        accept=".ics,.ical,text/calendar"
        onChange={({ target }) => {
          choose(target.files?.[0]);
          target.value = '';
        }}
      />
      <Flex
        p={file ? '3' : '8'}
        gap="3"
        align="center"
        justify={file ? 'space-between' : 'center'}
        direction={file ? 'row' : 'column'}
        borderWidth="1px"
        borderStyle="dashed"
        borderRadius="l3"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          choose(event.dataTransfer.files[0]);
        }}
      >
        <Text truncate color={file ? 'fg' : 'fg.muted'}>
          {file?.name ?? 'Drop the file here'}
        </Text>
        <Button variant="outline" onClick={() => input.current?.click()}>
          {preview.isPending ? <Spinner size="xs" /> : <Upload />}
          {file ? 'Choose another' : 'Choose a file'}
        </Button>
      </Flex>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {report && report.counts.added > 0 && (
        <Checkbox.Root
          checked={keepPrivate}
          onCheckedChange={({ checked }) => setKeepPrivate(checked === true)}
        >
          <Checkbox.HiddenInput />
          <Checkbox.Control />
          <Checkbox.Label fontWeight="normal">
            Keep the new events private, so colleagues do not see them
          </Checkbox.Label>
        </Checkbox.Root>
      )}
      {report && <Preview report={report} />}
    </PlainDialog>
  );
}
