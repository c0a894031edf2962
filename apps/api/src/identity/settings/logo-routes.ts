import { success, successSchema } from "@hamper/domain/answer";
import { Logo, maxLogoBytes } from "@hamper/domain/partners/logo";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { type Api, IdParams, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeLogo, findLogo } from "../partners/logo.ts";

export function logoRoutes(api: Api, { db }: Installation): void {
  const config = { access: "settings" } as const;
  const schema = { response: { 200: successSchema(Logo) } };
  api.addContentTypeParser(/^image\//, { parseAs: "buffer" }, (_request, image, done) => done(null, image));

  api.put("/api/settings/logo", { config, schema, bodyLimit: maxLogoBytes }, async ({ caller, body }) => {
    if (!Buffer.isBuffer(body)) throw new Refusal("unsupported_media_type", m.settings_logo_unreadable());
    const { logoUrl } = await changeLogo(db, caller.partner.id, body);
    return success({ logoUrl });
  });

  api.delete("/api/settings/logo", { config, schema }, async ({ caller }) => {
    await changeLogo(db, caller.partner.id, null);
    return success({ logoUrl: null });
  });

  // Outside the API and its rate limit, like any other picture on a page.
  api.get("/logos/:id", { schema: { params: IdParams } }, async ({ params }, reply) => {
    const logo = await findLogo(db, params.id);
    if (!logo) throw nothingHere();
    return reply
      .type(logo.mediaType)
      .header("cache-control", "public, max-age=31536000, immutable")
      .send(logo.image);
  });
}
