import { success, successSchema } from "@hamper/domain/answer";
import { ImportAnswer, maxImportBytes } from "@hamper/domain/people/technician-import-answer";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { importTechnicians, previewImport } from "./import-technicians.ts";

const ImportQuery = v.object({ preview: v.optional(v.picklist(["true", "false"])) });

/** Needs a scope of its own, because it reads CSV and nothing else. */
export function importRoute(api: Api, installation: Installation): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("text/csv", { parseAs: "buffer" }, async (_request: unknown, file: Buffer) =>
    decode(file),
  );
  api.addContentTypeParser("*", async () => {
    throw new Refusal("unsupported_media_type", m.import_wrong_type());
  });

  api.post(
    "/api/technicians/import",
    {
      config: { access: "technicians" },
      bodyLimit: maxImportBytes,
      schema: {
        querystring: ImportQuery,
        body: v.nullish(v.string(), ""),
        response: { 200: successSchema(ImportAnswer) },
      },
    },
    async ({ caller, query, body }) => {
      const preview = query.preview === "true";
      const list = preview
        ? await previewImport(installation.db, caller.partner.id, body)
        : await importTechnicians(installation, caller, body);
      return success({ preview, ...list });
    },
  );
}

/** Excel's "Unicode Text" is UTF-16, and says so in its first two bytes. */
function decode(file: Buffer): string {
  return file.toString(file[0] === 0xff && file[1] === 0xfe ? "utf16le" : "utf8");
}
