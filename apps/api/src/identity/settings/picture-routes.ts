import { Refusal } from "@hamper/domain/refusal";
import { IdParams } from "@hamper/domain/routes/parts";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeLogo } from "../partners/logo.ts";
import { addPhoto, deletePhoto } from "../partners/photos.ts";
import { logos, photos } from "../partners/tables.ts";

export function pictureRoutes(api: Api, { db }: Installation): void {
  api.addContentTypeParser(/^image\//, { parseAs: "buffer" }, (_request, image, done) => done(null, image));

  api.handle("PUT /api/settings/logo", async ({ caller, body }) => {
    const { logoUrl } = await changeLogo(db, caller.partner.id, imageIn(body));
    return { logoUrl };
  });

  api.handle("DELETE /api/settings/logo", async ({ caller }) => {
    await changeLogo(db, caller.partner.id, null);
    return { logoUrl: null };
  });

  api.handle("POST /api/settings/photos", async ({ caller, body }) => ({
    id: await addPhoto(db, caller.partner.id, imageIn(body)),
  }));

  api.handle("DELETE /api/settings/photos/:id", ({ caller, params }) =>
    deletePhoto(db, caller.partner.id, params.id),
  );

  // Outside the API and its rate limit, like any other picture on a page.
  for (const [folder, table] of Object.entries({ logos, photos })) {
    api.get<{ Params: { id: string } }>(
      `/${folder}/:id`,
      { schema: { params: IdParams } },
      async ({ params }, reply) => {
        const [picture] = await db.select().from(table).where(eq(table.id, params.id));
        if (!picture) throw nothingHere();
        return reply
          .type(picture.mediaType)
          .header("cache-control", "public, max-age=31536000, immutable")
          .send(picture.image);
      },
    );
  }
}

function imageIn(body: unknown): Buffer {
  if (!Buffer.isBuffer(body)) throw new Refusal("unsupported_media_type", m.settings_logo_unreadable());
  return body;
}
