import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { logoPath, type UpdateAgencyInput } from '#shared/features/settings.ts';
import { readSettings, reviseSettings } from './setting.ts';

const optional = z.string().nullable().default(null);

export const agencySettings = {
  key: 'agency',
  schema: z.object({
    version: z.int().default(1),
    name: z.string().default('Lakbay'),
    tagline: z.string().default('Every journey, well kept.'),
    address: optional,
    phone: optional,
    email: optional,
    website: optional,
    tin: optional,
    paymentInstructions: optional,
    /** Invoices are titled "Billing Statement", and say that they are not registered with the BIR. */
    billingStatements: z.boolean().default(true),
    billingNotice: z
      .string()
      .default(
        'This billing statement is not a BIR-registered invoice, and is not valid for a claim of input tax.',
      ),
    logoId: optional,
  }),
};

export type AgencyView = Omit<z.output<typeof agencySettings.schema>, 'logoId'> & { logoUrl: string | null };

export async function getAgency(ctx: Context): Promise<AgencyView> {
  const { logoId, ...agency } = await readSettings(ctx, agencySettings);
  return { ...agency, logoUrl: logoId && logoPath(logoId) };
}

export async function updateAgency(
  ctx: Context,
  { version, ...fields }: UpdateAgencyInput,
): Promise<AgencyView> {
  await reviseSettings(ctx, agencySettings, version, () => fields);
  return getAgency(ctx);
}
