import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '#web/ui/states.tsx';

export function NothingToReport(): ReactNode {
  return (
    <EmptyState
      icon={ChartColumn}
      title="Nothing to report"
      message="It fills up as the agency works. If you expected figures, check the dates."
    />
  );
}
