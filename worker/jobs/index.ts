import { heldByPause, type WorkerJob } from '../job.ts';
import { answerRecoveryRequest } from './answer-recovery.ts';
import { deliverEmails } from './deliver-emails.ts';
import { deliverDueNotices, dispatchNewNotices, pollTelegram } from './deliver-notices.ts';
import { revokeGoogleTokens, syncGmail } from './google.ts';
import { importClients, undoImportedClients } from './import-clients.ts';
import { indexDocuments } from './index-documents.ts';
import { makeBackups } from './make-backups.ts';
import { relayEvent } from './relay-event.ts';
import { runSchedule } from './run-schedule.ts';
import { sealContracts } from './seal-contracts.ts';
import { sendCampaigns } from './send-campaigns.ts';
import { syncCalendars } from './sync-calendars.ts';

const OUTGOING = [
  deliverEmails,
  deliverDueNotices,
  pollTelegram,
  sendCampaigns,
  syncGmail,
  syncCalendars,
  revokeGoogleTokens,
];

export const JOBS: WorkerJob[] = [
  relayEvent,
  runSchedule,
  answerRecoveryRequest,
  dispatchNewNotices,
  sealContracts,
  importClients,
  undoImportedClients,
  indexDocuments,
  makeBackups,
  ...OUTGOING.map(heldByPause),
];
