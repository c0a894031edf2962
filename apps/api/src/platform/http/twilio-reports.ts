import { createHmac, timingSafeEqual } from "node:crypto";
import { Refusal } from "@hamper/domain/refusal";
import type { RouteName } from "@hamper/domain/routes/routes";
import { m } from "@hamper/messages";
import type { Config } from "../config/config.ts";
import type { SendFailure } from "../providers/send-failure.ts";
import { twilioFailure } from "../providers/twilio-failure.ts";
import type { Api } from "./api.ts";
import type { RequestTo } from "./route-handler.ts";

/** What became of a text. Reports repeat and arrive in any order, even ahead of the answer to the send itself. */
export type Report = "sent" | "delivered" | SendFailure;

type ReportRouteName = Extract<RouteName, `POST /api/${string}/status`>;
type Form = Record<string, string>;

/** Where Twilio is to report. It cannot reach an installation that has no public address. */
export function reportUrl({ trial, origin }: Config, path: string): string | undefined {
  return trial ? undefined : origin + path;
}

/** Answers a route that hears Twilio's reports, and nobody else's. */
export function handleReports<Name extends ReportRouteName>(
  api: Api,
  config: Config,
  name: Name,
  hear: (about: RequestTo<Name>["params"], report: Report) => Promise<void>,
): void {
  api.register(async (scope) => {
    scope.addContentTypeParser(
      "application/x-www-form-urlencoded",
      { parseAs: "string" },
      (_request, form, done) => done(null, Object.fromEntries(new URLSearchParams(String(form)))),
    );
    scope.handle<ReportRouteName>(name, async (request) => {
      const signature = String(request.headers["x-twilio-signature"]);
      if (!isSigned(config, request.url, request.body, signature))
        throw new Refusal("forbidden", m.access_forbidden());
      const report = reportIn(request.body);
      if (report) await hear(request.params as RequestTo<Name>["params"], report);
    });
  });
}

function reportIn({ MessageStatus: status, ErrorCode: code }: Form): Report | null {
  if (status === "failed" || status === "undelivered") return twilioFailure(code || null);
  if (status === "delivered" || status === "read") return "delivered";
  return status === "sent" ? status : null;
}

/** Twilio signs the address that it called, followed by the form's names and values in order of name. */
function isSigned({ twilio, origin }: Config, path: string, form: Form, signature: string): boolean {
  if (!twilio) return false;
  const fields = Object.keys(form)
    .sort()
    .map((name) => name + form[name]);
  const expected = createHmac("sha1", twilio.authToken)
    .update(origin + path + fields.join(""))
    .digest();
  const given = Buffer.from(signature, "base64");
  return given.length === expected.length && timingSafeEqual(given, expected);
}
