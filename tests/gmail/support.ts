import { afterAll, beforeEach } from 'vitest';
import { startGoogle } from '#tests/fakes/google.ts';
import { fakeGmail } from '#tests/fakes/google-mail.ts';
import { useApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';

export const ANA = 'ana@example.com';

export async function startGmail() {
  let now = () => new Date();
  const gmail = fakeGmail(() => now());
  const google = await startGoogle(gmail);

  async function consentFor(api: Api, address = ANA) {
    const { id } = await api.gmail.saveAlias.mutate({ address, name: 'Ana Peña' });
    return { id, url: (await api.gmail.connect.mutate({ id })).url };
  }

  return {
    gmail,
    google,
    consentFor,
    useGoogleApp: (settings: Record<string, string>) => {
      const app = useApp(settings);
      now = app.clock.now;
      beforeEach(() => google.reset());
      afterAll(() => google.close());
      return app;
    },
    connect: async (api: Api, address = ANA, account = ANA) => {
      const { id, url } = await consentFor(api, address);
      return { id, result: await api.google.finish.mutate(google.allow(url, { account })) };
    },
  };
}
