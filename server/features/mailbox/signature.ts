import type { UserContext } from '#server/platform/context.ts';
import { htmlToText } from '#shared/mail-html.ts';
import { cleanWrittenHtml } from '../mail/clean-html.ts';

export async function readSignature({ db, actor }: UserContext): Promise<{ html: string }> {
  return { html: (await db.emailSignature.findUnique({ where: { userId: actor.id } }))?.html ?? '' };
}

export async function saveSignature({ db, actor }: UserContext, typed: string): Promise<{ html: string }> {
  const clean = cleanWrittenHtml(typed);
  const html = htmlToText(clean) ? clean : '';
  await db.emailSignature.upsert({
    where: { userId: actor.id },
    create: { userId: actor.id, html },
    update: { html },
  });
  return { html };
}
