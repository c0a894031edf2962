import type { PgBoss } from "pg-boss";
import type { Config } from "../config/config.ts";
import type { Connection, Database, EmbeddedFiles } from "../database/database.ts";

/** Everything that an operation needs from the world outside it. */
export type Installation = {
  config: Config;
  db: Database;
  queue: PgBoss;
  embedded?: EmbeddedFiles;
  listen: Connection["listen"];
  secret: string;
  /** The background work of every area. */
  jobs: readonly { name: string; cron?: string }[];
  /** Who reacts to each event, by the event's name. */
  reactions: ReadonlyMap<string, readonly Reaction<never>[]>;
  now: () => Date;
  close: () => Promise<void>;
};

export type Reaction<Facts> = (installation: Installation, tx: Database, facts: Facts) => Promise<void>;
