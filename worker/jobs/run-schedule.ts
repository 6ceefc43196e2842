import { hasRunSince, runSteps, scheduleJob } from '#server/features/jobs/schedule-runs.ts';
import { TIMINGS } from '#server/features/jobs/timings.ts';
import { SCHEDULE_NAMES, type ScheduleName } from '#shared/features/jobs.ts';
import { defineJob } from '../job.ts';
import { SCHEDULES } from '../schedule.ts';

export const runSchedule = defineJob({
  type: scheduleJob,
  run: (runtime, { name }) => runSteps(runtime.ctx, name, SCHEDULES[name](runtime)),
  async due(ctx) {
    const missed: { name: ScheduleName }[] = [];
    for (const name of SCHEDULE_NAMES) {
      if (!(await hasRunSince(ctx, name, TIMINGS[name].periodStart(ctx.clock.now())))) missed.push({ name });
    }
    return missed;
  },
});
