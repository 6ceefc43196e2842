import * as z from 'zod';

export const agencySettings = {
  key: 'agency',
  schema: z.object({
    name: z.string().default('Lakbay'),
    tagline: z.string().default('Every journey, well kept.'),
  }),
};
