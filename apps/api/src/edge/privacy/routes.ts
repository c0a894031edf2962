import { success, successSchema } from "@hamper/domain/answer";
import { DataSubject, SubjectSearch } from "@hamper/domain/privacy/data-subject";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import { customers } from "../../customers/profiles/tables.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { eraseCustomer } from "./erase-customer.ts";
import { exportCustomer } from "./export-customer.ts";
import { describeSubject, findSubject } from "./find-subject.ts";

export function privacyRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;
  const owner = { access: "all_data" } as const;

  // A POST, so that the phone number stays out of proxies' logs.
  api.post(
    "/api/privacy/search",
    { config: owner, schema: { body: SubjectSearch, response: { 200: successSchema(DataSubject) } } },
    async ({ caller, body }) =>
      success(describeSubject(await findSubject(db, caller.partner.id, eq(customers.phone, body.phone)))),
  );

  api.get(
    "/api/privacy/:id/export.json",
    { config: owner, schema: { params: IdParams } },
    async ({ caller, params }, reply) => {
      const subject = await findSubject(db, caller.partner.id, eq(customers.id, params.id));
      const file = await exportCustomer(installation, caller.partner, subject);
      reply
        .type("application/json; charset=utf-8")
        .header("content-disposition", `attachment; filename="customer-data-${dubaiDate(now())}.json"`);
      return file;
    },
  );

  api.post(
    "/api/privacy/:id/erase",
    { config: owner, schema: { params: IdParams, response: { 200: successSchema(v.null()) } } },
    async ({ caller, params }) => {
      await eraseCustomer(installation, caller.partner.id, params.id);
      return success(null);
    },
  );
}
