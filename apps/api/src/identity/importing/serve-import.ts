import { MIMEType } from "node:util";
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { fileRefusal } from "@hamper/domain/importing/file-refusal";
import { type ImportQuery, takesImport } from "@hamper/domain/importing/request";
import { excerpt } from "@hamper/domain/importing/sheet";
import { Refusal } from "@hamper/domain/refusal";
import type { Result } from "@hamper/domain/routes/call";
import type { RouteName } from "@hamper/domain/routes/routes";
import { m } from "@hamper/messages";
import type { FastifyError, FastifyRequest } from "fastify";
import type { Api } from "../../platform/http/api.ts";
import type { Handler, RequestTo } from "../../platform/http/route-handler.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { ImportKind } from "./import-kind.ts";
import { runImport } from "./run-import.ts";

type ImportRoute = Extract<RouteName, `POST ${string}/import`>;
type KindOf<Name extends ImportRoute> = ImportKind<Omit<Result<Name>, keyof ImportAnswer>>;

/** Answers a route that is declared with `takesImport`, in a scope of its own, since its body is a file. */
export function serveImport<Name extends ImportRoute>(
  api: Api,
  installation: Installation,
  name: Name,
  kindFor: (request: RequestTo<Name>) => KindOf<Name> | Promise<KindOf<Name>>,
): void {
  async function answer(request: FastifyRequest): Promise<ImportAnswer> {
    const query = request.query as ImportQuery;
    return runImport(installation, await kindFor(request as RequestTo<Name>), {
      partnerId: request.caller.partner.id,
      file: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
      encoding: query.encoding ?? charsetOf(request),
      query,
    });
  }

  api.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(takesImport.upload.types, { parseAs: "buffer" }, (_request, file, done) =>
      done(null, file),
    );
    scope.addContentTypeParser("*", async () => {
      throw new Refusal("unsupported_media_type", m.import_wrong_type());
    });
    scope.setErrorHandler((error: FastifyError) => {
      throw error.code === "FST_ERR_CTP_BODY_TOO_LARGE" ? fileRefusal("too_large") : error;
    });
    scope.handle(name, answer as unknown as Handler<Name>);
  });
}

function charsetOf({ headers }: FastifyRequest): string {
  const charset = new MIMEType(headers["content-type"] ?? "text/csv").params.get("charset") ?? "utf-8";
  if (/^(utf|windows|iso-8859|macintosh)/.test(normalizeEncoding(charset) ?? "")) return charset;
  throw new Refusal("unsupported_media_type", m.import_charset_unknown({ charset: excerpt(charset) }));
}
