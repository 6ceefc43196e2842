import * as z from 'zod';

export const BIRTHDAY_REACHES = { none: 'None', mine: 'My clients', all: 'All clients' } as const;

export const birthdayReachInput = z.object({ birthdays: z.enum(['none', 'mine', 'all']) });
