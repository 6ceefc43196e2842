import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Instant } from '#shared/days.ts';
import type { BirthdaySwitch, SwitchBirthdaysInput } from '#shared/features/birthdays.ts';
import { birthdaySettings, readRule, updateRule } from '../automation/rules.ts';
import { lockSettings, readSettings, writeSettings } from '../settings/setting.ts';

export async function getBirthdaySwitches(
  ctx: Context,
): Promise<Record<BirthdaySwitch, boolean> & { lastRunAt: Instant | null }> {
  const settings = await readSettings(ctx, birthdaySettings);
  return { ...settings, emailGreetings: (await readRule(ctx, 'birthday')).enabled };
}

/** It sets one switch and touches no other, so it needs no version. */
export function switchBirthdays(ctx: Context, { name, on }: SwitchBirthdaysInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockSettings(ctx, birthdaySettings);
    if (name === 'emailGreetings') {
      const { key, version } = await readRule(ctx, 'birthday');
      return updateRule(ctx, { key, version, enabled: on });
    }
    if (before[name] === on) return;
    await writeSettings(ctx, birthdaySettings, { [name]: on });
    const changes = { [name]: { from: !on, to: on } };
    await recordEvent(ctx, 'settings.updated', { id: birthdaySettings.key }, { changes });
  });
}
