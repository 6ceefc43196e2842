import type { Context } from '#server/platform/context.ts';
import type { Campaign, Client } from '#server/platform/generated/client.ts';
import type { LeftOut } from '#shared/features/marketing.ts';
import {
  agencyValues,
  agentValues,
  clientValues,
  type EmailValues,
  fillEmail,
} from '../email-templates/fill-email.ts';
import { addressHash } from '../email-templates/suppression.ts';
import { emailRow } from '../mail/queue-email.ts';
import { REASON_LEFT_OUT } from './audience.ts';
import { CAMPAIGN_PURPOSE } from './sending-limits.ts';

type Next = Pick<Client, 'id' | 'name' | 'kind' | 'company' | 'ownerId' | 'email'> & {
  position: number;
  reason: LeftOut | null;
};

type Reader = Next & { email: string; hash: string };

/** Days may have passed since the list was read, so each is judged again, at the address that they have now. */
async function stillWanting(ctx: Context, campaignId: string, next: Next[]): Promise<Reader[]> {
  const hashes = next.flatMap(({ email }) => (email ? addressHash(email) : []));
  const earlier = await ctx.db.campaignRecipient.findMany({
    where: { campaignId, addressHash: { in: hashes } },
  });
  const taken = new Set(earlier.map((recipient) => recipient.addressHash));

  const readers: Reader[] = [];
  for (const { email, ...client } of next) {
    const hash = addressHash(email ?? '');
    if (email && !client.reason && !taken.has(hash)) {
      taken.add(hash);
      readers.push({ ...client, email, hash });
    } else {
      await ctx.db.campaignRecipient.update({
        where: { campaignId_position: { campaignId, position: client.position } },
        data: { state: client.reason ?? 'shared_address' },
      });
    }
  }
  return readers;
}

/** Writes the copies of the next few recipients into the outbox, and gives their ids. */
export async function handOver(ctx: Context, campaign: Campaign, limit: number): Promise<string[]> {
  const next = await ctx.db.$queryRaw<Next[]>`
    SELECT position, client.id, name, kind::text, company, "ownerId", email, ${REASON_LEFT_OUT} AS reason
    FROM (
      SELECT position, "clientId" FROM "CampaignRecipient"
      WHERE "campaignId" = ${campaign.id}::uuid AND state = 'waiting' ORDER BY position LIMIT ${limit}
    ) recipient JOIN "Client" client ON client.id = recipient."clientId" ORDER BY position`;
  const readers = await stillWanting(ctx, campaign.id, next);

  const agency = await agencyValues(ctx);
  const agents = new Map<string | null, EmailValues>();
  for (const ownerId of new Set(readers.map((reader) => reader.ownerId)))
    agents.set(ownerId, await agentValues(ctx, ownerId));

  const createdAt = ctx.clock.now();
  const rows = readers.map((reader) => {
    const values = { ...agency, ...agents.get(reader.ownerId), ...clientValues(reader) };
    const { subject, body, html } = fillEmail(campaign, values);
    const row = emailRow(ctx, {
      audience: 'staff',
      to: reader.email,
      subject: subject || (agency['agency.name'] ?? ''),
      body,
      html,
      clientId: reader.id,
      purpose: { kind: CAMPAIGN_PURPOSE, id: campaign.id },
      isFinancial: campaign.isFinancial,
    });
    return { ...row, authorId: campaign.authorId, createdAt };
  });
  const copies = await ctx.db.email.createManyAndReturn({ data: rows, select: { id: true, to: true } });

  const ids = readers.map(({ email }) => copies.find(({ to }) => to[0] === email)?.id);
  await ctx.db.$executeRaw`
    UPDATE "CampaignRecipient" recipient SET state = 'handed_over', "addressHash" = copy.hash, "emailId" = copy.id
    FROM unnest(
      ${readers.map(({ position }) => position)}::int[], ${readers.map(({ hash }) => hash)}::text[], ${ids}::uuid[]
    ) copy(position, hash, id)
    WHERE "campaignId" = ${campaign.id}::uuid AND recipient.position = copy.position`;
  return copies.map(({ id }) => id);
}
