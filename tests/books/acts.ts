import { makeBooking } from '#tests/support/sales.ts';
import {
  balance,
  centavos,
  type Currency,
  IN_PESOS,
  type Model,
  netPrice,
  per,
  RATES,
  release,
  type Sale,
  settle,
  total,
  unsettle,
} from './model.ts';
import { act, drop, leftToRefund, once, part, reason, refund, settleSupplier, takePayment } from './play.ts';

const CURRENCIES: Currency[] = ['PHP', 'USD', 'JPY'];

const owing = (model: Model) => model.invoiced.filter((sale) => balance(sale) > 0);
const uninvoiced = (model: Model) => model.sales.filter(({ invoice }) => !invoice);
const undeposited = (model: Model, sale: Sale) =>
  sale.price - total(model.deposits(sale), ({ deposit }) => deposit);

export const ACTS = {
  book: act(
    3,
    (model) => (model.sales.length < 4 ? CURRENCIES : []),
    async ({ app, api, model, clientId, pick }, currency) => {
      const costCurrency = pick(CURRENCIES);
      const price = pick([100_003, 777_777, 4_999_999, 85_000_001]);
      const cost = Math.round(
        (centavos(price, currency) * pick([0.6, 0.88, 1.1]) * 1000) / centavos(1000, costCurrency),
      );
      const line = { description: 'Tour', quantity: '1', unitPrice: price, unitCost: cost, costCurrency };
      const [fee, direct] = [pick([0, 25_001]), pick([0, 300_007])];
      const further = [
        { description: 'Service fee', quantity: '1', unitPrice: fee },
        { description: 'Hotel', quantity: '1', unitPrice: direct, kind: 'paid_direct' as const },
      ];
      const { id: bookingId } = await makeBooking(api, {
        clientId,
        currency,
        destination: pick(['Cebu', 'Kyoto']),
        lines: [line, ...further.filter(({ unitPrice }) => unitPrice > 0)],
      });
      const { id: lineId } = await app.db.saleLine.findFirstOrThrow({
        where: { bookingId, description: 'Tour' },
      });
      model.sales.push({
        bookingId,
        lineId,
        currency,
        price: price + fee,
        fee,
        direct,
        costCurrency,
        cost,
        supplierPaid: 0,
        notes: [],
        paid: [],
      });
    },
  ),

  deposit: act(
    2,
    (model) => uninvoiced(model).filter((sale) => undeposited(model, sale) > 0),
    async (play, sale) => {
      const amount = part(play, undeposited(play.model, sale));
      const paid = { currency: sale.currency, rate: play.pick(RATES[sale.currency]) };
      Object.assign(await takePayment(play, paid, amount, { bookingId: sale.bookingId }), {
        deposit: amount,
        depositOn: sale,
      });
    },
  ),

  issue: act(5, uninvoiced, async ({ api, model }, sale) => {
    const { id } = await api.invoices.createFromBooking.mutate({ bookingId: sale.bookingId });
    const { lines } = await api.invoices.issue.mutate({ id });
    sale.invoice = { id, lineId: lines[0].id, feeLineId: lines[1]?.id };
    for (const payment of model.deposits(sale)) {
      settle(sale, payment, payment.deposit);
      payment.deposit = 0;
    }
  }),

  pay: act(5, owing, async (play, sale) => {
    const amount = part(play, balance(sale));
    const inPesos = sale.currency !== 'PHP' && play.pick([true, false, false]);
    const paid = inPesos
      ? { currency: 'PHP' as const, rate: '1' }
      : { currency: sale.currency, rate: play.pick(RATES[sale.currency]) };
    const surplus = play.pick([0, 0, 10_001]);
    const payment = await takePayment(play, paid, amount * per(paid, sale) + surplus, {
      allocations: [{ invoiceId: sale.invoice!.id, amount }],
      ...(inPesos && { exchangeRate: IN_PESOS[sale.currency].rate }),
    });
    payment.credit = surplus;
    settle(sale, payment, amount);
  }),

  'pay several': act(
    3,
    (model) =>
      CURRENCIES.map((currency) => owing(model).filter((sale) => sale.currency === currency)).filter(
        (sales) => sales.length > 1,
      ),
    async (play, sales) => {
      const { currency } = sales[0];
      const allocations = sales.map((sale) => ({
        invoiceId: sale.invoice!.id,
        amount: part(play, balance(sale)),
      }));
      const paid = { currency, rate: play.pick(RATES[currency]) };
      const payment = await takePayment(
        play,
        paid,
        total(allocations, ({ amount }) => amount),
        { allocations },
      );
      for (const [at, sale] of sales.entries()) settle(sale, payment, allocations[at].amount);
    },
  ),

  allocate: act(
    4,
    (model) =>
      owing(model).flatMap((sale) =>
        model.payments
          .filter(({ credit, currency }) => credit > 0 && currency === sale.currency)
          .map((payment) => ({ sale, payment })),
      ),
    async (play, { sale, payment }) => {
      const amount = part(play, Math.min(payment.credit, balance(sale)));
      await play.api.payments.applyCredit.mutate({
        ...once(),
        invoiceId: sale.invoice!.id,
        paymentId: payment.id,
        amount,
      });
      payment.credit -= amount;
      settle(sale, payment, amount);
    },
  ),

  'refund credit': act(
    2,
    (model) => model.payments.filter((payment) => Math.min(payment.credit, leftToRefund(model, payment)) > 0),
    async (play, payment) => {
      const amount = part(play, Math.min(payment.credit, leftToRefund(play.model, payment)));
      await refund(play, payment, amount);
      payment.credit -= amount;
    },
  ),

  refund: act(
    3,
    (model) =>
      model.invoiced
        .flatMap((sale) =>
          sale.paid.map(({ payment, amount }) => ({
            sale,
            payment,
            most: Math.min(amount, Math.floor(leftToRefund(model, payment) / per(payment, sale))),
          })),
        )
        .filter(({ most }) => most > 0),
    async (play, { sale, payment, most }) => {
      const amount = part(play, most);
      await refund(play, payment, amount * per(payment, sale), sale);
      unsettle(sale, payment, amount);
    },
  ),

  credit: act(
    3,
    (model) => model.invoiced.filter((sale) => netPrice(sale) > 0),
    async (play, sale) => {
      const amount = Math.ceil(netPrice(sale) * play.pick([0.07, 0.33, 0.5, 1]));
      const feeLeft = sale.fee - total(sale.notes, (note) => note.offFee);
      const offFee = Math.floor((amount * feeLeft) / netPrice(sale));
      const cost = amount > offFee ? Math.floor(sale.cost * play.pick([0, 0.3, 1])) : 0;
      const { id: invoiceId, lineId, feeLineId } = sale.invoice!;
      const { id } = await play.api.invoices.credit.mutate({
        ...once(),
        invoiceId,
        reason,
        lines: [
          { invoiceLineId: lineId, amount: amount - offFee, cost },
          { invoiceLineId: feeLineId!, amount: offFee },
        ].filter((line) => line.amount > 0),
      });
      release(sale, amount - balance(sale));
      sale.notes.push({ id, amount, offFee, cost });
      sale.cost -= cost;
    },
  ),

  'change cost': act(
    2,
    (model) => model.sales,
    async ({ api, pick }, sale) => {
      const { version } = await api.payables.get.query({ id: sale.lineId });
      const cost = pick([Math.floor(sale.cost * 0.7), sale.cost]) + pick([1, 12_345]);
      if (cost !== sale.cost) await api.payables.correct.mutate({ id: sale.lineId, version, cost, reason });
      sale.cost = cost;
    },
  ),

  'pay supplier': act(
    3,
    (model) => model.sales.filter((sale) => sale.cost > sale.supplierPaid),
    (play, sale) => settleSupplier(play, sale, part(play, sale.cost - sale.supplierPaid)),
  ),

  'supplier refunds': act(
    3,
    (model) => model.sales.filter((sale) => sale.cost < sale.supplierPaid),
    (play, sale) => settleSupplier(play, sale, -part(play, sale.supplierPaid - sale.cost)),
  ),

  'void payment': act(
    1,
    (model) => model.payments.filter((payment) => model.refunds.every((each) => each.payment !== payment)),
    async ({ api, model }, payment) => {
      await api.payments.void.mutate({ id: payment.id, reason });
      for (const sale of model.sales) sale.paid = sale.paid.filter((each) => each.payment !== payment);
      drop(model.payments, payment);
    },
  ),

  'void refund': act(
    2,
    (model) => model.refunds,
    async ({ api, model }, voided) => {
      const { id, payment, amount, from } = voided;
      await api.payments.voidRefund.mutate({ id, reason });
      payment.credit += amount;
      if (from && from.sale.invoice?.id === from.invoiceId) {
        const back = Math.min(amount / per(payment, from.sale), balance(from.sale));
        settle(from.sale, payment, back);
        payment.credit -= back * per(payment, from.sale);
      }
      drop(model.refunds, voided);
    },
  ),

  'void credit note': act(
    1,
    (model) => model.sales.flatMap((sale) => sale.notes.map((note) => ({ sale, note }))),
    async ({ api }, { sale, note }) => {
      await api.invoices.voidCredit.mutate({ id: note.id, reason });
      sale.cost += note.cost;
      drop(sale.notes, note);
    },
  ),

  'void invoice': act(
    1,
    (model) => model.invoiced,
    async ({ api }, sale) => {
      await api.invoices.void.mutate({ id: sale.invoice!.id, reason });
      release(sale, Infinity);
      sale.cost += total(sale.notes, ({ cost }) => cost);
      Object.assign(sale, { invoice: undefined, notes: [] });
    },
  ),

  'void supplier payment': act(
    1,
    (model) => model.supplierPayments.filter(({ sale, amount }) => amount <= sale.supplierPaid),
    async ({ api, model }, voided) => {
      await api.supplierPayments.void.mutate({ id: voided.id, reason });
      voided.sale.supplierPaid -= voided.amount;
      drop(model.supplierPayments, voided);
    },
  ),
};
