import { publicApi } from '#web/features/client-links/public-api.ts';

export type Offer = Awaited<ReturnType<typeof publicApi.quoteLinks.open.mutate>>;
export type Option = Offer['options'][number];

export const loadOffer = (token: string): Promise<Offer> => publicApi.quoteLinks.open.mutate({ token });
