import { Download, Smartphone, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { calendarFilePath } from '#shared/features/calendar-files.ts';
import { useCan } from '#web/app/viewer.ts';
import { type Action, present } from '#web/ui/action.tsx';
import { download } from '#web/ui/download.ts';
import { toast } from '#web/ui/toast.ts';
import { Calendar, type CalendarProps } from '../calendar/calendar.tsx';
import { FEED_PURPOSE, FEED_TITLE, FeedPanel } from './feed-panel.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { PlainDialog } from './plain-dialog.tsx';

async function exportFile(): Promise<void> {
  toast.success('Calendar exported', { description: await download(calendarFilePath.export, {}) });
}

export function CalendarWithFiles({ menuActions = [], status }: CalendarProps): ReactNode {
  const can = useCan();
  const [dialog, setDialog] = useState<'import' | 'feed'>();
  const close = (): void => setDialog(undefined);
  const actions = present<Action>([
    can('operations:create') && { label: 'Import .ics', icon: Upload, run: () => setDialog('import') },
    { label: 'Export .ics', icon: Download, run: exportFile },
    { label: FEED_TITLE, icon: Smartphone, run: () => setDialog('feed') },
    ...menuActions,
  ]);

  return (
    <>
      <Calendar menuActions={actions} status={status} />
      {dialog === 'import' && <ImportDialog onClose={close} />}
      {dialog === 'feed' && (
        <PlainDialog title={FEED_TITLE} description={FEED_PURPOSE} onClose={close}>
          <FeedPanel />
        </PlainDialog>
      )}
    </>
  );
}
