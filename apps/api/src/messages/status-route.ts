import { Id, wholeNumberText } from "@hamper/domain/input/fields";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { isSignedByTwilio, twilioFailure } from "../providers/twilio.ts";
import { moveOn, recordFailure, statusPath } from "./send-message.ts";

const schema = {
  params: v.object({ id: Id, tries: wholeNumberText(1, 1000) }),
  body: v.record(v.string(), v.string()),
};

/** Twilio's reports repeat and arrive in any order, even ahead of its answer to the send itself. */
export function statusRoute(api: Api, installation: Installation): void {
  const { config } = installation;
  api.addContentTypeParser(
    "application/x-www-form-urlencoded",
    { parseAs: "string" },
    (_request, form, done) => done(null, Object.fromEntries(new URLSearchParams(String(form)))),
  );

  api.post(
    "/api/messages/:id/tries/:tries/status",
    { config: { access: "signed" }, schema },
    async ({ params: attempt, body, headers }, reply) => {
      const signature = String(headers["x-twilio-signature"]);
      if (
        !config.twilio ||
        !isSignedByTwilio(config.twilio, config.origin + statusPath(attempt), body, signature)
      )
        throw new Refusal("forbidden", m.access_forbidden());

      const { MessageStatus: status, ErrorCode: code = null } = body;
      if (status === "delivered" || status === "read")
        await moveOn(installation, attempt, ["sending", "sent", "unconfirmed"], { fate: "delivered" });
      if (status === "sent") await moveOn(installation, attempt, ["unconfirmed"], { fate: "sent" });
      if (status === "failed" || status === "undelivered")
        await recordFailure(installation, attempt, ["sending", "sent", "unconfirmed"], twilioFailure(code));
      return reply.code(204).send();
    },
  );
}
