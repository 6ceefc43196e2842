import type { Api } from './office.ts';

type Supplier = Parameters<Api['suppliers']['create']>[0] & { contact: string };

const BEFORE_TRAVEL = { payDaysBeforeTravel: 10, terms: 'Net rates. Pay in full 10 days before arrival.' };

export const SUPPLIERS = {
  air: {
    name: 'Himpapawid Air Consolidators',
    type: 'airline',
    payDaysAfterSale: 10,
    terms: 'Billed weekly. Refunds take 30 to 60 days.',
    contact: 'Rowena Dizon',
  },
  resorts: { name: 'Dalampasigan Resorts', type: 'hotel', ...BEFORE_TRAVEL, contact: 'Arnel Tupas' },
  hotels: { name: 'Silangan Hotel Wholesale', type: 'hotel', ...BEFORE_TRAVEL, contact: 'Grace Uy' },
  islands: {
    name: 'Bangka Island Tours',
    type: 'activity_provider',
    ...BEFORE_TRAVEL,
    contact: 'Nonoy Gabo',
  },
  asia: { name: 'Monsoon Land Services', type: 'tour_operator', ...BEFORE_TRAVEL, contact: 'Mei Lin Koh' },
  japan: {
    name: 'Kansai Momiji Tours',
    type: 'tour_operator',
    currency: 'JPY',
    ...BEFORE_TRAVEL,
    contact: 'Haruka Mori',
  },
  europe: { name: 'Via Serena Pilgrimages', type: 'tour_operator', ...BEFORE_TRAVEL, contact: 'Elena Conti' },
  insurer: {
    name: 'Kalasag Travel Insurance',
    type: 'insurance',
    payDaysBeforeTravel: 10,
    contact: 'Ben Sy',
  },
  government: { name: 'Travel tax counter', type: 'government', payDaysBeforeTravel: 10, contact: 'Cashier' },
  cruises: {
    name: 'Habagat Cruises',
    type: 'cruise_line',
    commissionPercent: '12',
    terms: 'Guests pay the line by card. Commission follows the sailing.',
    contact: 'Liza Manalo',
  },
} as const satisfies Record<string, Supplier>;

export type SupplierKey = keyof typeof SUPPLIERS;
