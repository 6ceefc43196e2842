import * as z from 'zod';
import { formatMoney } from '#shared/currency.ts';
import { formatInstant } from '#shared/days.ts';
import { CLIENT_STATUSES } from '#shared/features/clients.ts';
import { id, text } from '#shared/fields.ts';
import { fold } from '#shared/text.ts';
import type { ClientView } from '../../clients/client-view.ts';
import { limit, reading, refuse, type ToolContext } from './tool.ts';

const NAMESAKES_SHOWN = 10;
const ACTIVITY_SHOWN = 15;

function inBrief({ mention }: ToolContext, client: ClientView): object {
  const { email, phone, company, status, hotness } = client;
  return { ...mention.client(client), email, phone, company, status, hotness };
}

export const searchClients = reading({
  name: 'search_clients',
  description: 'Finds clients by name, email, phone or company. `total` counts every match.',
  schema: z.object({ query: text(200).optional(), status: z.enum(CLIENT_STATUSES).optional(), limit }),
  async read(ctx, { query, ...filter }) {
    const { total, items } = await ctx.api.clients.list({ search: query, ...filter });
    return { total, clients: items.map((client) => ({ ...inBrief(ctx, client), health: client.health })) };
  },
});

async function describeClient(ctx: ToolContext, client: ClientView): Promise<object> {
  const { api } = ctx;
  const clientId = client.id;
  const { money, enquiries, quotes, contracts, bookings } = await api.clientOverview.summary({ clientId });
  const { score, band } = await api.health.get({ clientId });
  const travellers = await api.travellers.list({ clientId });
  const activity = await api.clientOverview.timeline({ clientId, limit: ACTIVITY_SHOWN });
  const { birthday, tags, source, preferences, followUp } = client;
  return {
    ...inBrief(ctx, client),
    birthday,
    tags,
    source,
    preferences,
    followUp,
    owner: client.owner?.name,
    lastContact: client.lastContactAt && formatInstant(client.lastContactAt),
    health: { score, band },
    counts: { enquiries, quotes, contracts, bookings },
    money: money && {
      lifetimeValue: formatMoney(money.lifetimeValue),
      balanceOwed: formatMoney(money.balance),
      credit: formatMoney(money.credit),
      deposits: formatMoney(money.deposits),
    },
    travellers: travellers.map(({ name, passportExpiry, passportState }) => ({
      name,
      passportExpiry,
      passportState,
    })),
    latestActivity: activity.items.map((item) => ({
      when: formatInstant(item.occurredAt),
      what: item.title,
      detail: item.detail,
      amount: item.money && formatMoney(item.money.amount, item.money.currency),
      link: item.url,
    })),
  };
}

export const getClientDetails = reading({
  name: 'get_client_details',
  description: 'One client’s details, balance, health, travellers and latest notes. Give an id or a name.',
  schema: z.object({ client_id: id.optional(), client_name: text(200).optional() }),
  async read(ctx, { client_id: clientId, client_name: name }) {
    if (clientId) return describeClient(ctx, await ctx.api.clients.get({ id: clientId }));
    if (!name) throw refuse('Either client_id or client_name must be provided');

    const { items, total } = await ctx.api.clients.list({ search: name, limit: 100 });
    const exact = items.filter((client) => fold(client.name) === fold(name));
    const [only, another] = exact.length > 0 ? exact : items;
    if (!only) throw refuse(`No client matches "${name}"`);
    if (!another) return describeClient(ctx, only);
    return {
      note: 'Several clients match. Ask which one is meant.',
      total,
      clients: items.slice(0, NAMESAKES_SHOWN).map((client) => inBrief(ctx, client)),
    };
  },
});
