import type { Context } from '#server/platform/context.ts';
import type { SaleLine } from '#server/platform/generated/client.ts';
import { type Currency, type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { maySeeBilling } from '../bookings/billing-rights.ts';
import type { WholeInvoice } from '../invoices/invoice-view.ts';
import { issuedInvoice, unsettled } from '../payables/line-money.ts';
import type { BookingState } from './booking-state.ts';
import type { Followers } from './followers.ts';
import { refundsOf } from './refunds-due.ts';
import type { PaymentPart, Settlement } from './settle-money.ts';

interface Move<Value = Minor> {
  from: Value;
  to: Value;
}

interface LineOutcome {
  description: string;
  /** Null before a line is added, and once it is cancelled. */
  quantity: Move<DecimalText | null>;
  amount: Move;
  isPaidDirect: boolean;
}

/** A new document has no number here, because somebody else may take the next one first. */
interface Billing extends Settlement {
  creditNotes: { invoice: string; amount: Minor }[];
  /** All that is issued now, drafts included. */
  invoice: { billedTo: string; amount: Minor; balance: Minor; dueDate: Day } | null;
  /** A draft that is voided comes to null. */
  drafts: { number: string; amount: Move<Minor | null> }[];
  refunds: PaymentPart[];
  unverifiedPayments: number;
}

/** In the supplier's currency. */
interface SupplierOutcome {
  description: string;
  supplier: string | null;
  currency: Currency;
  penalty: Minor;
  owed: Move;
  refundDue: Move;
  commission: Move;
}

/** What a change did, read from the records before and after it. Amounts are in `currency` unless they name their own. */
export interface Outcome extends Followers {
  currency: Currency;
  total: Move;
  balance: Move;
  lines: LineOutcome[];
  billing: Billing;
  suppliers: SupplierOutcome[];
  /** In centavos: price less cost, with the commission from suppliers. */
  margin: Move;
  movesBookedCost: boolean;
}

const moved = <Value>({ from, to }: Move<Value>): boolean => from !== to;
const quantityOf = (line?: SaleLine): DecimalText | null =>
  !line || line.status === 'cancelled' ? null : line.quantity.toFixed();

function linesOf(
  before: BookingState,
  after: BookingState,
): Pick<Outcome, 'lines' | 'suppliers' | 'movesBookedCost'> {
  const pairs = after.lines.map((line) => ({ line, was: before.lines.find(({ id }) => id === line.id) }));
  const lines = pairs.map(({ line, was }) => ({
    description: line.description,
    quantity: { from: quantityOf(was), to: quantityOf(line) },
    amount: { from: Number(was?.amount ?? 0), to: Number(line.amount) },
    isPaidDirect: line.kind === 'paid_direct',
  }));
  const suppliers = pairs.map(({ line, was }) => ({
    description: line.description,
    supplier: line.supplier?.name ?? null,
    currency: line.costCurrency,
    penalty: Math.max(0, Number(line.penalty - (was?.penalty ?? 0n))),
    owed: { from: was ? unsettled(was).payment : 0, to: unsettled(line).payment },
    refundDue: { from: was ? unsettled(was).refund : 0, to: unsettled(line).refund },
    commission: { from: Number(was?.commission ?? 0), to: Number(line.commission) },
  }));
  return {
    lines: lines.filter(({ quantity, amount }) => moved(quantity) || moved(amount)),
    suppliers: suppliers.filter(
      (each) => each.penalty > 0 || [each.owed, each.refundDue, each.commission].some(moved),
    ),
    movesBookedCost: pairs.some(
      ({ line, was }) => was && was.cost !== line.cost && (was.paid > 0 || issuedInvoice(was)),
    ),
  };
}

function billingOf(before: BookingState, after: BookingState, settlement: Settlement): Billing {
  const among = ({ invoices }: BookingState, { id }: WholeInvoice): WholeInvoice | undefined =>
    invoices.find((each) => each.id === id);
  const issued = after.invoices.filter(
    (invoice) => invoice.status !== 'draft' && !among(before, invoice)?.issueDate,
  );
  const latest = issued.at(-1);
  return {
    ...settlement,
    creditNotes: before.invoices
      .map((invoice) => ({
        invoice: invoice.number,
        amount: Number((among(after, invoice)?.credited ?? 0n) - invoice.credited),
      }))
      .filter(({ amount }) => amount > 0),
    invoice: latest
      ? {
          billedTo: latest.billedName ?? '',
          amount: sum(issued.map(({ total }) => Number(total))),
          balance: sum(issued.map(({ balance }) => Number(balance))),
          dueDate: dateToDay(latest.dueDate),
        }
      : null,
    drafts: before.invoices
      .filter(({ status }) => status === 'draft')
      .map((draft) => {
        const now = among(after, draft);
        return {
          number: draft.number,
          amount: { from: Number(draft.total), to: now ? Number(now.total) : null },
        };
      })
      .filter(({ amount }) => moved(amount)),
    refunds: refundsOf(after),
    unverifiedPayments: after.payments.filter(({ status }) => status === 'awaiting_verification').length,
  };
}

function marginOf({ lines, invoices }: BookingState): Minor {
  // An invoiced line counts as billed, less every credit note: one written by hand lowers no line.
  const notes = invoices.flatMap(({ creditNotes }) => creditNotes.filter((note) => !note.voidedAt));
  const billed = new Map(
    invoices.flatMap((invoice) =>
      invoice.status === 'draft'
        ? []
        : invoice.lines.map((line) => [line.saleLineId, line.baseAmount] as const),
    ),
  );
  return (
    sum(
      lines.map((line) =>
        Number((billed.get(line.id) ?? line.baseAmount) - line.baseCost + line.baseCommission),
      ),
    ) - sum(notes.map(({ baseTotal }) => Number(baseTotal)))
  );
}

export function outcomeOf(
  before: BookingState,
  after: BookingState,
  settlement: Settlement,
  followers: Followers,
): Outcome {
  return {
    currency: after.booking.currency,
    total: { from: Number(before.booking.total), to: Number(after.booking.total) },
    balance: { from: before.balance, to: after.balance },
    ...linesOf(before, after),
    billing: billingOf(before, after, settlement),
    margin: { from: marginOf(before), to: marginOf(after) },
    ...followers,
  };
}

type Guarded = 'billing' | 'suppliers' | 'margin';
export type OutcomeView = Omit<Outcome, Guarded | 'movesBookedCost'> & Partial<Pick<Outcome, Guarded>>;

/** What a person may not see is absent. */
export function outcomeView(ctx: Context, { booking }: BookingState, outcome: Outcome): OutcomeView {
  const { billing, suppliers, margin, movesBookedCost: _moves, ...open } = outcome;
  const seesCosts = can(ctx.actor, 'costs:view');
  return {
    ...open,
    ...(maySeeBilling(ctx, booking) && { billing }),
    ...(seesCosts && can(ctx.actor, 'finance:view') && { suppliers }),
    ...(seesCosts && { margin }),
  };
}
