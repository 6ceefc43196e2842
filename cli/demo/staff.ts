import type { Role } from '#shared/permissions.ts';

export const DEMO_PASSWORD = 'mabuhay-demo';

interface Colleague {
  firstName: string;
  lastName: string;
  role: Role;
  job: string;
}

/** Each key is the first half of that person's address. */
export const STAFF = {
  admin: { firstName: 'Corazon', lastName: 'Villareal', role: 'admin', job: 'owner' },
  manager: { firstName: 'Dante', lastName: 'Magsino', role: 'manager', job: 'sales manager' },
  staff: { firstName: 'Bea', lastName: 'Salonga', role: 'staff', job: 'travel agent' },
  paolo: { firstName: 'Paolo', lastName: 'Lacsamana', role: 'staff', job: 'travel agent' },
  accountant: { firstName: 'Nenita', lastName: 'Ocampo', role: 'accountant', job: 'outside accountant' },
  bookkeeper: { firstName: 'Jun', lastName: 'Abrenica', role: 'bookkeeper', job: 'part-time bookkeeper' },
  developer: { firstName: 'Migs', lastName: 'Tolentino', role: 'developer', job: 'IT support' },
  guest: { firstName: 'Trina', lastName: 'Yulo', role: 'guest', job: 'intern' },
} as const satisfies Record<string, Colleague>;

export type Login = keyof typeof STAFF;
export const LOGINS = Object.keys(STAFF) as Login[];

export const emailOf = (login: Login): string => `${login}@example.com`;
