import { expect, test } from 'vitest';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { loyaltyActs } from '#tests/loyalty/loyalty-acts.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { pesos } from '#tests/support/sales.ts';
import { byQuarter, earn, year } from '#tests/tax/earning.ts';

const app = useApp();

test('the tagline is public, and can be changed or left out', async () => {
  const { api } = await app.as('manager');
  for (const [at, tagline] of ['Tara na!', ''].entries()) {
    await api.settings.updateAgency.mutate({ version: at + 1, name: 'Biyahe', tagline });
    expect((await app.visitor().api.auth.me.query()).agency.tagline).toBe(tagline);
  }
});

test('the tax rate and the VAT warning follow their settings', async () => {
  const { api } = await app.as('manager');
  await earn(api, 1_500_000);
  const standing = async () => (await api.reports.tax.query({ year })).vat.standing;
  await api.tax.updateYear.mutate({ year, version: 1, ratePercent: '2.5', vatWarningPercent: 51 });
  expect([await byQuarter(api, 'tax'), await standing()]).toEqual([[37_500, 0, 0, 0], 'below']);
  await api.tax.updateYear.mutate({ year, version: 2, vatWarningPercent: 50 });
  expect(await standing()).toBe('near');
});

test('an admin is told which closed quarters a change reworks, and must mean it', async () => {
  await earn((await app.as('manager')).api, 10_000);
  await app.travelTo('2028-05-10T02:00:00Z');
  const { api: admin } = await app.as('admin');
  await app.db.closedMonth.create({ data: { month: new Date('2028-04-01'), closedAt: app.clock.now() } });
  const closed = async (year: number) =>
    (await admin.reports.tax.query({ year })).closedQuarters
      .map(({ year, quarter }) => `${year}/${quarter}`)
      .join(' ');
  expect([await closed(2027), await closed(2030)]).toEqual(['2027/1 2027/2 2027/3 2027/4 2028/1', '']);
  await admin.tax.updateYear.mutate({ year: 2028, version: 1, vatWarningPercent: 90 });
  expect(await closed(2027)).toBe('2027/1 2027/2 2027/3 2027/4');

  const change = { year, version: 1, ratePercent: '10' };
  for (const call of [
    () => admin.tax.updateYear.mutate(change),
    () => admin.tax.fileQuarters.mutate({ year, version: 1, quarters: [{ commission: 1 }] }),
  ])
    expect((await refusal(call())).reason).toBe('REWORKS_CLOSED_QUARTER');
  const meant = { ...change, reworkClosed: true };
  const accountant = await app.as('accountant');
  expect((await refusal(accountant.api.tax.updateYear.mutate(meant))).reason).toBe('QUARTER_CLOSED');
  expect(await byQuarter(admin, 'tax')).toEqual([800, 0, 0, 0]);
  await admin.tax.updateYear.mutate(meant);
  expect(await byQuarter(admin, 'tax')).toEqual([1000, 0, 0, 0]);
});

test('every figure of the loyalty programme follows its setting', async () => {
  let { api } = await app.as('manager');
  const { join, pay, standing, notices } = loyaltyActs(app, () => api);
  async function runDaily(day: string) {
    await app.travelTo(`${day}T02:00:00Z`);
    ({ api } = await app.as('manager'));
    for (const step of Object.values(loyaltySteps)) await step(app.ctx);
  }
  await api.loyalty.saveSettings.mutate({
    version: 1,
    spendPerMile: pesos(10),
    welcomeMiles: 7,
    birthdayMiles: 11,
    socialMiles: 13,
    silverFrom: 20,
    goldFrom: 50,
    platinumFrom: 90,
    tierMonths: 1,
    expiryMonths: 3,
    noticeDays: 5,
    explorerMultiplier: '2',
    silverMultiplier: '3',
    goldMultiplier: '4',
    platinumMultiplier: '5',
  });
  const member = await join({ birthday: '1990-04-02' });
  await api.loyalty.social.mutate({ memberId: member.id, platform: 'facebook' });
  for (const after of [
    [40, 'silver'],
    [70, 'gold'],
    [110, 'platinum'],
    [160, 'platinum'],
  ]) {
    await pay(member, 100);
    expect(await standing(member)).toEqual(after);
  }

  await runDaily('2027-04-02');
  expect(await standing(member)).toEqual([171, 'explorer']);
  await runDaily('2027-05-25');
  expect(await notices('miles_expiring')).toHaveLength(0);
  await runDaily('2027-05-28');
  expect(await notices('miles_expiring')).toHaveLength(1);
  await runDaily('2027-06-02');
  expect(await standing(member)).toEqual([11, 'explorer']);
});
