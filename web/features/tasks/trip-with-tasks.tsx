import type { ReactNode } from 'react';
import { TripPage } from '#web/features/trips/trip-page.tsx';
import { TaskPanel } from './task-panel.tsx';

export function TripWithTasks(): ReactNode {
  return (
    <TripPage tabs={({ id }) => [{ id: 'tasks', label: 'Tasks', content: <TaskPanel tripId={id} /> }]} />
  );
}
