export const ROLES = ['admin', 'manager', 'staff', 'accountant', 'bookkeeper', 'developer', 'guest'] as const;
export type Role = (typeof ROLES)[number];

export const RESOURCES = [
  'dashboard',
  'crm',
  'operations',
  'finance',
  'marketing',
  'emails',
  'tools_settings',
  'admin_dashboard',
  'costs',
  'passports',
  'export',
] as const;
export type Resource = (typeof RESOURCES)[number];

export const ACTIONS = ['view', 'create', 'edit', 'delete'] as const;
export type Action = (typeof ACTIONS)[number];

export type Permission = `${Resource}:${Action}`;

export interface Access {
  roles: readonly Role[];
  permissions: readonly Permission[];
}

export function isAdmin(access: Access): boolean {
  return access.roles.includes('admin');
}

export function can(access: Access, permission: Permission): boolean {
  return isAdmin(access) || access.permissions.includes(permission);
}
