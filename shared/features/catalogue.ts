import * as z from 'zod';
import { requiredText } from '../fields.ts';

export const createSupplierInput = z.object({ name: requiredText(200) });
export type CreateSupplierInput = z.output<typeof createSupplierInput>;
