import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";

/** The embedded database's own files are unusable. The message is PostgreSQL's. */
export class DatabaseDamaged extends Error {}

/** Only these lines of PostgreSQL's log are ever shown: the others can quote customers' details. */
const lastWords = /^\d\S+ \S+ \w+ \[\d+\] (?:PANIC|FATAL): +(.*)|^(Aborted\(.*)/;

const notDamage = /No space left|quota exceeded|Permission denied|Read-only file system|out of memory/i;

/** Starts PGlite, which by itself gives no reason when it cannot, and spins for ever when PostgreSQL gives up. */
export async function startPglite(options: PGliteOptions): Promise<PGlite> {
  let running = false;
  let cause: string | undefined;

  function onStderr(line: string): boolean {
    const [, logged, aborted] = lastWords.exec(line) ?? [];
    cause ??= logged ?? aborted;
    if (running && cause) {
      console.error(`The embedded database stopped: ${cause}. Whatever was acknowledged is kept.`);
      process.exit(1);
    }
    return false;
  }

  const client = await PGlite.create({ ...options, extensions: { pg_trgm }, onStderr }).catch((error) => {
    if (!cause) throw error;
    throw notDamage.test(cause)
      ? new Error(`The embedded database cannot start: ${cause}.`)
      : new DatabaseDamaged(cause);
  });
  [running, cause] = [true, undefined];
  return client;
}
