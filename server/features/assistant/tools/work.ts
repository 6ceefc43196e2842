import * as z from 'zod';
import { formatMoney } from '#shared/currency.ts';
import { formatDay, formatInstant } from '#shared/days.ts';
import { listDeadlinesInput } from '#shared/features/deadlines.ts';
import { listTasksInput, PRIORITY_LABELS } from '#shared/features/tasks.ts';
import { day, id, text } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';
import { changing, factsOf, limit, reading } from './tool.ts';

export const createTask = changing({
  name: 'create_task',
  description: 'Creates a task for the admin, at once. Use it only when the admin asks for one.',
  atOnce: true,
  schema: z.object({
    title: text(200).min(1).default('New Task'),
    description: text(5000).optional(),
    due_date: day.optional().describe('YYYY-MM-DD'),
    priority: z.enum(['low', 'medium', 'high'], 'Choose low, medium or high').default('medium'),
    related_client_id: id.optional(),
    client_id: id.optional().describe('The same as related_client_id'),
  }),
  async change({ api, mention }, { title, description, due_date: dueDate, priority, ...about }) {
    const clientId = about.related_client_id ?? about.client_id;
    const task = await api.tasks.create({ title, description, dueDate, priority, clientId });
    const facts = factsOf({
      Client: task.client && mention.client(task.client).name,
      Due: dueDate && formatDay(dueDate),
      Priority: PRIORITY_LABELS[priority],
    });
    return { preview: { title, facts, body: description }, link: linkTo.task(task.id) };
  },
});

export const readTasks = reading({
  name: 'read_tasks',
  description: 'Lists the team’s tasks, soonest due first.',
  schema: z.object({
    query: text(200).optional(),
    view: listTasksInput.shape.view.default('open'),
    client_id: id.optional(),
    limit,
  }),
  async read({ api, mention }, { query: search, client_id: clientId, ...filter }) {
    const { total, items } = await api.tasks.list({ search, clientId, ...filter });
    const tasks = items.map((task) => ({
      ...mention.record(task.title, linkTo.task(task.id)),
      status: task.status,
      priority: task.priority,
      dueDate: task.dueDate,
      assignee: task.assignee.name,
      client: task.client && mention.client(task.client),
    }));
    return { total, tasks };
  },
});

export const readDeadlines = reading({
  name: 'read_deadlines',
  description:
    'Lists open deadlines, most urgent first: ticketing, passports, visas, contracts and payments.',
  schema: listDeadlinesInput
    .pick({ kind: true, urgency: true })
    .extend({ query: text(200).optional(), limit }),
  async read({ api, mention }, { query: search, ...filter }) {
    const { total, items } = await api.deadlines.list({ search, ...filter });
    const deadlines = items.map(({ kind, urgency, action, subject, client, booking, owner, ...rest }) => ({
      kind,
      urgency,
      due: formatInstant(rest.dueAt),
      action,
      subject,
      client,
      booking,
      owner,
      amount: rest.money && formatMoney(rest.money.amount, rest.money.currency),
      link: mention.record(booking ?? subject, rest.to).link,
    }));
    return { total, deadlines };
  },
});
