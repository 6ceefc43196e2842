import { uploadDocument } from '#server/features/documents/upload-document.ts';
import { readLetterhead } from '#server/features/settings/letterhead.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import type { ClientBook } from './clients.ts';
import type { Office } from './office.ts';
import { CAST } from './people.ts';

const PAPERS = [
  {
    day: -90,
    type: 'permit',
    title: 'Business permit',
    text: 'Permit to run a travel agency in Ermita, Manila.',
  },
  {
    day: -50,
    type: 'passport',
    client: CAST.reyes,
    title: 'Passport of Marisol Reyes',
    text: 'Stands in for a scan of the photo page.',
  },
  {
    day: -40,
    type: 'insurance',
    client: CAST.munoz,
    title: 'Insurance for Italy',
    text: 'Medical cover of EUR 30,000 for Ricardo and Lourdes Muñoz.',
  },
  {
    day: -8,
    type: 'ticket',
    client: CAST.reyes,
    title: 'E-tickets to Osaka',
    text: 'Four passengers on PR 412 and PR 411, with 20 kg of baggage each.',
  },
  {
    day: -2,
    type: 'voucher',
    client: CAST.bautista,
    title: 'Talampas Cove voucher',
    text: 'Four nights with breakfast, and the honeymoon set-up on arrival.',
  },
] as const;

export function planPapers(office: Office, clients: ClientBook): void {
  for (const paper of PAPERS) {
    const { day, type, title, text } = paper;
    office.on(day, 'manager', async (_api, ctx) => {
      const pdf = await renderPdf({
        title,
        letterhead: await readLetterhead(ctx),
        createdAt: ctx.clock.now(),
        watermark: 'SAMPLE',
        blocks: [
          { type: 'title', text: title },
          { type: 'paragraph', text },
        ],
      });
      const clientId = 'client' in paper ? clients.idOf(paper.client) : null;
      const status = day < -5 ? 'verified' : 'received';
      const booking =
        clientId && type !== 'passport'
          ? await ctx.db.booking.findFirst({ where: { clientId }, orderBy: { createdAt: 'desc' } })
          : null;
      await uploadDocument(
        ctx,
        { name: `${title}.pdf`, type, status, clientId, bookingId: booking?.id },
        pdf,
      );
    });
  }
}
