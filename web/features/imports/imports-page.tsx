import { Button, Stack, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { DropZone } from './drop-zone.tsx';
import { type ImportRecord, ImportStatus } from './import-status.tsx';
import { uploadFile } from './upload.ts';

function outcome({ status, counts, removed }: ImportRecord): string {
  if (status === 'preview') return '';
  return status === 'undone'
    ? `${plural(removed, 'client')} removed`
    : `${plural(counts.imported, 'client')} added`;
}

function PastImports(): ReactNode {
  const query = trpc.imports.list.useInfiniteQuery(
    { limit: 20 },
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
                  cell: ({ id, fileName }) => <TextLink to={linkTo.import(id)}>{fileName}</TextLink>,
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
  const navigate = useNavigate();
  const upload = useMutation({
    mutationFn: ([file, ...others]: File[]) =>
      file && others.length === 0
        ? uploadFile(file)
        : Promise.reject(new Error('Choose one file at a time.')),
  });

  return (
    <Page title="Import clients" back={{ to: '/crm?tab=clients', label: 'Clients' }} width="medium">
      <Stack gap="8">
        <Stack gap="3">
          <DropZone
            busy={upload.isPending}
            onFiles={(files) => upload.mutate(files, { onSuccess: (id) => void navigate(linkTo.import(id)) })}
          />
          {upload.error && <Notice tone="danger">{readRefusal(upload.error).message}</Notice>}
        </Stack>
        <PastImports />
      </Stack>
    </Page>
  );
}
