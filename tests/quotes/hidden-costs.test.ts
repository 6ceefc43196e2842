import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { bill } from '#tests/cancellation/acts.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeQuote, pesos, trialBalance } from '#tests/support/sales.ts';

const app = useApp();

async function agency() {
  const [{ api: manager }, { api: agent }] = [await app.as('manager'), await app.as('staff')];
  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'costs:view' } });
  async function pick(text: string) {
    const [{ lines }] = await agent.catalogue.search.query({ text });
    return lines.map(({ id, description, quantity, unitPrice }) => ({
      catalogueLineId: id,
      description,
      quantity,
      unitPrice,
    }));
  }
  const costs = async ({ id }) =>
    (await manager.quotes.get.query({ id })).lines.map(({ baseCost }) => baseCost);
  return { manager, agent, pick, costs };
}

test('a catalogue line takes its cost, unseen by the agent, all the way into the commission', async () => {
  const { manager, agent, pick, costs } = await agency();
  const prices = { unitPrice: pesos(5000), unitCost: pesos(4100), childCost: pesos(2300) };
  const service = await manager.services.create.mutate({ name: 'Canoe', ...prices });
  const [line] = await pick('Canoe');
  const quote = await makeQuote(agent, { lines: [line] });
  expect(JSON.stringify(quote)).not.toMatch(/cost|margin|\b410000\b/i);

  // The cost is frozen once saved, and a child's line is a copy of the adult's.
  await manager.services.update.mutate({ id: service.id, version: service.version, unitCost: pesos(4900) });
  const saved = { ...line, id: quote.lines[0].id };
  const { id, version, clientId, title } = quote;
  await agent.quotes.update.mutate({
    id,
    version,
    clientId,
    title,
    lines: [
      { ...saved, ageGroup: 'adult' },
      { ...saved, ageGroup: 'child' },
    ],
  });
  expect(await costs(quote)).toEqual([pesos(4100), pesos(2300)]);

  await bill(manager, { id: (await agent.quotes.accept.mutate({ id })).bookingId });
  expect(await trialBalance(app)).toMatchObject({ commission: -pesos(3600) });
});

test('a package’s line gives its foreign cost at the day’s rate, even after the package was edited', async () => {
  const { manager, agent, pick, costs } = await agency();
  const inn = {
    description: 'Inn',
    quantity: '2',
    unitPrice: pesos(5000),
    unitCost: 9000,
    costCurrency: 'JPY',
  } as const;
  const {
    id,
    version,
    lines: stored,
  } = await manager.packages.create.mutate({ name: 'Kyoto', lines: [inn] });
  const lines = await pick('Kyoto');
  await manager.packages.update.mutate({
    id,
    version,
    lines: [{ ...inn, id: stored[0].id, description: 'Ryokan' }],
  });

  const { reason, fields } = await refusal(makeQuote(agent, { lines }));
  expect([reason, Object.keys(fields)]).toEqual(['ASK_FOR_RATE', ['lines.0.description']]);
  await manager.rates.set.mutate({ day: '2027-03-01', rates: { JPY: '0.385' } });
  expect(await costs(await makeQuote(agent, { lines }))).toEqual([pesos(6930)]);

  expect(await costs(await makeQuote(manager, { lines: [{ ...lines[0], unitCost: null }] }))).toEqual([0]);
  const unknown = [{ ...lines[0], catalogueLineId: randomUUID() }];
  expect((await refusal(makeQuote(agent, { lines: unknown }))).reason).toBe('NOT_FOUND');
});
