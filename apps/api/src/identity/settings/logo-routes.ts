import { Refusal } from "@hamper/domain/refusal";
import { IdParams } from "@hamper/domain/routes/parts";
import { m } from "@hamper/messages";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeLogo, findLogo } from "../partners/logo.ts";

export function logoRoutes(api: Api, { db }: Installation): void {
  api.addContentTypeParser(/^image\//, { parseAs: "buffer" }, (_request, image, done) => done(null, image));

  api.handle("PUT /api/settings/logo", async ({ caller, body }) => {
    if (!Buffer.isBuffer(body)) throw new Refusal("unsupported_media_type", m.settings_logo_unreadable());
    const { logoUrl } = await changeLogo(db, caller.partner.id, body);
    return { logoUrl };
  });

  api.handle("DELETE /api/settings/logo", async ({ caller }) => {
    await changeLogo(db, caller.partner.id, null);
    return { logoUrl: null };
  });

  // Outside the API and its rate limit, like any other picture on a page.
  api.get<{ Params: { id: string } }>(
    "/logos/:id",
    { schema: { params: IdParams } },
    async ({ params }, reply) => {
      const logo = await findLogo(db, params.id);
      if (!logo) throw nothingHere();
      return reply
        .type(logo.mediaType)
        .header("cache-control", "public, max-age=31536000, immutable")
        .send(logo.image);
    },
  );
}
