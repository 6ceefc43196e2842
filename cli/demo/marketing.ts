import { receiveEmail } from '#server/features/mailbox/receive-email.ts';
import type { ClientBook } from './clients.ts';
import { required } from './dice.ts';
import { apiFor, type Office, pesos } from './office.ts';
import { addressOf, CAST } from './people.ts';
import { emailOf } from './staff.ts';

const REWARDS = [
  { name: 'Leather luggage tag', miles: 500, stock: 24 },
  { name: 'Airport lounge pass', miles: 1500, stock: 10, description: 'One visit at NAIA Terminal 3.' },
  { name: '₱1,000 off a booking', miles: 2000, value: pesos(1000) },
  { name: 'A night in Tagaytay for two', miles: 8000, stock: 2 },
];

const INBOX = [
  [
    CAST.soriano,
    -3,
    'Thank you for Seoul',
    'We are home and already miss it. Salamat! We are looking forward to Japan next.',
  ],
  [
    CAST.whitaker,
    -2,
    'Extra baggage to El Nido',
    'We are bringing two balikbayan boxes. Can we leave them in Manila while we are in Palawan?',
  ],
  [
    CAST.pascual,
    -1,
    'Our Boracay balance',
    'Sorry for the delay. I will send the balance by GCash on Friday.',
  ],
  [
    CAST.reyes,
    -1,
    'What time at the airport?',
    'Hi Bea, the kids are so excited. What time should we be at the terminal?',
  ],
  [
    CAST.lim,
    0,
    'The water cottage',
    'We love the Premium option. Is there any room on the price if we pay in full?',
  ],
] as const;

const OUTBOX = [
  [
    CAST.reyes,
    'Your Osaka departure',
    'Hi Marisol,\n\nPlease be at Terminal 1 by 06:00, with your eTravel codes ready.\n\nIngat,\nBea',
  ],
  [
    CAST.delacruz,
    'Your Bohol seats',
    'Hi Efren,\n\nThe airline holds your seats until tomorrow at 17:00. May we have the deposit today?\n\nSalamat,\nPaolo',
  ],
] as const;

function planLoyalty(office: Office): void {
  office.on(office.firstDay, 'manager', async (api) => {
    for (const reward of REWARDS) await api.loyalty.rewards.create(reward);
  });
  // The three members with the most miles each ask for a reward: one has it, one may collect it, and one waits.
  for (const [rank, day] of [-15, -4, -1].entries()) {
    office.on(day, 'manager', async (api) => {
      const { items } = await api.loyalty.members({ sort: 'balance', order: 'desc' });
      const memberId = required(items[rank], 'a member').id;
      const rewards = await api.loyalty.rewards.list();
      const rewardId = required(
        rewards.find(({ miles }) => miles === (rank === 2 ? 500 : 1500)),
        'a reward',
      ).id;
      const { id } = await api.loyalty.redemptions.request({
        memberId,
        rewardId,
        idempotencyKey: `reward ${rank}`,
      });
      if (rank < 2) await api.loyalty.redemptions.approve({ id });
      if (rank > 0) return;
      await api.loyalty.redemptions.fulfil({ id });
      await api.loyalty.social({ memberId, platform: 'facebook', note: 'Posted an album, and tagged us' });
    });
  }
}

function planMail(office: Office, clients: ClientBook): void {
  for (const [index, [client, day, subject, body]] of INBOX.entries()) {
    office.on(day, client.owner, (_api, { actor, clock }) => {
      const address = emailOf(client.owner);
      const raw = [
        `From: ${client.name} <${addressOf(client.name)}>`,
        `To: ${address}`,
        `Subject: ${subject}`,
        `Message-ID: <demo-${index}@example.com>`,
        '',
        body,
      ].join('\r\n');
      return receiveEmail(office.ctx, {
        alias: { address, userId: actor.id },
        raw: Buffer.from(raw),
        externalId: `demo-${index}`,
        externalThreadId: null,
        at: clock.now(),
      });
    });
  }
  for (const [client, subject, body] of OUTBOX) {
    office.on(0, client.owner, (api) =>
      api.emails.send({ to: addressOf(client.name), subject, body, clientId: clients.idOf(client) }),
    );
  }
  office.on(0, 'admin', (api) =>
    api.emails.saveDraft({
      clientId: clients.idOf(CAST.whitaker),
      to: addressOf(CAST.whitaker.name),
      subject: 'Your balikbayan boxes',
      html: '<p>Dear Divina,</p><p>Of course. We can keep both boxes at our office until you are back.</p>',
    }),
  );
}

function planCampaigns(office: Office): void {
  const letter = (text: string): string =>
    `Dear {{client.first}},\n\n${text}\n\nWarm regards,\n{{agency.name}}`;
  office.on(-2, 'manager', async (api, ctx) => {
    await api.campaigns.create({
      name: 'Early-bird Japan',
      list: 'vip',
      subject: 'First pick of our Japan departures',
      body: letter('Our next Osaka and Kyoto dates open next month, and our regulars choose first.'),
    });
    const { id, version } = await api.campaigns.create({
      name: 'Island seat sale',
      list: 'all',
      subject: 'Bohol from ₱16,800, flights included',
      body: letter(
        'Three days in Bohol with flights, resort and the Chocolate Hills. Reply to hold your seats.',
      ),
    });
    // Scheduling asks for a mail server and a public address. These last for this one call, which connects to nothing.
    const mail = { SMTP_URL: 'smtp://mail.example.com', MAIL_FROM: 'hello@example.com' };
    const config = { ...ctx.config, ...mail, PUBLIC_URL: 'https://lakbay.example.com' };
    await apiFor({ ...ctx, config }).campaigns.send({
      id,
      version,
      sendAt: `${office.date(5)}T10:00:00+08:00`,
    });
  });
}

export function planMarketing(office: Office, clients: ClientBook): void {
  planLoyalty(office);
  planMail(office, clients);
  planCampaigns(office);
}
