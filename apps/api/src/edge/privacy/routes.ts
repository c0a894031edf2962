import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { eq } from "drizzle-orm";
import { customers } from "../../customers/profiles/tables.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { eraseCustomer } from "./erase-customer.ts";
import { exportCustomer } from "./export-customer.ts";
import { describeSubject, findSubject } from "./find-subject.ts";

export function privacyRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  api.handle("POST /api/privacy/search", async ({ caller, body }) =>
    describeSubject(await findSubject(db, caller.partner.id, eq(customers.phone, body.phone))),
  );

  api.handle("GET /api/privacy/:id/export.json", async ({ caller, params }, reply) => {
    const subject = await findSubject(db, caller.partner.id, eq(customers.id, params.id));
    const file = await exportCustomer(installation, caller.partner, subject);
    reply
      .type("application/json; charset=utf-8")
      .header("content-disposition", `attachment; filename="customer-data-${dubaiDate(now())}.json"`);
    return file;
  });

  api.handle("POST /api/privacy/:id/erase", ({ caller, params }) =>
    eraseCustomer(installation, caller, params.id),
  );
}
