import type { ZodType } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';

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
