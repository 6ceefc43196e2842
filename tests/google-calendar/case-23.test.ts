import { expect, test } from 'vitest';
import { fakeGmail } from '../fakes/google-mail.ts';
import { days, LISTS, useGoogleCalendar } from './support.ts';

const gmail = fakeGmail();
const { app, google, calendar, wait, connected } = await useGoogleCalendar(gmail);
const ACCOUNT = 'ana@example.com';

async function work() {
  await wait(6);
  await app.work();
}

test('a revoked grant and then an expired sync token leave three events and one email', async () => {
  const { api, there, agenda, connect, edit } = await connected('manager', ACCOUNT);
  const alias = await api.gmail.saveAlias.mutate({ address: ACCOUNT, name: 'Ana Cruz' });
  const connectMail = async () =>
    api.google.finish.mutate(google.allow((await api.gmail.connect.mutate(alias)).url, { account: ACCOUNT }));
  await connectMail();
  const fair = await api.calendar.create.mutate({ title: 'Fair', startDate: '2027-03-05' });
  await api.calendar.create.mutate({ title: 'Briefing', startDate: '2027-03-08', startTime: '07:00' });
  there.add({ summary: 'Dentist', ...days('2027-03-09', '2027-03-10') });
  await work();
  expect(there.events()).toHaveLength(3);

  google.revoke(ACCOUNT);
  await edit(fair.id, { title: 'Travel fair' });
  await api.emails.submit.mutate({
    sendAs: ACCOUNT,
    to: 'luz@example.com',
    subject: 'Your seats',
    html: '<p>They are held until Friday.</p>',
  });
  await work();
  await work();
  const emails = () => app.db.email.findMany({ where: { subject: 'Your seats' } });
  expect((await api.google.own.query()).calendar.status).toBe('reconnect');
  expect(await api.gmail.aliases.query()).toMatchObject([{ grant: { status: 'reconnect' }, waiting: 1 }]);
  expect(await emails()).toMatchObject([{ status: 'pending', sentAt: null }]);
  expect(gmail.sent).toEqual([]);

  calendar.expireSyncTokens();
  const listed = google.callsTo(LISTS).length;
  await connect();
  await connectMail();
  await work();
  await work();
  const [expired, afresh] = google.callsTo(LISTS).slice(listed);
  expect([expired.query.has('syncToken'), afresh.query.has('syncToken')]).toEqual([true, false]);
  expect(await agenda()).toEqual(['03-05 Travel fair', '03-08 07:00 Briefing', '03-09 Dentist']);
  expect(
    there
      .events()
      .map(({ summary }) => String(summary))
      .toSorted(),
  ).toEqual(['Briefing', 'Dentist', 'Travel fair']);
  expect(await emails()).toMatchObject([{ status: 'sent' }]);
  expect(gmail.sent).toHaveLength(1);
});
