import { eq } from "drizzle-orm";
import { signInBrowser } from "../../identity/accounts/account.ts";
import { people } from "../../identity/people/tables.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export function demoRoutes(api: Api, installation: Installation): void {
  const { config, db } = installation;

  api.handle("GET /api/demo", () => ({ demo: config.demo }));

  if (!config.demo) return;

  api.handle("POST /api/demo/sign-in", async ({ body }, reply) => {
    const holders = await db.select().from(people).where(eq(people.role, body.role)).orderBy(people.phone);
    const person = holders.find(({ active }) => active);
    if (!person) throw nothingHere();
    return signInBrowser(installation, reply, person);
  });
}
