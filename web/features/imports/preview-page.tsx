import { Button, Grid, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { type ImportChoices, ROW_GROUPS } from '#shared/features/imports.ts';
import { plural } from '#shared/text.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton, attempt } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UrlTabs } from '#web/ui/url-tabs.tsx';
import type { ImportRecord } from './import-status.tsx';
import { counted, importsLink } from './kinds.ts';
import { type ChoiceProps, Mapping } from './mapping.tsx';
import { isUnanswered, Questions } from './questions.tsx';
import { groupLabel, RowsTable } from './rows-table.tsx';
import { Tally } from './tally.tsx';

function Rows({ preview: { kind, groups } }: Pick<ChoiceProps, 'preview'>): ReactNode {
  const tabs = ROW_GROUPS.filter((group) => group !== 'kept').map((group) => {
    const { count, rows } = groups[group];
    const content = (
      <Stack gap="2">
        <RowsTable kind={kind} group={group} rows={rows} />
        {count > rows.length && (
          <Text color="fg.muted">
            The first {rows.length} of {plural(count, 'row')}. The result will list them all.
          </Text>
        )}
      </Stack>
    );
    return count > 0 && { id: group, label: groupLabel(group, kind), count, content };
  });
  return <UrlTabs tabs={tabs} />;
}

function Preview(props: ChoiceProps): ReactNode {
  const { preview } = props;
  const { imported, skipped, rejected } = preview.groups;
  return (
    <Stack gap="3">
      <Tally
        figures={{
          [preview.format === 'vcard' ? 'Cards in the file' : 'Rows in the file']: preview.total,
          'To import': imported.count,
          'To skip, already here': skipped.count,
          Rejected: rejected.count,
        }}
      />
      {preview.total === 0 && <Notice tone="warning">There are no rows below the headings.</Notice>}
      {preview.total > 0 && preview.missing && <Notice tone="warning">{preview.missing}</Notice>}
      <Questions {...props} />
      {preview.notices.map((notice) => (
        <Notice key={notice} tone="info">
          {notice}
        </Notice>
      ))}
      <Grid
        mt="3"
        gap="8"
        alignItems="start"
        templateColumns={{ base: 'minmax(0, 1fr)', xl: '22rem minmax(0, 1fr)' }}
      >
        <Mapping {...props} />
        <Rows preview={preview} />
      </Grid>
    </Stack>
  );
}

export function PreviewPage({ record: { id, kind, fileName } }: { record: ImportRecord }): ReactNode {
  const navigate = useNavigate();
  const [choices, setChoices] = useState<ImportChoices>({});
  const start = trpc.imports.start.useMutation();
  const starting = start.isPending || start.isSuccess;
  // A large file takes seconds to compare, so it is not done again each time the window is looked at.
  const query = trpc.imports.preview.useQuery(
    { id, choices },
    { placeholderData: keepPreviousData, refetchOnWindowFocus: false, enabled: !starting },
  );
  const count = query.data?.groups.imported.count ?? 0;
  const unanswered = query.data && isUnanswered(query.data, choices);

  async function discard(): Promise<void> {
    await trpcClient.imports.discard.mutate({ id });
    await navigate(importsLink(kind).to, { replace: true });
  }

  return (
    <Page
      title={fileName}
      back={importsLink(kind)}
      subtitle={
        query.isFetching
          ? 'Reading the file and looking for duplicates…'
          : 'Check the preview. Nothing has been added yet.'
      }
      actions={
        <>
          <ActionButton action={{ label: 'Discard', run: discard }} />
          {count > 0 && (
            <Button
              loading={starting}
              disabled={Boolean(unanswered) || query.isPlaceholderData}
              onClick={() => void attempt(() => start.mutateAsync({ id, choices }))}
            >
              Import {counted(count, kind)}
            </Button>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {(preview) => <Preview preview={preview} choices={choices} onChange={setChoices} />}
      </Loaded>
    </Page>
  );
}
