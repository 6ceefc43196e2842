import * as z from 'zod';
import { day, requiredText } from '../fields.ts';

export const checkPassportInput = z.object({ expiry: day, returnDate: day.nullish() });
export type CheckPassportInput = z.output<typeof checkPassportInput>;

export const searchCitiesInput = z.object({ search: requiredText(100) });

export interface City {
  name: string;
  zone: string;
}
