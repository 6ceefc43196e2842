import type { ReactNode } from 'react';
import { actionsOn, MATRIX_ROLES } from '#shared/features/team.ts';
import { can, RESOURCES, type Role } from '#shared/permissions.ts';
import { displayName } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { RESOURCE_LABELS } from './resource-labels.ts';

/** What these roles add up to. */
export function MemberAccess({ roles }: { roles: Role[] }): ReactNode {
  const matrixQuery = trpc.roles.matrix.useQuery();
  return (
    <Loaded query={matrixQuery}>
      {(matrix) => {
        const permissions = MATRIX_ROLES.flatMap((role) => (roles.includes(role) ? matrix.roles[role] : []));
        return (
          <SimpleTable
            label="Access"
            rows={RESOURCES}
            columns={[
              { header: 'Area', cell: (resource) => RESOURCE_LABELS[resource].label },
              { header: 'Covers', hideOnPhone: true, cell: (resource) => RESOURCE_LABELS[resource].covers },
              {
                header: 'May',
                cell: (resource) =>
                  actionsOn(resource)
                    .filter((action) => can({ roles, permissions }, `${resource}:${action}`))
                    .map(displayName)
                    .join(', ') || '—',
              },
            ]}
          />
        );
      }}
    </Loaded>
  );
}
