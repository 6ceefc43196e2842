import {
  hasRunSince,
  runSteps,
  scheduleJob,
  scheduleName,
  type ScheduleName,
} from '#server/features/jobs/schedule-runs.ts';
import { defineJob } from '../job.ts';
import { SCHEDULES } from '../schedule.ts';

export const runSchedule = defineJob({
  type: scheduleJob,
  run: (runtime, { name }) => runSteps(runtime.ctx, name, SCHEDULES[name].steps(runtime)),
  async due(ctx) {
    const missed: { name: ScheduleName }[] = [];
    for (const name of scheduleName.options) {
      if (!(await hasRunSince(ctx, name, SCHEDULES[name].periodStart(ctx.clock.now()))))
        missed.push({ name });
    }
    return missed;
  },
});
