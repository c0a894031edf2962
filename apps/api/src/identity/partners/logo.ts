import { pictureTypeOf } from "@hamper/domain/partners/picture";
import { eq } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Partner, toPartner } from "./partner.ts";
import { logos, partners } from "./tables.ts";

/** Replaces the partner's logo, or with no image removes it. */
export function changeLogo(db: Database, partnerId: string, image: Buffer | null): Promise<Partner> {
  return db.transaction(async (tx) => {
    const logo = image && { partnerId, image, mediaType: pictureTypeOf(image) };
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
