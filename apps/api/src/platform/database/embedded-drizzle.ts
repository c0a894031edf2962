import type { PGlite } from "@electric-sql/pglite";
import { drizzle, type PgliteDatabase } from "drizzle-orm/pglite";
import { giveWay } from "./give-way.ts";
import { keepingPlans, type Query } from "./keep-plans.ts";
import { standIns } from "./prepared.ts";

/** All that Drizzle asks of PGlite. */
type Client = {
  query: Query;
  transaction?: <Result>(work: (tx: Client) => Promise<Result>) => Promise<Result>;
};

/** Drizzle on PGlite, with statements that keep their plans, and that give way to requests. */
export function embeddedDrizzle(client: PGlite): PgliteDatabase {
  const withKeptPlan = keepingPlans(client);
  const inTransaction: Query = (...statement) => client.runExclusive(() => withKeptPlan(...statement));

  const betweenTransactions: Query = async (...statement) => {
    const results = await client.runExclusive(
      async () => client.ready && !client.isInTransaction() && withKeptPlan(...statement),
    );
    // A transaction of its own waits for the one under way, and is refused by a database that is closing.
    return results || client.transaction(() => inTransaction(...statement));
  };

  const db = drizzleOn({
    async query(...statement): Promise<unknown> {
      await giveWay();
      return isWorthKeeping(statement) ? betweenTransactions(...statement) : client.query(...statement);
    },
    async transaction(work) {
      await giveWay();
      return client.transaction((tx) =>
        work({
          query: (...statement) =>
            isWorthKeeping(statement) && !tx.closed ? inTransaction(...statement) : tx.query(...statement),
        }),
      );
    },
  });

  // There is one connection, so what is prepared for one transaction serves them all.
  const anyTransaction = drizzleOn({ query: inTransaction });
  const begin = db.transaction.bind(db);
  db.transaction = (work, config) =>
    begin(async (tx) => {
      standIns.set(tx, anyTransaction);
      try {
        return await work(tx);
      } finally {
        standIns.delete(tx);
      }
    }, config);
  return db;
}

/** One with no parameters may be a command, such as a migration's, and one with hundreds is an import. */
function isWorthKeeping([, parameters]: Parameters<Query>): boolean {
  return parameters.length > 0 && parameters.length <= 200;
}

function drizzleOn(client: Client): PgliteDatabase {
  return drizzle({ client: client as PGlite, casing: "snake_case" });
}
