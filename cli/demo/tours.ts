import type { Category } from '#shared/features/catalogue.ts';
import type { SupplierKey } from './suppliers.ts';

/** For one adult, in whole pesos. */
export type Offer = readonly [description: string, supplier: SupplierKey, price: number, cost: number];

/** Its number, and its local times. */
type Flight = readonly [flight: string, departs: string, arrives: string];

export interface Tour {
  name: string;
  destination: string;
  category: Category;
  nights: number;
  /** Absent within the Philippines. */
  abroad?: { zone: string; needsVisa?: boolean };
  airport: string;
  flights: readonly [out: Flight, home: Flight];
  air: Offer;
  stay: Offer;
  /** The dearer hotel of a second option. */
  upgrade: Offer;
  land: Offer;
  sights: readonly string[];
}

export const TRAVEL_TAX: Offer = ['Philippine travel tax', 'government', 1620, 1620];
export const INSURANCE: Offer = ['Travel insurance', 'insurer', 1450, 950];

export const TOURS = {
  boracay: {
    name: 'Boracay 4D3N',
    destination: 'Boracay',
    category: 'beach',
    nights: 3,
    airport: 'Caticlan (MPH)',
    flights: [
      ['PR 2041', '08:10', '09:15'],
      ['PR 2046', '15:30', '16:40'],
    ],
    air: ['Return airfare, Manila to Caticlan', 'air', 8900, 8100],
    stay: ['Puting Baybay Resort, Station 2, twin sharing', 'resorts', 10_500, 8200],
    upgrade: ['Dapithapon Villas, Station 1, beachfront', 'resorts', 18_900, 14_800],
    land: ['Island hopping and jetty transfers', 'islands', 3800, 2800],
    sights: ['Island hopping: Puka Beach and Crystal Cove', 'Paraw sailing at sunset'],
  },
  elNido: {
    name: 'El Nido 5D4N',
    destination: 'El Nido, Palawan',
    category: 'honeymoon',
    nights: 4,
    airport: 'El Nido (ENI)',
    flights: [
      ['DG 6411', '07:00', '08:30'],
      ['DG 6416', '13:20', '14:45'],
    ],
    air: ['Return airfare, Manila to El Nido', 'air', 15_800, 14_500],
    stay: ['Talampas Cove Resort, twin sharing', 'resorts', 19_600, 15_400],
    upgrade: ['Bituin Island Resort, water cottage', 'resorts', 42_000, 33_500],
    land: ['Lagoon tours A and C by private boat', 'islands', 6500, 4800],
    sights: ['Big Lagoon by kayak', 'Hidden Beach and Matinloc', 'Afternoon at Nacpan Beach'],
  },
  bohol: {
    name: 'Bohol 3D2N',
    destination: 'Bohol',
    category: 'family',
    nights: 2,
    airport: 'Bohol-Panglao (TAG)',
    flights: [
      ['5J 617', '07:45', '09:15'],
      ['5J 620', '16:25', '17:55'],
    ],
    air: ['Return airfare, Manila to Panglao', 'air', 7200, 6500],
    stay: ['Alon Garden Resort, Panglao, twin sharing', 'resorts', 6400, 4900],
    upgrade: ['Perlas Cliff Resort, sea view', 'resorts', 12_800, 9900],
    land: ['Countryside tour with Loboc river lunch', 'islands', 3200, 2300],
    sights: ['Chocolate Hills, tarsiers and the Loboc River'],
  },
  japan: {
    name: 'Osaka and Kyoto 6D5N',
    destination: 'Osaka and Kyoto, Japan',
    category: 'cultural',
    nights: 5,
    abroad: { zone: 'Asia/Tokyo', needsVisa: true },
    airport: 'Osaka Kansai (KIX)',
    flights: [
      ['PR 412', '09:05', '14:00'],
      ['PR 411', '15:15', '18:35'],
    ],
    air: ['Return airfare, Manila to Osaka', 'air', 27_500, 25_300],
    stay: ['Hotel Namba Komorebi, twin sharing', 'hotels', 26_000, 20_800],
    upgrade: ['Ryokan Tsukikage, with dinner', 'hotels', 48_500, 39_000],
    land: ['Guided days in Kyoto and Nara, with rail pass', 'japan', 21_500, 16_400],
    sights: ['Fushimi Inari and Gion', 'Nara Park and Todai-ji', 'Osaka Castle and Dotonbori'],
  },
  korea: {
    name: 'Seoul 5D4N',
    destination: 'Seoul, South Korea',
    category: 'city',
    nights: 4,
    abroad: { zone: 'Asia/Seoul', needsVisa: true },
    airport: 'Seoul Incheon (ICN)',
    flights: [
      ['KE 622', '12:20', '17:20'],
      ['KE 623', '18:50', '22:00'],
    ],
    air: ['Return airfare, Manila to Seoul', 'air', 24_800, 22_700],
    stay: ['Hotel Myeongdong Haneul, twin sharing', 'hotels', 17_200, 13_600],
    upgrade: ['Bukchon Dalbit Hanok, private house', 'hotels', 29_800, 23_900],
    land: ['Palaces and Nami Island, with guide', 'asia', 12_900, 9700],
    sights: ['Gyeongbokgung in hanbok', 'Nami Island', 'N Seoul Tower and Myeongdong'],
  },
  singapore: {
    name: 'Singapore 4D3N',
    destination: 'Singapore',
    category: 'family',
    nights: 3,
    abroad: { zone: 'Asia/Singapore' },
    airport: 'Singapore Changi (SIN)',
    flights: [
      ['PR 507', '09:55', '13:40'],
      ['PR 508', '14:50', '18:40'],
    ],
    air: ['Return airfare, Manila to Singapore', 'air', 16_400, 15_000],
    stay: ['Hotel Bugis Orchid, twin sharing', 'hotels', 16_800, 13_400],
    upgrade: ['Merlion Quay Hotel, bay view', 'hotels', 31_500, 25_600],
    land: ['Sentosa and Gardens by the Bay', 'asia', 9400, 7300],
    sights: ['A day on Sentosa', 'Gardens by the Bay'],
  },
  bangkok: {
    name: 'Bangkok 4D3N',
    destination: 'Bangkok, Thailand',
    category: 'budget',
    nights: 3,
    abroad: { zone: 'Asia/Bangkok' },
    airport: 'Bangkok Suvarnabhumi (BKK)',
    flights: [
      ['5J 929', '06:40', '09:20'],
      ['5J 930', '10:20', '14:55'],
    ],
    air: ['Return airfare, Manila to Bangkok', 'air', 13_900, 12_700],
    stay: ['Pratunam Lotus Hotel, twin sharing', 'hotels', 6900, 5200],
    upgrade: ['Chao Phraya Terrace, river view', 'hotels', 15_400, 12_100],
    land: ['Temples and floating market, with guide', 'asia', 5600, 4100],
    sights: ['Grand Palace and Wat Arun', 'Damnoen Saduak floating market'],
  },
  italy: {
    name: 'Rome and Assisi 10D9N',
    destination: 'Rome and Assisi, Italy',
    category: 'luxury',
    nights: 9,
    abroad: { zone: 'Europe/Rome', needsVisa: true },
    airport: 'Rome Fiumicino (FCO)',
    flights: [
      ['QR 931 and QR 131', '00:45', '14:10'],
      ['QR 116 and QR 932', '00:30', '22:15'],
    ],
    air: ['Return airfare, Manila to Rome via Doha', 'air', 68_500, 63_200],
    stay: ['Albergo del Pellegrino, twin sharing', 'hotels', 64_000, 51_500],
    upgrade: ['Palazzo Aurora, near the Vatican', 'hotels', 98_000, 79_500],
    land: ['Coach, guide and entrances', 'europe', 52_000, 40_500],
    sights: ['St Peter’s and the Vatican Museums', 'Colosseum and the Forum', 'A day in Assisi'],
  },
} as const satisfies Record<string, Tour>;

export type TourKey = keyof typeof TOURS;

export function offersOf(tour: Tour, stay: Offer = tour.stay): Offer[] {
  return [tour.air, stay, tour.land, ...(tour.abroad ? [INSURANCE, TRAVEL_TAX] : [])];
}
