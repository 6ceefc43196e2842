import * as z from 'zod';

export const BIRTHDAY_SWITCHES = {
  enabled: 'Birthday automation',
  calendarSync: 'Calendar events',
  emailGreetings: 'Email greetings',
} as const;
export type BirthdaySwitch = keyof typeof BIRTHDAY_SWITCHES;

export const switchBirthdaysInput = z.object({
  name: z.enum(Object.keys(BIRTHDAY_SWITCHES) as [BirthdaySwitch], 'Choose one of the three switches'),
  on: z.boolean(),
});
export type SwitchBirthdaysInput = z.output<typeof switchBirthdaysInput>;
