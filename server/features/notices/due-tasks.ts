import { Prisma } from '#server/platform/db/client.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { ownerOrManagersOf } from './audience.ts';
import { defineCheck, type Finding } from './check.ts';
import { endOfDay, todaySql } from './when.ts';

interface DueTask extends Finding {
  title: string;
  clientId: string | null;
  assignee: string;
  isOverdue: boolean;
}

/** Every open task on its day, and high and urgent ones again once they are overdue. */
export const dueTasks = defineCheck<DueTask>({
  kinds: ['task'],
  findings: async (ctx) => Prisma.sql`
    SELECT 'task' AS kind, t.id AS "recordId", "userId", t."dueDate"::timestamp AS "dueAt",
      CASE WHEN "isOverdue" THEN 'high' ELSE 'medium' END AS priority,
      t.title, t."clientId", a."firstName" AS assignee, "isOverdue"
    FROM "Task" t JOIN "User" a ON a.id = t."assigneeId"
      LEFT JOIN "Client" c ON c.id = t."clientId" LEFT JOIN "Trip" trip ON trip.id = t."tripId",
      LATERAL (SELECT t."dueDate" < ${todaySql(ctx)} AS "isOverdue") late,
      unnest(${await ownerOrManagersOf(ctx, 't."assigneeId"', 'operations:view')}) "userId"
    WHERE t.status IN ('pending', 'in_progress') AND t."dueDate" <= ${todaySql(ctx)}
      AND (NOT "isOverdue" OR t.priority >= 'high') AND t."testUserId" IS NULL
      AND t."trashedAt" IS NULL AND c."trashedAt" IS NULL AND (t."bookingId" IS NOT NULL OR trip."trashedAt" IS NULL)`,
  word({ recordId, title, clientId, assignee, isOverdue, dueAt }) {
    const due = isOverdue ? `was due ${formatDay(dateToDay(dueAt))}` : 'is due today';
    return {
      type: 'task',
      title: isOverdue ? 'Task overdue' : 'Task due today',
      message: `“${title}” ${due}.`,
      // A task's title may well hold an amount.
      sharedMessage: `One of ${assignee}’s tasks ${due}.`,
      needs: 'operations:view',
      actionUrl: linkTo.task(recordId),
      actionText: 'View task',
      expiresAt: isOverdue ? undefined : endOfDay(dueAt),
      clientId: clientId ?? undefined,
      metadata: { taskId: recordId, taskTitle: title, isOverdue },
    };
  },
});
