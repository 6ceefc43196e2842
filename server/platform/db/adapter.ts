import { PrismaPg } from '@prisma/adapter-pg';

/** Prisma sends the queries for a row's relations all at once, but pg wants one at a time on a transaction's connection. */
export class TurnTakingAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await begin(isolationLevel);
      let last: Promise<unknown> = Promise.resolve();
      function inTurn<Query, Result>(send: (query: Query) => Promise<Result>): typeof send {
        return (query) => {
          const next = (): Promise<Result> => send(query);
          return (last = last.then(next, next));
        };
      }
      transaction.queryRaw = inTurn(transaction.queryRaw.bind(transaction));
      transaction.executeRaw = inTurn(transaction.executeRaw.bind(transaction));
      return transaction;
    };
    return adapter;
  }
}
