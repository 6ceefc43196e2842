import sharp from 'sharp';
import { pesos } from '#tests/support/sales.ts';

export const AGENCY = {
  version: 1,
  name: 'Biyahe Travel & Tours',
  address: 'Unit 4B, 12 Mabini Street, Makati City 1229',
  phone: '(02) 8123 4567',
  email: 'hello@biyahe.example.com',
  website: 'biyahe.example.com',
  tin: '123456789000',
  paymentInstructions: 'Bank: Biyahe Travel & Tours, account 0012 3456 78\nGCash: 0917 555 0100',
};

export function sampleLogo() {
  const shapes =
    '<circle cx="80" cy="80" r="76" fill="#f2b01e"/><path d="M0 150 90 40l50 60 40-40 80 90z" fill="#0b6b66"/>';
  return sharp(Buffer.from(`<svg width="260" height="160">${shapes}</svg>`))
    .webp()
    .toBuffer();
}

const line = (description: string, quantity: string, price: number, more = {}) => ({
  description,
  quantity,
  unitPrice: pesos(price),
  ...more,
});
const FLIGHTS = line('Return flights, Manila to Osaka, with 20 kg of baggage', '2', 18_250);

export const manyLines = (count: number) =>
  Array.from({ length: count }, (_, index) => line(`Day ${index + 1}: guided tour with lunch`, '2', 4850));

/** Its options come to ₱60,500 and ₱100,000. */
export function twoOptions(year = 2027, extra = {}) {
  const day = (monthAndDay: string) => `${year}-${monthAndDay}` as '2027-01-01';
  const stay = { startDate: day('04-10'), endDate: day('04-14'), ...extra };
  return {
    title: 'Kyoto in cherry blossom season',
    destination: 'Kyoto, Japan',
    startDate: day('04-10'),
    endDate: day('04-14'),
    validUntil: day('03-08'),
    adults: 2,
    inclusions: '- Daily breakfast\n- Airport transfers\n\n• English-speaking guide',
    exclusions: 'Japan visa\nTips',
    terms: 'Prices hold until the deposit is due.\nThe deposit cannot be refunded once tickets are issued.',
    plan: [
      { kind: 'percent' as const, percent: '30', dueDate: day('03-10') },
      { kind: 'equal' as const, dueDate: day('03-31') },
    ],
    options: [
      { name: 'City hotel', lines: [FLIGHTS, line('Twin room near Kyoto Station', '4', 6000, stay)] },
      {
        name: 'Ryokan',
        lines: [
          FLIGHTS,
          line('Garden room in Arashiyama, with dinner', '4', 14_750, stay),
          line('Tea ceremony', '2', 2500, { discountPercent: '10' }),
        ],
      },
    ],
  };
}
