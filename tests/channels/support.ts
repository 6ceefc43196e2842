import { afterAll, beforeEach } from 'vitest';
import { deliverNotices } from '#server/features/channels/deliver-notices.ts';
import { dispatchNotices } from '#server/features/channels/dispatch-notices.ts';
import { type Notice, notify } from '#server/features/notifications/notify.ts';
import {
  type Channel,
  OUTSIDE_CHANNELS,
  type OutsideChannel,
  type Topic,
} from '#shared/features/notifications.ts';
import { startPush } from '#tests/fakes/push.ts';
import { startSemaphore } from '#tests/fakes/semaphore.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { startCommand, startTelegram } from '#tests/fakes/telegram.ts';
import { useApp } from '#tests/support/app.ts';

export async function startFakes() {
  return {
    smtp: await startSmtp(),
    telegram: await startTelegram(),
    push: await startPush(),
    semaphore: await startSemaphore(),
  };
}

export const ANA = { id: 41, type: 'private', first_name: 'Ana' } as const;
export const OFFICE = { id: -900, type: 'group', title: 'Office' } as const;

/** An app whose every outside address is a fake. */
export function useChannels(
  given: Awaited<ReturnType<typeof startFakes>>,
  settings: Record<string, string> = {},
) {
  const { telegram, push, semaphore } = given;
  const fakes = Object.values(given);
  const app = useApp({
    PUBLIC_URL: 'http://localhost',
    TELEGRAM_API_ROOT: `${telegram.url}/`,
    SEMAPHORE_API_ROOT: semaphore.apiRoot,
    PUSH_EXTRA_ORIGIN: push.url,
    ...settings,
  });
  beforeEach(() => fakes.forEach((fake) => fake.reset()));
  afterAll(() => Promise.all(fakes.map((fake) => fake.close())));
  type Person = Awaited<ReturnType<typeof app.as>>;

  /** The worker's own steps, without the cost of starting its queue. */
  async function deliver() {
    await dispatchNotices(app.ctx);
    for (const channel of OUTSIDE_CHANNELS) await deliverNotices(app.ctx, channel);
  }

  return {
    app,
    deliver,
    after: async (seconds: number) => {
      await app.travelTo(new Date(app.clock.now().getTime() + seconds * 1000).toISOString());
      await deliver();
    },
    tell: (people: Person[], notice: Partial<Notice> = {}) =>
      notify(
        app.ctx,
        people.map(({ user }) => user.id),
        {
          type: 'booking',
          priority: 'medium',
          title: 'Booking confirmed',
          message: 'Palawan',
          metadata: {},
          ...notice,
        },
      ),
    choose: ({ api }: Person, type: Topic, channels: Channel[], quiet?: [string, string]) =>
      api.notifications.saveSetting.mutate({
        type,
        enabled: true,
        channels,
        quietHours: { enabled: Boolean(quiet), start: quiet?.[0] ?? '22:00', end: quiet?.[1] ?? '08:00' },
      }),
    logOf: async ({ api }: Person, channel: OutsideChannel) =>
      (await api.channels.deliveries.query({ channel, order: 'asc' })).items,
    link: async ({ api }: Person) => {
      telegram.write(ANA, startCommand((await api.ownChannels.linkTelegram.mutate()).url));
      await app.work();
      telegram.sent.length = 0;
    },
  };
}
