import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { importTechnicians, previewImport } from "./import-technicians.ts";

/** Needs a scope of its own, because it reads CSV and nothing else. */
export function importRoute(api: Api, installation: Installation): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("text/csv", { parseAs: "buffer" }, (_request, file, done) => done(null, file));
  api.addContentTypeParser("*", async () => {
    throw new Refusal("unsupported_media_type", m.import_wrong_type());
  });

  api.handle("POST /api/technicians/import", async ({ caller, query, body }) => {
    // It heeds a byte order mark, as browsers do: Excel's "Unicode Text" is UTF-16.
    const csv = Buffer.isBuffer(body) ? decode(body) : "";
    const preview = query.preview === "true";
    const list = preview
      ? await previewImport(installation.db, caller.partner.id, csv)
      : await importTechnicians(installation, caller, csv);
    return { preview, ...list };
  });
}
