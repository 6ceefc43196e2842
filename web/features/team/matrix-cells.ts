import * as z from 'zod';
import { actionsOn, type Matrix, MATRIX_ROLES, type MatrixRole } from '#shared/features/team.ts';
import { type Action, ACTIONS, type Permission, type Resource, RESOURCES } from '#shared/permissions.ts';

/** Each cell is a field of its own, so that two editors collide only where both changed the same one. */
export const cellsSchema = z.record(z.string(), z.array(z.enum(ACTIONS)));
export type Cells = z.output<typeof cellsSchema>;

export const cellName = (role: MatrixRole, resource: Resource): string => `${role}-${resource}`;

export function toCells({ roles }: Matrix): Cells {
  const cells = MATRIX_ROLES.flatMap((role) =>
    RESOURCES.map((resource): [string, Action[]] => [
      cellName(role, resource),
      actionsOn(resource).filter((action) => roles[role].includes(`${resource}:${action}`)),
    ]),
  );
  return Object.fromEntries(cells);
}

export function toRoles(cells: Cells): Matrix['roles'] {
  const roles = MATRIX_ROLES.map((role) => [
    role,
    RESOURCES.flatMap((resource) =>
      (cells[cellName(role, resource)] ?? []).map((action): Permission => `${resource}:${action}`),
    ),
  ]);
  return Object.fromEntries(roles) as Matrix['roles'];
}

/** Any tick brings View with it, and taking View away takes the rest. */
export function toggled(ticked: readonly Action[], action: Action): Action[] {
  if (!ticked.includes(action)) return ACTIONS.filter((each) => ['view', action, ...ticked].includes(each));
  return action === 'view' ? [] : ticked.filter((each) => each !== action);
}
