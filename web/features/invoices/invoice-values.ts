import * as z from 'zod';
import { planOfInstalments } from '#shared/features/invoices.ts';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { blankDocument, type DocumentValues, lineValues } from '#web/features/quotes/document-values.ts';
import type { PartValues } from '#web/features/quotes/quote-values.ts';
import type { Invoice } from './invoice-labels.tsx';

/** A booking's invoice has no lines of its own to type. */
export interface InvoiceValues extends Partial<DocumentValues> {
  dueDate: string | null;
  orderReference: string;
  plan: PartValues[];
}

/** The form holds half-typed values, which the server's own schema then checks. */
export function checkedBy<Output>(schema: z.ZodType<Output>): z.ZodType<Output, InvoiceValues> {
  return z.preprocess((values: InvoiceValues): unknown => values, schema);
}

export function blankInvoice(clientId: string | null): InvoiceValues {
  return { ...blankDocument(clientId), dueDate: null, orderReference: '', plan: [] };
}

export function invoiceValues(invoice: Invoice): InvoiceValues {
  const { clientId, dueDate, orderReference, instalments, editableLines, currency, exchangeRate } = invoice;
  return {
    clientId,
    dueDate,
    orderReference: orderReference ?? '',
    plan: planOfInstalments(instalments).map((part) => ({ percent: null, amount: null, ...part })),
    ...(editableLines && {
      currency,
      exchangeRate: currency === BASE_CURRENCY ? null : exchangeRate,
      lines: editableLines.map((line) => lineValues({ ...line, ageGroup: null }, invoice)),
    }),
  };
}
