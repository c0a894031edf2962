import { Refusal } from "@hamper/domain/refusal";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { fillBodyKey } from "./fill-body-key.ts";
import { keyedWrite } from "./keyed-write.ts";
import { type Answer, type FirstTry, runWithKey } from "./run-with-key.ts";
import { takeKey } from "./take-key.ts";

declare module "fastify" {
  interface FastifyRequest {
    firstTry: FirstTry | null;
  }
}

/**
 * Gives a repeat of any write with an `Idempotency-Key` the first answer. The key is committed before the work starts
 * and the answer after it, since some work calls a provider between its transactions. So a try that is cut off is
 * never run again, and its repeat is told that it may have been saved.
 */
export function answerOnce(app: FastifyInstance, installation: Installation): void {
  app.decorateRequest("firstTry", null);

  app.addHook("preValidation", async (request) => fillBodyKey(request));

  app.addHook("preHandler", async (request, reply) => {
    const write = "idempotency-key" in request.headers && (await keyedWrite(installation, request));
    if (!write) return;
    const earlier = await takeKey(installation, write);
    if (earlier === "run again") return;
    if (earlier !== "taken") return repeat(reply, earlier);
    request.firstTry = runWithKey(installation, write, request.log);
  });

  app.addHook("onError", async (request, _reply, error) => {
    const { firstTry } = request;
    request.firstTry = null;
    await (error instanceof Refusal ? firstTry?.refused() : firstTry?.failed());
  });

  app.addHook("onSend", ({ firstTry }, reply, payload, done) => {
    if (!firstTry) return done();
    const cookies = reply.getHeader("set-cookie") as Answer["cookies"];
    firstTry.answered({ status: reply.statusCode, body: String(payload), cookies }).then(() => done());
  });
}

/** A link that signs someone in works once, so its repeat needs the cookie too. */
function repeat(reply: FastifyReply, { status, body, cookies }: Answer): FastifyReply {
  if (cookies) reply.header("set-cookie", cookies);
  return reply.code(status).type("application/json").header("idempotent-replayed", "true").send(body);
}
