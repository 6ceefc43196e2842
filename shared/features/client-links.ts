import * as z from 'zod';
import { version } from '../fields.ts';

/** Any text will do, so that a mangled link gets the same answer as a dead one. */
export const byToken = z.object({ token: z.string().max(2000) });

export const clientLinkSettingsInput = z.object({ enabled: z.boolean(), version });
