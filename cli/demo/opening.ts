import { type Office, pesos } from './office.ts';

/** The accounts that every installation starts with. */
export const ACCOUNTS = {
  cash: '00000000-0000-7000-8000-000000000001',
  bank: '00000000-0000-7000-8000-000000000002',
  gcash: '00000000-0000-7000-8000-000000000003',
  maya: '00000000-0000-7000-8000-000000000004',
};

/** The agency's first day on Lakbay. */
export function planOpening(office: Office): void {
  office.on(office.firstDay, 'admin', async (api) => {
    await api.settings.updateAgency({
      version: 1,
      name: 'Amihan Travel & Tours',
      tagline: 'Fair winds, from Manila to anywhere',
      address: 'Unit 204, Sampaguita Building, Mabini Street, Ermita, Manila 1000',
      phone: '(02) 8555 0100',
      email: 'hello@example.com',
      website: 'www.example.com',
      tin: '000-123-456-00000',
      paymentInstructions:
        'Bank transfer: Amihan Travel & Tours, account 0000-1234-56 (sample)\nGCash or Maya: 0917 555 0100\nPlease send your agent a photo of the slip.',
    });
    await api.quotes.updateSettings({
      version: 1,
      validDays: 7,
      exclusions: 'Meals that are not listed\nTips and personal expenses',
      terms: 'Fares and rooms are not held until the deposit is paid. Names must match the passports.',
    });
    await api.opening.setStartDay({ version: 1, startDay: office.date(office.firstDay) });
    for (const [name, balance] of [
      ['cash', 25_000],
      ['bank', 684_300],
      ['gcash', 12_450],
    ] as const) {
      const cashAccountId = ACCOUNTS[name];
      await api.opening.addAccount({ cashAccountId, amount: pesos(balance), idempotencyKey: name });
    }
    await api.clientLinks.updateSettings({ version: 1, enabled: true });
    await api.loyalty.saveSettings({ version: 1, autoEnrol: true });
    await api.dashboard.dismissSetUp({ dismissed: true });
  });
}
