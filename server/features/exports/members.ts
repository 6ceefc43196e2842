import { listMembersInput, TIER_LABELS } from '#shared/features/loyalty.ts';
import { listMembers } from '../loyalty/read-members.ts';
import { dayCell, numberCell } from './cells.ts';
import { exportable } from './exportable.ts';

export const exportableMembers = exportable({
  name: 'members',
  needs: 'marketing:view',
  input: listMembersInput,
  list: listMembers,
  columns: {
    Number: (member) => member.number,
    Client: (member) => member.client.name,
    Tier: (member) => TIER_LABELS[member.tier],
    Miles: (member) => numberCell(member.balance),
    Joined: (member) => dayCell(member.joinedOn),
  },
});
