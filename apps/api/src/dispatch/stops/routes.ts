import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { handInTap } from "./hand-in-tap.ts";
import { keepPhoto, photoOf, proofsOf } from "./proofs.ts";
import { recordTap } from "./record-tap.ts";
import { roundOf } from "./round-of.ts";

export function stopRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  api.addContentTypeParser("image/jpeg", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  api.handle("GET /api/stops", ({ caller }) => roundOf(installation, caller));

  api.handle("POST /api/taps", async ({ caller, body }) => {
    const { result, reason } = await (caller.leftAt ? handInTap : recordTap)(installation, caller, body);
    return { result, reason, round: await roundOf(installation, caller) };
  });

  api.handle("POST /api/claims", async ({ caller, body }) => {
    const { result, reason } = await handInTap(installation, caller, body);
    return { result, reason, round: await roundOf(installation, caller) };
  });

  api.handle("PUT /api/taps/:id/photo", ({ caller, params, body }) => {
    if (!Buffer.isBuffer(body)) throw new Refusal("invalid", m.stops_photo_not_jpeg());
    return keepPhoto(installation, caller, params.id, body);
  });

  api.handle("GET /api/taps/:id/photo", async ({ caller, params }, reply) => {
    const jpeg = await photoOf(db, caller.partner.id, params.id);
    return reply.type("image/jpeg").send(jpeg);
  });

  api.handle("GET /api/orders/:id/proofs", ({ caller, params }) =>
    proofsOf(db, caller.partner.id, params.id),
  );
}
