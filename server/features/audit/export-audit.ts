import { formatTime, manilaDay } from '#shared/days.ts';
import { detailText, listAuditInput } from '#shared/features/audit.ts';
import { isAdmin } from '#shared/permissions.ts';
import { dayCell } from '../exports/cells.ts';
import { exportable } from '../exports/exportable.ts';
import { exportRoute } from '../exports/routes.ts';
import { listAudit } from './read-audit.ts';
import { nounFor } from './sentences.ts';

const auditLog = exportable({
  name: 'audit-log',
  needs: 'admin_dashboard:view',
  input: listAuditInput,
  list: listAudit,
  columns: {
    Date: ({ at }) => dayCell(manilaDay(at)),
    Time: ({ at }) => formatTime(at),
    Person: ({ person }) => person.name,
    'What happened': ({ title }) => title,
    Type: ({ record }) => nounFor(record.type),
    Record: ({ record }) => record.name,
    Client: ({ client }) => client?.name ?? null,
    Details: ({ details }) => details.map(detailText).join('\n'),
  },
});

export const auditExportRoute = exportRoute(auditLog, isAdmin);
