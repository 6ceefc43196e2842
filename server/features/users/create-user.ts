import { type Context, inTransaction } from '#server/platform/context.ts';
import { isUniqueViolation } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { CreateUserInput } from '#shared/features/users.ts';
import { hashPassword } from './passwords.ts';
import { userView, type UserView } from './user-view.ts';

export async function createUser(ctx: Context, input: CreateUserInput): Promise<UserView> {
  const { email, firstName, lastName } = input;
  const roles = [...new Set(input.roles)];
  const passwordHash = await hashPassword(input.password);

  return inTransaction(ctx, async (ctx) => {
    const user = await ctx.db.user
      .create({ data: { email, firstName, lastName, roles, passwordHash, createdAt: ctx.clock.now() } })
      .catch((error: unknown) => {
        throw isUniqueViolation(error) ? new AppError('EMAIL_TAKEN', {}, 'email') : error;
      });
    await ctx.db.accountLink.deleteMany({ where: { purpose: 'invitation', email } });
    await recordEvent(ctx, 'user.created', { id: user.id }, { email, roles });
    return userView(user);
  });
}
