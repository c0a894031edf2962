import { Slug } from "@hamper/domain/input/fields";
import { parseInput } from "@hamper/domain/input/parse-input";
import { Settings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { sql } from "drizzle-orm";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Partner, toPartner } from "./partner.ts";
import { partners } from "./tables.ts";

export function addPartner({ db, now }: Installation, slug: string, name: string): Promise<Partner> {
  const partner = {
    slug: parseInput(Slug, slug),
    settings: { name: parseInput(Settings.entries.name, name) },
    number: sql`(select max(number) + 1 from ${partners})`,
    createdAt: now(),
  };
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, "partner numbers");
    const [row] = await tx.insert(partners).values(partner).onConflictDoNothing().returning();
    if (!row) throw new Refusal("conflict", m.partner_slug_taken({ slug }), "slug");
    return toPartner(row);
  });
}

export async function ensureDefaultPartner(db: Database, now: Date): Promise<void> {
  await db
    .insert(partners)
    .values({ number: 1, slug: "default", settings: {}, createdAt: now })
    .onConflictDoNothing();
}
