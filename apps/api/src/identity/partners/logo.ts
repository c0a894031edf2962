import { logoTypeOf } from "@hamper/domain/partners/logo";
import { eq } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Partner, toPartner } from "./partner.ts";
import { logos, partners } from "./tables.ts";

/** Replaces the partner's logo, or with no image removes it. */
export function changeLogo(db: Database, partnerId: string, image: Buffer | null): Promise<Partner> {
  return db.transaction(async (tx) => {
    const logo = image && { partnerId, image, mediaType: logoTypeOf(image) };
    await lockUntilCommit(tx, `logo of ${partnerId}`);
    await tx.delete(logos).where(eq(logos.partnerId, partnerId));
    const [added] = logo ? await tx.insert(logos).values(logo).returning({ id: logos.id }) : [];
    await announce(tx, { partnerId, topic: "settings" });
    return tx
      .update(partners)
      .set({ logoId: added?.id ?? null })
      .where(eq(partners.id, partnerId))
      .returning()
      .then(onlyRow)
      .then(toPartner);
  });
}

export async function findLogo(db: Database, id: string): Promise<typeof logos.$inferSelect | undefined> {
  const [logo] = await db.select().from(logos).where(eq(logos.id, id));
  return logo;
}
