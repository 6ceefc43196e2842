import type { ZodType } from 'zod';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';

/** A group of settings under one key. Each field has a default, so a group can gain fields with no migration. */
export interface SettingGroup<Values> {
  key: string;
  schema: ZodType<Values>;
}

export async function readSettings<Values>(ctx: Context, group: SettingGroup<Values>): Promise<Values> {
  const row = await ctx.db.setting.findUnique({ where: { key: group.key } });
  return group.schema.parse(row?.value ?? {});
}

/** Changes the fields given, and keeps the others. */
export async function writeSettings<Values extends Prisma.InputJsonObject>(
  ctx: Context,
  group: SettingGroup<Values>,
  changes: Partial<Values>,
): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO "Setting" (key, value) VALUES (${group.key}, ${JSON.stringify(changes)}::jsonb)
    ON CONFLICT (key) DO UPDATE SET value = "Setting".value || excluded.value`;
}

/** Reads a group, and keeps other writers waiting until this transaction ends. */
export async function lockSettings<Values>(ctx: Context, group: SettingGroup<Values>): Promise<Values> {
  await takeLock(ctx.db, `settings ${group.key}`);
  return readSettings(ctx, group);
}

/**
 * A person's edit of a group that has a `version`: refused if someone else saved first, and audited.
 * Of a field named `sealed…`, the audit says only that it changed.
 */
export function reviseSettings<Values extends Prisma.InputJsonObject & { version: number }>(
  ctx: Context,
  group: SettingGroup<Values>,
  version: number,
  revise: (before: Values) => Partial<Values>,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockSettings(ctx, group);
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'page' });
    const fields = revise(before);
    await writeSettings(ctx, group, { ...fields, version: version + 1 });

    const changes = Object.entries(changesBetween(before, fields)).map(
      ([field, change]) => [field, field.startsWith('sealed') ? {} : change] as const,
    );
    if (changes.length > 0) {
      await recordEvent(ctx, 'settings.updated', { id: group.key }, { changes: Object.fromEntries(changes) });
    }
  });
}
