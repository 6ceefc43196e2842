import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '#web/ui/states.tsx';

export function NoPreview({ why }: { why: string }): ReactNode {
  return <EmptyState icon={FileQuestion} title="No preview" message={`${why} Download it to open it.`} />;
}
