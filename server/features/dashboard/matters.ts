import type { UserContext } from '#server/platform/context.ts';
import { can, type Permission } from '#shared/permissions.ts';
import type { Matter } from './matter.ts';
import {
  draftInvoices,
  invoicesOverdue,
  monthToClose,
  paymentsToVerify,
  suppliersToPay,
  taxToPay,
} from './money-matters.ts';
import { followUps, quotesExpiring, unbilledBookings } from './sales-matters.ts';

interface Source {
  find: (ctx: UserContext) => Promise<Matter | null>;
  /** What it takes to deal with the matter, beyond seeing it. One of them is enough. */
  actsWith: Permission[];
  /** What its list needs. */
  seenWith: Permission;
}

/** Most pressing first. A new kind of matter is a line here, and an icon on the page. */
const SOURCES: Source[] = [
  { find: paymentsToVerify, seenWith: 'finance:view', actsWith: ['finance:create'] },
  { find: invoicesOverdue, seenWith: 'finance:view', actsWith: ['finance:view'] },
  { find: suppliersToPay, seenWith: 'finance:view', actsWith: ['finance:create'] },
  { find: taxToPay, seenWith: 'finance:view', actsWith: ['finance:create'] },
  { find: followUps, seenWith: 'crm:view', actsWith: ['crm:edit'] },
  { find: quotesExpiring, seenWith: 'crm:view', actsWith: ['crm:edit'] },
  { find: unbilledBookings, seenWith: 'crm:view', actsWith: ['crm:edit', 'finance:create'] },
  { find: draftInvoices, seenWith: 'finance:view', actsWith: ['finance:create'] },
  { find: monthToClose, seenWith: 'finance:view', actsWith: ['finance:delete'] },
];

export async function findMatters(ctx: UserContext): Promise<Matter[]> {
  const allowed = (permission: Permission): boolean => can(ctx.actor, permission);
  const matters: Matter[] = [];
  for (const { find, seenWith, actsWith } of SOURCES) {
    const matter = allowed(seenWith) && actsWith.some(allowed) && (await find(ctx));
    if (matter && matter.count > 0) matters.push(matter);
  }
  return matters;
}
