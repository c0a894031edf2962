import type { Client } from "@hamper/domain/routes/client";
import type { Stop } from "@hamper/domain/stops/stop";
import type { SQL } from "drizzle-orm";
import type { Providers } from "../world/providers.ts";
import type { Server } from "../world/server.ts";
import type { Exchange } from "../world/wire.ts";
import type { Sighting } from "../world/witness.ts";

/** What an audit has to go on. Invariants state their rules afresh, and use none of the product's. */
export type Evidence = {
  /** What reached the server since the last audit. */
  exchanges: Exchange[];
  /** Every order as it stands now. */
  present: Sighting[];
  /** The orders that have been deleted so far, as they were last seen, by id. */
  deleted: Map<string, Sighting>;
  rows: <Row>(query: SQL) => Promise<Row[]>;
  /** `api` is signed in as the owner, and meets no mishaps. `period` is the days played. */
  laundries: { id: string; slug: string; api: Client; period: { from: string; to: string } }[];
  /** What a technician's phone would be sent now. */
  phoneOf: (partnerId: string, technicianId: string) => Promise<Stop[]>;
  providers: Providers;
  crashes: Server["crashes"];
  /** The last audit, after a calm night in which whatever was waiting has been able to finish. */
  settled: boolean;
};

/** `about` holds the id or the link's token of the order concerned, if there is one. */
export type Breach = { fault: string; about?: string };

/** Makes one run's judge, which may remember what it saw at earlier audits. */
export type Invariant = () => (evidence: Evidence) => AsyncGenerator<Breach>;
