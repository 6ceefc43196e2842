import type { WorkerJob } from '../job.ts';
import { answerRecoveryRequest } from './answer-recovery.ts';
import { deliverEmails } from './deliver-emails.ts';
import { importClients, undoImportedClients } from './import-clients.ts';
import { relayEvent } from './relay-event.ts';
import { runSchedule } from './run-schedule.ts';

export const JOBS: WorkerJob[] = [
  relayEvent,
  runSchedule,
  answerRecoveryRequest,
  deliverEmails,
  importClients,
  undoImportedClients,
];
