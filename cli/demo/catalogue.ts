import { required } from './dice.ts';
import { type Office, pesos } from './office.ts';
import { addressOf } from './people.ts';
import { type SupplierKey, SUPPLIERS } from './suppliers.ts';
import { INSURANCE, type Offer, offersOf, type Tour, TOURS, TRAVEL_TAX } from './tours.ts';

const YEN_PER_PESO = 2.6;

interface Priced {
  supplierId: string;
  unitPrice: number;
  unitCost: number;
  costCurrency: 'PHP' | 'JPY';
}

export interface Catalogue {
  supplierId(key: SupplierKey): string;
  price(offer: Offer): Priced;
}

export function planCatalogue(office: Office): Catalogue {
  const ids = new Map<string, string>();
  const supplierId = (key: SupplierKey): string => required(ids.get(key), `the supplier ${key}`);
  const price = ([, supplier, unitPrice, cost]: Offer): Priced => ({
    supplierId: supplierId(supplier),
    unitPrice: pesos(unitPrice),
    ...(supplier === 'japan'
      ? { costCurrency: 'JPY', unitCost: Math.round((cost * YEN_PER_PESO) / 100) * 100 }
      : { costCurrency: 'PHP', unitCost: pesos(cost) }),
  });

  office.on(office.firstDay, 'manager', async (api) => {
    for (const [index, [key, { contact, ...supplier }]] of Object.entries(SUPPLIERS).entries()) {
      const phone = `(02) 8555 01${20 + index}`;
      const contacts = [{ name: contact, role: 'Agency desk', email: addressOf(contact), phone }];
      ids.set(key, (await api.suppliers.create({ ...supplier, contacts })).id);
    }
    const line = (offer: Offer): Priced & { passThrough: boolean } => ({
      ...price(offer),
      passThrough: offer === TRAVEL_TAX,
    });
    for (const offer of [INSURANCE, TRAVEL_TAX])
      await api.services.create({ name: offer[0], ...line(offer) });
    await api.services.create({ name: 'Visa assistance', unitPrice: pesos(1800), unitCost: pesos(600) });

    for (const tour of Object.values<Tour>(TOURS)) {
      const { name, category, sights } = tour;
      for (const offer of [tour.upgrade, tour.land])
        await api.services.create({ name: offer[0], category, ...line(offer) });
      await api.packages.create({
        name,
        category,
        description: `${sights.join('. ')}. Priced for each adult, twin sharing.`,
        lines: offersOf(tour).map((offer) => ({ description: offer[0], quantity: '1', ...line(offer) })),
      });
    }
  });
  return { supplierId, price };
}
