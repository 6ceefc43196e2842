export const INTEGRATION_NAMES = {
  email: 'Email',
  google: 'Google mail',
  calendar: 'Google Calendar',
  telegram: 'Telegram',
  sms: 'SMS',
  push: 'Browser push',
  assistant: 'AI assistant',
  storage: 'File storage',
  queue: 'Job queue',
} as const;
export type IntegrationId = keyof typeof INTEGRATION_NAMES;

/** `set_up` has its settings, and no use yet that shows whether they work. */
export type IntegrationStatus = 'not_configured' | 'set_up' | 'working' | 'needs_attention';

export const FEATURE_NAMES = [
  'crm-system',
  'smart-tasks',
  'financial-management',
  'google-integrations',
  'ai-assistant',
  'trip-planner',
] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];

/** How far back the figures look. */
export const REQUEST_HOURS = 24;
export const UPTIME_DAYS = 30;
export const USAGE_DAYS = 30;

export const INTEGRATIONS_PATH = '/tools-settings?tab=settings&subtab=integrations';
