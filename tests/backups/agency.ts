import { signContract } from '#tests/contracts/contracts.ts';
import { pdf, uploadDocument } from '#tests/documents/files.ts';
import type { TestApp } from '#tests/support/app.ts';
import { makeClient, makeInvoice, payment, pesos } from '#tests/support/sales.ts';

export const KEY = 'a key for tests, which protects nothing';
export const PASSPORT = 'P7654321B';
const SCAN = pdf(['Passport of Nina Munoz']);
/** All that a careless format would mangle. */
const AWKWARD_NAME = 'María "Niña" O’Muñoz\\, 李 {NULL}';

/** A client with a passport, its encrypted scan, a signed and sealed contract, and a paid invoice. */
export async function fillAgency(app: TestApp) {
  const admin = await app.as('admin');
  const { api } = admin;
  const { id: clientId } = await makeClient(api, AWKWARD_NAME);
  const traveller = await api.travellers.create.mutate({
    clientId,
    name: 'Niña Muñoz',
    passportNumber: PASSPORT,
  });
  await uploadDocument(admin, 'Passport.pdf', SCAN, {
    clientId,
    travellerId: traveller.id,
    type: 'passport',
  });
  await signContract(api, { clientId });
  const invoice = await makeInvoice(api, { clientId });
  await api.payments.record.mutate(payment(invoice, pesos(100_000)));
  await app.work();
  return { ...admin, clientId };
}
