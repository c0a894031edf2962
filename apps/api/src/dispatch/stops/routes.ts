import { success, successSchema } from "@hamper/domain/answer";
import { maxPhotoBytes, Proof } from "@hamper/domain/stops/proof";
import { Round } from "@hamper/domain/stops/stop";
import { SentTap, TapAnswer } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { keepPhoto, photoOf, proofsOf } from "./proofs.ts";
import { recordTap } from "./record-tap.ts";
import { roundOf } from "./round-of.ts";

const Photo = v.custom<Buffer>(Buffer.isBuffer, () => m.stops_photo_not_jpeg());

export function stopRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const technician = { access: "own_stops" } as const;
  const office = { access: "office" } as const;
  api.addContentTypeParser("image/jpeg", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  api.get(
    "/api/stops",
    { config: technician, schema: { response: { 200: successSchema(Round) } } },
    async ({ caller }) => success(await roundOf(installation, caller)),
  );

  api.post(
    "/api/taps",
    { config: technician, schema: { body: SentTap, response: { 200: successSchema(TapAnswer) } } },
    async ({ caller, body }) => {
      const { result, reason } = await recordTap(installation, caller, body);
      return success({ result, reason, round: await roundOf(installation, caller) });
    },
  );

  api.put(
    "/api/taps/:id/photo",
    {
      config: technician,
      bodyLimit: maxPhotoBytes,
      schema: { params: IdParams, body: Photo, response: { 200: successSchema(v.null()) } },
    },
    async ({ caller, params, body }) => {
      await keepPhoto(installation, caller, params.id, body);
      return success(null);
    },
  );

  api.get(
    "/api/taps/:id/photo",
    { config: office, schema: { params: IdParams } },
    async ({ caller, params }, reply) => {
      const jpeg = await photoOf(db, caller.partner.id, params.id);
      return reply.type("image/jpeg").send(jpeg);
    },
  );

  api.get(
    "/api/orders/:id/proofs",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(v.array(Proof)) } } },
    async ({ caller, params }) => success(await proofsOf(db, caller.partner.id, params.id)),
  );
}
