import { needs } from '#server/platform/trpc.ts';
import {
  birthdaysInput,
  createEventInput,
  getEventInput,
  holidayYearInput,
  removeEventInput,
  saveHolidaysInput,
  updateEventInput,
  windowInput,
} from '#shared/features/calendar.ts';
import { byId } from '#shared/fields.ts';
import { birthdaysOn } from './birthdays.ts';
import { readHolidays, saveHolidays } from './holidays.ts';
import { getEvent } from './read-events.ts';
import { readWindow } from './read-window.ts';
import { removeEvent, restoreEvent } from './trash-event.ts';
import { createEvent, updateEvent } from './write-event.ts';

export const calendarRouter = {
  window: needs('operations:view')
    .input(windowInput)
    .query(({ ctx, input }) => readWindow(ctx, input)),
  birthdays: needs('crm:view')
    .input(birthdaysInput)
    .query(({ ctx, input }) => birthdaysOn(ctx, input.day)),
  get: needs('operations:view')
    .input(getEventInput)
    .query(({ ctx, input }) => getEvent(ctx, input)),
  create: needs('operations:create')
    .input(createEventInput)
    .mutation(({ ctx, input }) => createEvent(ctx, input)),
  update: needs('operations:edit')
    .input(updateEventInput)
    .mutation(({ ctx, input }) => updateEvent(ctx, input)),
  remove: needs('operations:delete')
    .input(removeEventInput)
    .mutation(({ ctx, input }) => removeEvent(ctx, input)),
  restore: needs('operations:delete')
    .input(byId)
    .mutation(({ ctx, input }) => restoreEvent(ctx, input.id)),
  holidays: needs('operations:view')
    .input(holidayYearInput)
    .query(({ ctx, input }) => readHolidays(ctx, input.year)),
  saveHolidays: needs('operations:edit')
    .input(saveHolidaysInput)
    .mutation(({ ctx, input }) => saveHolidays(ctx, input)),
};
