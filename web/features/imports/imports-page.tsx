import { Button, Stack, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { IMPORT_KINDS, type ImportKind, importKind } from '#shared/features/imports.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { DropZone } from './drop-zone.tsx';
import { type ImportRecord, ImportStatus } from './import-status.tsx';
import { counted, importsLink, useListPath } from './kinds.ts';
import { uploadImport } from './upload.ts';

function outcome({ kind, status, counts, removed }: ImportRecord): string {
  if (status === 'preview') return '';
  return status === 'undone'
    ? `${counted(removed, kind)} removed`
    : `${counted(counts.imported, kind)} added`;
}

function PastImports({ kind }: { kind: ImportKind }): ReactNode {
  const query = trpc.imports.list.useInfiniteQuery(
    { kind, limit: 20 },
    { getNextPageParam: (page) => page.nextCursor },
  );
  return (
    <Section title="Past imports">
      <Loaded query={query} skeleton={<LoadingState rows={2} />}>
        {({ pages }) =>
          pages[0]?.total === 0 ? (
            <Text color="fg.muted">None yet. Each import will be listed here, and can be undone.</Text>
          ) : (
            <SimpleTable
              label="Past imports"
              rows={pages.flatMap((page) => page.items)}
              columns={[
                {
                  header: 'File',
                  cell: ({ id, fileName }) => <TextLink to={linkTo.import(id, kind)}>{fileName}</TextLink>,
                },
                { header: 'When', cell: ({ createdAt }) => formatInstant(createdAt), hideOnPhone: true },
                { header: 'By', cell: ({ createdBy }) => createdBy ?? 'Command line', hideOnPhone: true },
                { header: 'Result', cell: outcome, hideOnPhone: true },
                { header: 'Status', cell: ({ status }) => <ImportStatus status={status} />, align: 'end' },
              ]}
            />
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button variant="outline" alignSelf="center" onClick={() => void query.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Section>
  );
}

export function ImportsPage(): ReactNode {
  const kind = importKind.parse(useLocation().pathname.split('/')[1]?.toLowerCase());
  const back = { to: useListPath(kind), label: IMPORT_KINDS[kind].title };
  const navigate = useNavigate();
  const upload = useMutation({
    mutationFn: ([file, ...others]: File[]) =>
      file && others.length === 0
        ? uploadImport(file, kind)
        : Promise.reject(new Error('Choose one file at a time.')),
  });

  return (
    <Page title={importsLink(kind).label} back={back} width="medium">
      <Stack gap="8">
        <Stack gap="3">
          <DropZone
            kind={kind}
            busy={upload.isPending}
            onFiles={(files) =>
              upload.mutate(files, { onSuccess: (id) => void navigate(linkTo.import(id, kind)) })
            }
          />
          {upload.error && <Notice tone="danger">{readRefusal(upload.error).message}</Notice>}
        </Stack>
        <PastImports kind={kind} />
      </Stack>
    </Page>
  );
}
