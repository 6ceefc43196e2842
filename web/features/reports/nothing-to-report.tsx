import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '#web/ui/states.tsx';

export function NothingToReport(): ReactNode {
  return (
    <EmptyState
      icon={ChartColumn}
      title="Nothing to report"
      message="No record counts here for these dates. Try others."
    />
  );
}
