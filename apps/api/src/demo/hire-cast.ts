import type { PersonActor } from "@hamper/domain/people/actor";
import { eq } from "drizzle-orm";
import { technicianRow } from "../dispatch/technicians/save-technician.ts";
import { createApiKey } from "../identity/api-keys/api-keys.ts";
import { type Partner, toPartner } from "../identity/partners/partner.ts";
import { partners } from "../identity/partners/tables.ts";
import { people } from "../identity/people/tables.ts";
import { onlyRow } from "../platform/database/database.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { hashPassword } from "../platform/secrets/passwords.ts";
import { newToken } from "../platform/secrets/tokens.ts";
import { sampleOffice, samplePhone, sampleSettings, sampleTechnicians } from "./sample-laundry.ts";
import type { Cast } from "./story.ts";

/** Turns the default partner into the sample laundry, with its people and a marketplace's key. */
export async function hireCast(installation: Installation): Promise<Cast & { partner: Partner }> {
  const { db, now } = installation;
  const partner = await db
    .update(partners)
    .set({ settings: sampleSettings, createdAt: now() })
    .where(eq(partners.number, 1))
    .returning()
    .then(onlyRow)
    .then(toPartner);
  const hire = async (person: typeof people.$inferInsert): Promise<PersonActor> => {
    const { id, role } = await db.insert(people).values(person).returning().then(onlyRow);
    return { kind: "person", id, role };
  };

  // Nobody knows the password: the demo signs in with one click.
  const passwordHash = await hashPassword(newToken());
  const office = sampleOffice.map((person, index) =>
    hire({
      ...person,
      partnerId: partner.id,
      email: `${person.role}@example.com`,
      phone: samplePhone(index + 1),
      passwordHash,
      primaryContact: person.role === "owner",
      createdAt: now(),
    }),
  );
  const technicians = sampleTechnicians.map(async ({ name, ...habits }, index) => ({
    actor: await hire(technicianRow(partner.id, { name, phone: samplePhone(index + 11) }, now())),
    ...habits,
  }));
  return {
    partner,
    settings: partner.settings,
    office: await Promise.all(office),
    technicians: await Promise.all(technicians),
    marketplace: { kind: "api_key", id: (await createApiKey(installation, partner.id, "Marketplace")).id },
  };
}
