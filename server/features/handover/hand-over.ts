import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { User } from '#server/platform/generated/client.ts';
import type { HandOverInput } from '#shared/features/team.ts';
import type { Permission } from '#shared/permissions.ts';
import { fullName, plural } from '#shared/text.ts';
import { notify } from '../notifications/notify.ts';
import { changeTeam } from '../team/change-team.ts';
import { readDirectory, requireUser } from '../team/read-users.ts';
import { HANDED_OVER } from './user-relations.ts';

export interface OpenWork {
  /** Such as `3 open quotes`. A kind with none is left out. */
  counts: string[];
  /** What a colleague must hold to take all of it. */
  needs: Permission[];
}

export async function previewHandover(ctx: Context, id: string): Promise<OpenWork> {
  await requireUser(ctx, id);
  const counts: string[] = [];
  const needs = new Set<Permission>();
  for (const kind of HANDED_OVER) {
    const count = await kind.count(ctx.db, id, ctx.clock.now());
    if (count === 0) continue;
    counts.push(plural(count, ...kind.noun));
    needs.add(kind.needs);
  }
  return { counts, needs: [...needs] };
}

/** Call it inside `changeTeam`, so that the successor cannot be deactivated meanwhile. */
export async function moveOpenWork(ctx: Context, from: User, successorId: string | undefined): Promise<void> {
  const { counts, needs } = await previewHandover(ctx, from.id);
  const work = new Intl.ListFormat('en-GB').format(counts);
  const name = fullName(from);
  if (!successorId) {
    if (counts.length > 0) throw new AppError('NEEDS_SUCCESSOR', { name, work }, 'successorId');
    return;
  }

  const fit = await readDirectory(ctx, { needs });
  if (successorId === from.id || !fit.some(({ id }) => id === successorId))
    throw new AppError('UNFIT_SUCCESSOR', {}, 'successorId');

  for (const kind of HANDED_OVER) await kind.move(ctx.db, from.id, successorId, ctx.clock.now());
  if (counts.length === 0) return;
  await recordEvent(ctx, 'user.handed_over', { id: from.id }, { successorId, counts });
  await notify(ctx, [successorId], {
    type: 'info',
    priority: 'high',
    title: `You have taken over from ${name}`,
    message: `Now yours: ${work}.`,
    metadata: { fromUserId: from.id },
  });
}

/** For someone who stays, but changes job or goes on leave. */
export function handOver(ctx: Context, { id, successorId }: HandOverInput): Promise<void> {
  return changeTeam(ctx, async (ctx) => moveOpenWork(ctx, await requireUser(ctx, id), successorId));
}
