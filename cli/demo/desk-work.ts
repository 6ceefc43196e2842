import { notify } from '#server/features/notifications/notify.ts';
import { dayToDate } from '#shared/days.ts';
import type { ClientBook } from './clients.ts';
import type { Api, Office } from './office.ts';
import { CAST } from './people.ts';
import { LOGINS } from './staff.ts';

const TASKS = [
  { who: 'admin', due: 0, priority: 'high', title: 'Call the Muñozes’ guide in Rome', client: CAST.munoz },
  { who: 'admin', due: 3, priority: 'medium', title: 'Renew the tourism accreditation' },
  { who: 'admin', due: -1, priority: 'medium', title: 'Approve the travel fair booth design' },
  {
    who: 'manager',
    due: 0,
    priority: 'high',
    title: 'Get the rooming list from Irene',
    client: CAST.tanglaw,
  },
  { who: 'manager', due: 2, priority: 'low', title: 'Check next week’s seat sales', repeat: 'weekly' },
  {
    who: 'staff',
    due: 0,
    priority: 'urgent',
    title: 'Find Winnie a passport renewal slot',
    client: CAST.tan,
  },
  { who: 'staff', due: 1, priority: 'high', title: 'Ask the resort for a honeymoon rate', client: CAST.lim },
  { who: 'paolo', due: -2, priority: 'urgent', title: 'Collect the Boracay balance', client: CAST.pascual },
] as const;

const MEETINGS = [
  {
    who: 'staff',
    day: 0,
    at: '14:00',
    until: '15:00',
    title: 'Pre-departure briefing: Reyes family',
    client: CAST.reyes,
  },
  {
    who: 'admin',
    day: 0,
    at: '11:00',
    until: '12:00',
    title: 'Japan options with Imelda Estrada',
    client: CAST.estrada,
  },
  {
    who: 'manager',
    day: 1,
    at: '10:00',
    until: '11:30',
    title: 'Outing programme with Tanglaw HR',
    client: CAST.tanglaw,
  },
  { who: 'paolo', day: 2, at: '08:30', until: '10:30', title: 'Visa centre run' },
  { who: 'admin', day: 3, at: '12:00', until: '13:30', title: 'Lunch with Dalampasigan Resorts: new rates' },
  { who: 'manager', day: 6, at: '15:00', until: '16:00', title: 'Webinar: Kansai Momiji’s new routes' },
  { who: 'manager', day: -11, at: '10:00', until: '18:00', title: 'Travel fair, booth 42' },
] as const;

/** Ticks off the checklists' tasks that are due by that day. */
async function finishTasks(office: Office, api: Api, dueBy: number): Promise<void> {
  const due = await office.ctx.db.task.findMany({
    where: { status: 'pending', bookingId: { not: null }, dueDate: { lte: dayToDate(office.date(dueBy)) } },
    select: { id: true },
    orderBy: { id: 'asc' },
  });
  for (const { id } of due) await api.tasks.move({ id, status: 'completed' });
}

export function planDeskWork(office: Office, clients: ClientBook): void {
  // Each week's tasks are done ahead, but this week's are left to do.
  for (let day = -1; day > office.firstDay; day -= 7)
    office.on(day, 'manager', (api) => finishTasks(office, api, Math.min(day + 6, -1)));

  for (const task of TASKS) {
    const { who, due, title, priority } = task;
    office.on(-3, who, async (api) => {
      const clientId = 'client' in task ? clients.idOf(task.client) : null;
      const repeat = 'repeat' in task ? task.repeat : null;
      const { id } = await api.tasks.create({ title, priority, clientId, repeat, dueDate: office.date(due) });
      if (priority === 'urgent') await api.tasks.move({ id, status: 'in_progress' });
    });
  }

  for (const meeting of MEETINGS) {
    const { who, day, title, at, until } = meeting;
    office.on(Math.min(day - 1, -1), who, (api) => {
      const clientId = 'client' in meeting ? clients.idOf(meeting.client) : null;
      return api.calendar.create({
        title,
        clientId,
        startDate: office.date(day),
        startTime: at,
        endTime: until,
      });
    });
  }
  const monday = -56 - ((dayToDate(office.date(0)).getUTCDay() + 6) % 7);
  office.on(monday - 1, 'manager', (api) =>
    api.calendar.create({
      title: 'Sales huddle',
      location: 'Office',
      startDate: office.date(monday),
      startTime: '09:00',
      endTime: '09:30',
      rule: 'FREQ=WEEKLY;BYDAY=MO',
    }),
  );

  for (const login of LOGINS) office.on(-3, login, (api) => api.notifications.markAllRead());
  office.on(0, 'admin', () =>
    notify(
      office.ctx,
      LOGINS.map((login) => office.idOf(login)),
      {
        type: 'info',
        priority: 'low',
        title: 'Welcome to the demo',
        message: 'Everybody here is invented, and nothing is ever sent. Try anything.',
        needs: 'dashboard:view',
        metadata: {},
      },
    ),
  );
}
