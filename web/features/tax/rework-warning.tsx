import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { isAdmin } from '#shared/permissions.ts';
import { useViewer } from '#web/app/viewer.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Worksheet } from './tax-links.ts';

type Props<Values extends FieldValues> = Omit<Parameters<typeof CheckboxField<Values>>[0], 'label'> & {
  quarters: Worksheet['closedQuarters'];
};

/** Says which closed quarters a save would change, and takes an admin's yes. */
export function ReworkWarning<Values extends FieldValues>({ quarters, ...field }: Props<Values>): ReactNode {
  const mayRework = isAdmin(useViewer());
  const names = quarters.map(({ year, quarter }) => `Q${quarter} ${year}`);
  if (names.length === 0) return null;
  const closed = names.length === 1 ? `${names[0]} is` : `${names[0]} to ${names.at(-1)} are`;

  return (
    <Stack gap="2">
      <Notice tone="warning">
        {closed} closed. Saving works the tax out again, so it may no longer match what you filed.
        {!mayRework && ' Only an admin can save this.'}
      </Notice>
      {mayRework && <CheckboxField {...field} label="Rework the closed quarters" />}
    </Stack>
  );
}
