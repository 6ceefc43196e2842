import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { Loaded } from '#web/ui/states.tsx';
import { isUnderWay } from './import-status.tsx';
import { PreviewPage } from './preview-page.tsx';
import { ResultPage } from './result-page.tsx';

const POLL_MS = 500;

export function ImportPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.imports.get.useQuery(
    { id },
    { refetchInterval: ({ state }) => isUnderWay(state.data?.status) && POLL_MS },
  );
  return (
    <Loaded query={query}>
      {(record) =>
        record.status === 'preview' ? (
          <PreviewPage key={id} record={record} />
        ) : (
          <ResultPage record={record} />
        )
      }
    </Loaded>
  );
}
