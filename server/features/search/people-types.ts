import { isTooShort, OWN_TEXT } from '#server/platform/search-text.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { linkTo } from '#shared/links.ts';
import { formatPhone } from '#shared/text.ts';
import { inClient, OWN_OR_CLIENTS } from '../clients/client-search.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { visibleTravellers } from '../travellers/read-travellers.ts';
import { A_TO_Z, BY_CLIENT, BY_NAME, BY_TEXT, following, type Name } from './candidates.ts';
import { CLIENT_NAME } from './numbered.ts';
import { joined, type Searchable } from './searchable.ts';

// Two letters begin too many addresses to tell anything.
const BY_EMAIL: Name = (phrase) =>
  isTooShort(phrase) ? {} : { ...following('r.email')(phrase), laterWord: undefined };

export const PEOPLE_SEARCHABLES: Searchable[] = [
  {
    type: 'clients',
    label: 'Clients',
    needs: ['crm:view'],
    source: () => ({ table: 'Client', places: [inClient('r')], names: [BY_NAME, BY_EMAIL], order: A_TO_Z }),
    read: async (ctx, id) =>
      (
        await ctx.db.client.findMany({
          where: { AND: visibleClients(), id },
          select: { id: true, name: true, company: true, email: true, phone: true },
        })
      ).map((row) => ({
        id: row.id,
        title: row.name,
        subtitle: joined(row.company, row.email, formatPhone(row.phone)),
        money: null,
        url: linkTo.client(row.id),
      })),
  },
  {
    type: 'enquiries',
    label: 'Enquiries',
    needs: ['crm:view'],
    source: () => ({ table: 'Enquiry', ...OWN_OR_CLIENTS, names: [BY_TEXT, BY_CLIENT] }),
    read: async (ctx, id) =>
      (
        await ctx.db.enquiry.findMany({
          where: { AND: visibleEnquiries(), id },
          select: { id: true, destination: true, stage: true, client: CLIENT_NAME },
        })
      ).map((row) => ({
        id: row.id,
        title: row.destination,
        subtitle: joined(row.client.name, STAGE_LABELS[row.stage]),
        money: null,
        url: linkTo.enquiry(row.id),
      })),
  },
  {
    type: 'travellers',
    label: 'Travellers',
    needs: ['crm:view'],
    source: () => ({ table: 'Traveller', places: [OWN_TEXT], names: [BY_TEXT] }),
    read: async (ctx, id) =>
      (
        await ctx.db.traveller.findMany({
          where: { AND: visibleTravellers(ctx), id },
          select: { id: true, name: true, clientId: true, client: CLIENT_NAME },
        })
      ).map((row) => ({
        id: row.id,
        title: row.name,
        subtitle: `Travels with ${row.client.name}`,
        money: null,
        url: linkTo.travellers(row.clientId),
      })),
  },
];
