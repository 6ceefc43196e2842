import { FIRST_SUGGESTIONS } from '#shared/features/assistant.ts';

const AFTER: Record<string, string[]> = {
  search_clients: ['Tell me more about the first one', 'Which clients are still leads?'],
  get_client_details: ['Show their bookings', 'How many miles do they have?', 'Draft an email to them'],
  create_task: ['Which tasks are overdue?'],
  generate_report: ['Compare that with the period before', 'Show the same for this year'],
  analyze_data: ['Which invoices are overdue?', 'Which quotes are about to expire?'],
  get_system_overview: ['Show the status of each feature', 'What is planned next?'],
  read_deadlines: ['Create a task for the most urgent one', 'Who departs in the next 30 days?'],
  read_invoices: ['Draft a reminder for the first one'],
  read_quotes: ['Which quotes are about to expire?'],
};

/** Three things to ask next, by the last tool that was used. */
export function suggestionsAfter(message: string, tools: string[]): string[] {
  const ideas = [...(AFTER[tools.at(-1) ?? ''] ?? []), ...FIRST_SUGGESTIONS, 'How is the system doing?'];
  return [...new Set(ideas)].filter((idea) => idea !== message).slice(0, FIRST_SUGGESTIONS.length);
}
