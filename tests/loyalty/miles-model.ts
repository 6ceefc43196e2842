/** The rules of the programme at its default settings, as plainly as they can be put. It shares no code with Lakbay. */

const TIERS = [
  { tier: 'platinum', from: 8000, percent: 150 },
  { tier: 'gold', from: 3000, percent: 125 },
  { tier: 'silver', from: 1000, percent: 110 },
  { tier: 'explorer', from: 0, percent: 100 },
];

/** Miles that came together. A bonus has no amount. */
interface Batch {
  day: string;
  amount: number;
  miles: number;
  left: number;
  expired: number;
  refunded: number;
  takenBack: number;
}

/** Which batches some miles came out of. */
type Taken = { batch: Batch; miles: number }[];

const yearsLater = (day: string, years: number) =>
  `${Number(day.slice(0, 4)) + years}${day.slice(4).replace('02-29', '02-28')}`;
const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
const refundedMiles = ({ miles, refunded, amount }: Batch) => Math.round((miles * refunded) / amount);

export class MilesModel {
  today: string;
  /** Oldest first. */
  private batches: Batch[] = [];
  private debt = 0;

  constructor(today: string, welcome: number) {
    this.today = today;
    this.receive(welcome, 0);
  }

  get balance() {
    return total(this.batches.map(({ left }) => left)) - this.debt;
  }

  get expired() {
    return total(this.batches.map(({ expired }) => expired));
  }

  get standing() {
    const recent = this.batches.filter(({ amount, day }) => amount > 0 && day > yearsLater(this.today, -1));
    const earned = total(recent.map((batch) => batch.miles - refundedMiles(batch)));
    return TIERS.find(({ from }) => earned >= from)!;
  }

  pay(centavos: number) {
    return this.receive(Math.floor((Math.floor(centavos / 10_000) * this.standing.percent) / 100), centavos);
  }

  /** A void is a refund of all that is left. */
  refund(batch: Batch, centavos: number) {
    batch.refunded += centavos;
    const due = Math.max(0, refundedMiles(batch) - batch.expired - batch.takenBack);
    batch.takenBack += due;
    const found = total(this.take(due, [batch, ...this.batches]).map(({ miles }) => miles));
    this.debt += due - found;
  }

  /** Null when there are too few. */
  request(miles: number) {
    return miles > this.balance ? null : this.take(miles);
  }

  reject(held: Taken) {
    for (const { batch, miles } of held) batch.left += miles;
    this.settle();
  }

  wake(today: string) {
    this.today = today;
    this.settle();
  }

  private receive(miles: number, amount: number) {
    const batch = { day: this.today, amount, miles, left: miles, expired: 0, refunded: 0, takenBack: 0 };
    this.batches.push(batch);
    this.settle();
    return batch;
  }

  private take(wanted: number, from = this.batches): Taken {
    return from.map((batch) => {
      const miles = Math.min(wanted, batch.left);
      batch.left -= miles;
      wanted -= miles;
      return { batch, miles };
    });
  }

  private settle() {
    this.debt -= total(this.take(this.debt).map(({ miles }) => miles));
    for (const batch of this.batches.filter(({ day }) => yearsLater(day, 2) <= this.today)) {
      batch.expired += batch.left;
      batch.left = 0;
    }
  }
}
