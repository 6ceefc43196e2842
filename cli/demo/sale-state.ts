import type { Catalogue } from './catalogue.ts';
import type { ClientBook } from './clients.ts';
import type { Office } from './office.ts';
import type { Story } from './stories.ts';
import type { Tour } from './tours.ts';

export interface Agency {
  office: Office;
  catalogue: Catalogue;
  clients: ClientBook;
}

/** Filled in as the story reaches each record. */
interface Made {
  clientId: string;
  enquiryId: string;
  quoteId: string;
  optionId: string;
  bookingId: string;
}

export interface Sale extends Agency {
  story: Story;
  tour: Tour;
  made: Made;
  /** The day of the client's yes. */
  booked: number;
}
