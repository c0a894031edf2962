import { success, successSchema } from "@hamper/domain/answer";
import { sql } from "drizzle-orm";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";

const Health = v.object({ status: v.literal("ok") });

export function healthRoutes(api: Api, { db }: Installation): void {
  api.get("/healthz", { schema: { response: { 200: successSchema(Health) } } }, async () => {
    await db.execute(sql`select 1`);
    return success({ status: "ok" as const });
  });
}
