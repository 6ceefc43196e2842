import * as z from 'zod';
import { id, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { type Action, ACTIONS, type Permission, type Resource, RESOURCES, ROLES } from '../permissions.ts';
import { createUserInput, IDLE_LIMIT_MS } from './users.ts';

/** Admin has everything, so it has no place in the matrix. */
export const MATRIX_ROLES = ROLES.filter((role) => role !== 'admin');
export type MatrixRole = (typeof MATRIX_ROLES)[number];

const VIEW_ONLY: readonly Resource[] = ['dashboard', 'admin_dashboard', 'costs', 'passports', 'export'];

/** The actions that mean something for a resource. */
export function actionsOn(resource: Resource): readonly Action[] {
  return VIEW_ONLY.includes(resource) ? ['view'] : ACTIONS;
}

const PERMISSIONS = RESOURCES.flatMap((resource) =>
  actionsOn(resource).map((action): Permission => `${resource}:${action}`),
);

const permission = z.enum(PERMISSIONS, 'That is not a permission in the matrix');

/** In the matrix's order, with the view that any other action implies. */
export function withImpliedViews(ticked: readonly Permission[]): Permission[] {
  const views = ticked.map((each) => each.replace(/:.*/, ':view'));
  return PERMISSIONS.filter((each) => ticked.includes(each) || views.includes(each));
}

export const saveMatrixInput = z.object({
  version,
  roles: z.record(z.enum(MATRIX_ROLES), z.array(permission).max(PERMISSIONS.length)),
});
/** What each role may do, and the version that an editor loaded. */
export type Matrix = z.output<typeof saveMatrixInput>;

export const listUsersInput = listInput.extend({
  sort: z.enum(['name', 'created']).default('name'),
  status: z.enum(['active', 'deactivated']).optional(),
  role: z.enum(ROLES).optional(),
});
export type ListUsersInput = z.output<typeof listUsersInput>;

export const directoryInput = z
  .object({
    search: text(200).optional(),
    /** Only those who hold all of these. */
    needs: z.array(permission).max(PERMISSIONS.length).default([]),
  })
  .prefault({});
export type DirectoryInput = z.output<typeof directoryInput>;

export const chosenRoles = createUserInput.pick({ roles: true });

export const setRolesInput = chosenRoles.extend({ id, version });
export type SetRolesInput = z.output<typeof setRolesInput>;

export const handOverInput = z.object({ id, successorId: id.optional() });
export type HandOverInput = z.output<typeof handOverInput>;

/** How long ago the person last did something. A duration, because the browser's clock may be wrong. */
export const touchInput = z.object({ idleMs: z.int().min(0).max(IDLE_LIMIT_MS).default(0) }).prefault({});

export const draftKeyInput = z.object({ wrapped: text(200).optional() });
