import { randomUUID } from "node:crypto";
import { Refusal } from "@hamper/domain/refusal";
import type { Body, Result } from "@hamper/domain/routes/call";
import { isAnsweredOnce } from "@hamper/domain/routes/once";
import { methodAndPath } from "@hamper/domain/routes/route";
import { fillPath } from "@hamper/domain/routes/url-of";
import { createApiKey, listApiKeys } from "../../identity/api-keys/api-keys.ts";
import { partnerNamed } from "../../identity/partners/partner.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { documentedRoutes } from "./documented-routes.ts";
import { exampleOf } from "./examples/example-of.ts";

type Wanted = Body<"POST /api/demo/trials">;
type Trial = Result<"POST /api/demo/trials">;

/** For the demo alone, since it hands a key to whoever asks. */
export function trialPreparer(app: Api, installation: Installation): (wanted: Wanted) => Promise<Trial> {
  const made = new Map<Wanted["caller"], { id: string; key: string }>();

  /** The same key each time, until someone revokes it in the dashboard. */
  async function keyOf(caller: Wanted["caller"]): Promise<string> {
    const partner = await partnerNamed(installation.db, undefined);
    const inUse = await listApiKeys(installation, partner.id);
    const earlier = made.get(caller);
    if (earlier && inUse.some(({ id }) => id === earlier.id)) return earlier.key;
    const channel = inUse.find((key) => key.channel)?.channel?.name ?? "Souq Wash";
    const key = await createApiKey(
      installation,
      partner.id,
      "API reference",
      null,
      caller === "channel" ? channel : null,
    );
    made.set(caller, key);
    return key.key;
  }

  return async ({ call, caller }) => {
    const documented = documentedRoutes.find(({ id }) => id === call);
    if (!documented) throw nothingHere();
    const { name, route } = documented;
    const key = await keyOf(caller);
    const { headers, body, file, ...address } = await exampleOf({ app, key }, name).catch(async (error) => {
      // A channel may try a call that is closed to it, and see the refusal.
      if (!(error instanceof Refusal && error.code === "forbidden")) throw error;
      return exampleOf({ app, key: await keyOf("full") }, name);
    });
    return {
      key,
      address: fillPath(methodAndPath(name)[1], address),
      idempotencyKey: headers?.["idempotency-key"] ?? (isAnsweredOnce(name, route) ? randomUUID() : null),
      type: file?.type ?? (body ? "application/json" : null),
      body: file?.content ?? JSON.stringify(body, null, 2) ?? "",
      base64: file?.base64 ?? false,
    };
  };
}
