import { lazily } from '#web/ui/lazy.ts';
import { type Screens, TOOLS } from './screens.ts';

const UNDER_TOOLS = { section: '/tools-settings', parent: TOOLS } as const;

export const toolsScreens: Screens = {
  tabs: [
    {
      ...UNDER_TOOLS,
      id: 'converter',
      label: 'Currency converter',
      Content: lazily(
        async () => (await import('#web/features/tools/currency-converter.tsx')).CurrencyConverter,
      ),
    },
    {
      ...UNDER_TOOLS,
      id: 'markup',
      label: 'Markup calculator',
      Content: lazily(
        async () => (await import('#web/features/tools/markup-calculator.tsx')).MarkupCalculator,
      ),
    },
    {
      ...UNDER_TOOLS,
      id: 'clock',
      label: 'Time zones',
      Content: lazily(async () => (await import('#web/features/tools/time-zone-clock.tsx')).TimeZoneClock),
    },
    {
      ...UNDER_TOOLS,
      id: 'passport',
      label: 'Passport check',
      Content: lazily(async () => (await import('#web/features/tools/passport-check.tsx')).PassportCheck),
    },
    {
      ...UNDER_TOOLS,
      id: 'import-export',
      label: 'Import and export',
      needs: ['export:view', 'crm:create', 'operations:view', 'finance:create'],
      Content: lazily(async () => (await import('#web/features/tools/import-export.tsx')).ImportExport),
    },
  ],
  pages: [],
};
