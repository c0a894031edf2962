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

/**
 * Drizzle on PGlite. Prepared statements, and those of a transaction, keep their plans. The rest are lists and
 * searches, whose best plan depends on their values.
 */
export function embeddedDrizzle(client: PGlite): PgliteDatabase {
  const withKeptPlan = keepingPlans(client);
  const inTransaction: Query = (...statement) => client.runExclusive(() => withKeptPlan(...statement));

  const betweenTransactions: Query = async (...statement) => {
    await giveWay();
    const results = await client.runExclusive(
      async () => client.ready && !client.isInTransaction() && withKeptPlan(...statement),
    );
    // A transaction of its own waits for the one under way, and is refused by a database that is closing.
    return results || client.transaction(() => inTransaction(...statement));
  };

  const db = drizzleOn({
    query: (...statement) => giveWay().then(() => client.query(...statement)),
    async transaction(work) {
      await giveWay();
      return client.transaction((tx) =>
        work({
          // One with no parameters may be a command, such as a migration's.
          query: (text, parameters, options) =>
            (parameters.length > 0 && !tx.closed ? inTransaction : tx.query)(text, parameters, options),
        }),
      );
    },
  });
  standIns.set(db, drizzleOn({ query: betweenTransactions }));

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

function drizzleOn(client: Client): PgliteDatabase {
  return drizzle({ client: client as PGlite, casing: "snake_case" });
}
