import type { Context } from '#server/platform/context.ts';

const MAX_SUGGESTIONS = 500;

/** The most used first. */
export async function tagsInUse(ctx: Context): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ tag: string }[]>`
    SELECT tag FROM "Client", unnest(tags) AS tag WHERE "trashedAt" IS NULL
    GROUP BY tag ORDER BY count(*) DESC, tag COLLATE "C" LIMIT ${MAX_SUGGESTIONS}`;
  return rows.map(({ tag }) => tag);
}
