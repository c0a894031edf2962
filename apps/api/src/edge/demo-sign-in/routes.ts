import { success, successSchema } from "@hamper/domain/answer";
import { Account } from "@hamper/domain/people/account";
import { roles } from "@hamper/domain/people/roles";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import { admit } from "../../identity/accounts/account.ts";
import { people } from "../../identity/people/tables.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export function demoRoutes(api: Api, installation: Installation): void {
  const { config, db } = installation;

  api.get(
    "/api/demo",
    {
      config: { access: "entry" },
      schema: { response: { 200: successSchema(v.object({ demo: v.boolean() })) } },
    },
    async () => success({ demo: config.demo }),
  );

  if (!config.demo) return;

  api.post(
    "/api/demo/sign-in",
    {
      config: { access: "entry" },
      schema: { body: v.object({ role: v.picklist(roles) }), response: { 200: successSchema(Account) } },
    },
    async ({ body }, reply) => {
      const holders = await db.select().from(people).where(eq(people.role, body.role)).orderBy(people.phone);
      const person = holders.find(({ active }) => active);
      if (!person) throw nothingHere();
      return success(await admit(installation, reply, person));
    },
  );
}
