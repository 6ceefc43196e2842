import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { actionsOn, type MatrixRole } from '#shared/features/team.ts';
import type { Action, Resource } from '#shared/permissions.ts';
import { displayName } from '#shared/text.ts';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { cellName, type Cells, toggled } from './matrix-cells.ts';
import { ROLE_LABELS } from './member-labels.tsx';
import { RESOURCE_LABELS } from './resource-labels.ts';

interface Props {
  form: ActionForm<Cells>;
  role: MatrixRole;
  resource: Resource;
}

/** Plain elements, which the table styles once for all of its ticks. */
export function MatrixCell({ form, role, resource }: Props): ReactNode {
  const name = cellName(role, resource);
  const { field } = useController({ control: form.control, name });
  const theirs = form.theirs?.[name] as Action[] | undefined;

  return (
    <>
      <div data-ticks>
        {actionsOn(resource).map((action) => (
          <label key={action} title={displayName(action)}>
            <input
              type="checkbox"
              aria-label={`${ROLE_LABELS[role]}: ${action} ${RESOURCE_LABELS[resource].label}`}
              checked={field.value.includes(action)}
              onChange={() => field.onChange(toggled(field.value, action))}
            />
            <span aria-hidden>{action.charAt(0).toUpperCase()}</span>
          </label>
        ))}
      </div>
      {theirs && theirs.join() !== field.value.join() && (
        <Text mt="1" fontSize="xs" color="fg.warning">
          They saved: {theirs.join(', ') || 'nothing'}
        </Text>
      )}
    </>
  );
}
