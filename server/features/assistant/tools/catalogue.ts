import * as z from 'zod';
import type { OfferedTool } from '#server/integrations/openai.ts';
import { getClientDetails, searchClients } from './clients.ts';
import { draftEmail, draftItinerary, draftQuote } from './drafts.ts';
import { readMiles } from './miles.ts';
import { analyzeData, generateReport } from './reports.ts';
import { readBookings, readInvoices, readQuotes } from './sales.ts';
import { getEnhancementPlans, getFeatureStatus, getSystemOverview, searchDocumentation } from './system.ts';
import type { Tool } from './tool.ts';
import { createTask, readDeadlines, readTasks } from './work.ts';

const TOOLS: Tool[] = [
  searchClients,
  createTask,
  getClientDetails,
  generateReport,
  analyzeData,
  searchDocumentation,
  getFeatureStatus,
  getSystemOverview,
  getEnhancementPlans,
  readDeadlines,
  readTasks,
  readQuotes,
  readBookings,
  readInvoices,
  readMiles,
  draftQuote,
  draftItinerary,
  draftEmail,
];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

/** Local servers turn a schema into a grammar, and choke on patterns and long limits. Zod still checks those. */
function parametersOf({ schema }: Tool): OfferedTool['parameters'] {
  const { properties, required } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      for (const key of ['pattern', 'format', 'allOf', 'maxLength'] as const) delete jsonSchema[key];
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { type: 'object', properties, required };
}

export function offeredTools(): OfferedTool[] {
  return TOOLS.map((tool) => ({
    name: tool.name,
    description: tool.description,
    parameters: parametersOf(tool),
  }));
}
