import { parseArgs } from 'node:util';
import { rescueAccount } from '#server/features/accounts/rescue-account.ts';
import { StartupError } from '#server/platform/errors.ts';
import { email } from '#shared/fields.ts';
import { withRuntime } from '../with-runtime.ts';

export async function resetPasswordCommand(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  const { data: address } = email.safeParse(positionals[0]);
  if (!address || positionals.length > 1)
    throw new StartupError('Give one email address: lakbay reset-password EMAIL');

  const { password, hadTwoStep } = await withRuntime(({ ctx }) => rescueAccount(ctx, address));
  console.log(`New password for ${address}: ${password}`);
  console.log('Sign in with it, then choose your own on the profile page.');
  if (hadTwoStep) console.log('Two-step sign-in is now off. Set it up again there.');
}
