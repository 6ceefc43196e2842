import * as z from 'zod';

export const SCHEDULE_NAMES = ['daily', 'hourly'] as const;
export type ScheduleName = (typeof SCHEDULE_NAMES)[number];

export type RunStatus = 'running' | 'succeeded' | 'failed' | 'cut_off';

export const runScheduleInput = z.object({ name: z.enum(SCHEDULE_NAMES) });
