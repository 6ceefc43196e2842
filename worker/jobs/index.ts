import type { WorkerJob } from '../job.ts';
import { importClients, undoImportedClients } from './import-clients.ts';
import { relayEvent } from './relay-event.ts';
import { runSchedule } from './run-schedule.ts';

export const JOBS: WorkerJob[] = [relayEvent, runSchedule, importClients, undoImportedClients];
