import { PrismaPg } from '@prisma/adapter-pg';
import { withEnumConstants } from './statements.ts';

type Send<Query, Result> = (query: Query) => Promise<Result>;

function rewritten<Query extends { sql: string }, Result>(send: Send<Query, Result>): typeof send {
  return (query) => send({ ...query, sql: withEnumConstants(query.sql) });
}

/** Prisma sends the queries for a row's relations all at once, but pg wants one at a time on a transaction's connection. */
export class TurnTakingAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    adapter.queryRaw = rewritten(adapter.queryRaw.bind(adapter));
    adapter.executeRaw = rewritten(adapter.executeRaw.bind(adapter));
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await begin(isolationLevel);
      let last: Promise<unknown> = Promise.resolve();
      function inTurn<Query, Result>(send: Send<Query, Result>): typeof send {
        return (query) => {
          const next = (): Promise<Result> => send(query);
          return (last = last.then(next, next));
        };
      }
      transaction.queryRaw = inTurn(rewritten(transaction.queryRaw.bind(transaction)));
      transaction.executeRaw = inTurn(rewritten(transaction.executeRaw.bind(transaction)));
      return transaction;
    };
    return adapter;
  }
}
