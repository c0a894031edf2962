import { defaultAreas } from "@hamper/domain/areas/default-areas";
import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { Slug } from "@hamper/domain/input/fields";
import { parseInput } from "@hamper/domain/input/parse-input";
import { defaultSettings, Settings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { type SQL, sql } from "drizzle-orm";
import { lockUntilCommit } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { addFirstBranch } from "./first-branch.ts";
import { type Partner, toPartner } from "./partner.ts";
import { areaLists, partners, priceLists } from "./tables.ts";

/** The areas above store their own settings for it. */
export const partnerAdded = defineEvent<Partner>("partner added");

export async function addPartner(installation: Installation, slug: string, name: string): Promise<Partner> {
  const partner = await insertPartner(installation, {
    number: sql`(select max(number) + 1 from ${partners})`,
    slug: parseInput(Slug, slug),
    settings: { ...defaultSettings, name: parseInput(Settings.entries.name, name) },
  });
  if (!partner) throw new Refusal("conflict", m.partner_slug_taken({ slug }), "slug");
  return partner;
}

export async function ensureDefaultPartner(installation: Installation): Promise<void> {
  await insertPartner(installation, { number: 1, slug: "default", settings: defaultSettings });
}

/** Stores a partner with its own copy of every default, unless its number or slug is taken. */
function insertPartner(
  installation: Installation,
  values: { number: number | SQL; slug: string; settings: Settings },
): Promise<Partner | undefined> {
  return installation.db.transaction(async (tx) => {
    await lockUntilCommit(tx, "partner numbers");
    const [row] = await tx
      .insert(partners)
      .values({ ...values, createdAt: installation.now() })
      .onConflictDoNothing()
      .returning();
    if (!row) return undefined;
    const partner = toPartner(row);
    await addFirstBranch(tx, partner);
    await tx.insert(areaLists).values({ partnerId: partner.id, areas: defaultAreas });
    await tx.insert(priceLists).values({ partnerId: partner.id, entries: defaultPriceList });
    await publish(installation, tx, partnerAdded, partner);
    return partner;
  });
}
