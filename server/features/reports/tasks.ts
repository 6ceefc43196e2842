import { today } from '#server/platform/clock.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { PRIORITY_LABELS, TASK_STATUS_LABELS } from '#shared/features/tasks.ts';
import { manilaDayOf } from './periods.ts';
import { count, date, inRow, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const DAY = sql`coalesce(task."dueDate", ${manilaDayOf('task."createdAt"')})`;
const FINISHED = manilaDayOf('task."movedAt"');
const IS_OPEN = sql`(task.status IN ('pending', 'in_progress'))`;
const ASSIGNEE = sql`(SELECT "firstName" || ' ' || "lastName" FROM "User" WHERE id = task."assigneeId")`;

const tasksOf = ({ from, to }: Period): Prisma.Sql => sql`
  FROM "Task" task
  WHERE task."testUserId" IS NULL AND task."trashedAt" IS NULL AND ${DAY} BETWEEN ${from}::date AND ${to}::date
    AND NOT EXISTS (SELECT FROM "Client" WHERE id = task."clientId" AND "trashedAt" IS NOT NULL)
    AND NOT EXISTS (SELECT FROM "Trip" WHERE id = task."tripId" AND task."bookingId" IS NULL AND "trashedAt" IS NOT NULL)`;

export const tasksReport: Report = {
  title: 'Tasks',
  summary: 'Tasks due in the period for each person, and how many were done on time.',
  group: 'Operations',
  needs: ['operations:view'],
  heading: 'Assignee',
  columns: [
    count('tasks', 'Tasks'),
    count('completed', 'Completed'),
    count('onTime', 'On time', SECONDARY),
    percent('rate', 'Share on time', { ...SECONDARY, share: ['onTime', 'completed'] }),
    count('open', 'Open', SECONDARY),
    count('overdue', 'Overdue'),
    count('cancelled', 'Cancelled', SECONDARY),
  ],
  chart: { kind: 'ranking', columns: ['completed', 'open'] },
  rows: (ctx, period) =>
    readRows(
      ctx,
      sql`
        SELECT task."assigneeId" AS key, ${ASSIGNEE} AS label, count(*) AS tasks,
          count(*) FILTER (WHERE task.status = 'completed') AS completed,
          count(*) FILTER (WHERE task.status = 'completed' AND coalesce(${FINISHED} <= task."dueDate", true)) AS "onTime",
          count(*) FILTER (WHERE ${IS_OPEN}) AS open,
          count(*) FILTER (WHERE ${IS_OPEN} AND task."dueDate" < ${today(ctx.clock)}::date) AS overdue,
          count(*) FILTER (WHERE task.status = 'cancelled') AS cancelled
        ${tasksOf(period)} GROUP BY task."assigneeId" ORDER BY tasks DESC, label`,
    ),
  recordColumns: [
    text('title', 'Task'),
    text('assignee', 'Assignee', SECONDARY),
    text('priority', 'Priority', { ...SECONDARY, words: PRIORITY_LABELS }),
    date('due', 'Due'),
    date('finished', 'Finished', SECONDARY),
    text('status', 'Status', { words: TASK_STATUS_LABELS }),
  ],
  records: (period, row) => sql`
    SELECT task.id::text AS id, ${DAY} AS day, 'task' AS page, task.id AS "pageId", task.title, ${ASSIGNEE} AS assignee,
      task.priority::text, task.status::text, task."dueDate" AS due,
      CASE WHEN NOT ${IS_OPEN} THEN ${FINISHED} END AS finished
    ${tasksOf(period)} AND ${inRow(sql`task."assigneeId"`, row)}`,
};
