import { Refusal, type RefusalCode } from "@hamper/domain/refusal";
import { methodAndPath } from "@hamper/domain/routes/route";
import type { RouteName } from "@hamper/domain/routes/routes";
import { fillPath } from "@hamper/domain/routes/url-of";
import type { FastifyInstance, LightMyRequestResponse } from "fastify";
import { bookingExamples } from "./booking-examples.ts";
import type { Call, Example, Examples } from "./example.ts";
import { moneyExamples } from "./money-examples.ts";
import { newestOrder, orderExamples } from "./order-examples.ts";
import { settingsExamples } from "./settings-examples.ts";
import { switchingExamples } from "./switching-examples.ts";

const examples: Examples = {
  ...bookingExamples,
  ...orderExamples,
  ...moneyExamples,
  ...settingsExamples,
  ...switchingExamples,
};

type Sender = { app: FastifyInstance; key: string };

/** A request that this key can send now. A call that takes nothing, or only an order, needs no example of its own. */
export async function exampleOf(sender: Sender, name: RouteName): Promise<Example> {
  const call = (async (other: RouteName, request?: Example) => {
    const answer = await sendExample(sender, other, request ?? (await exampleOf(sender, other)));
    const { data, code, error } = answer.json<{ data: unknown; code?: RefusalCode; error: string }>();
    if (code) throw new Refusal(code, error);
    return data;
  }) as Call;
  const own = examples[name] as ((call: Call) => Example | Promise<Example>) | undefined;
  if (own) return own(call);
  return name.includes("/api/orders/:id") ? { params: await newestOrder(call) } : {};
}

export function sendExample(
  { app, key }: Sender,
  name: RouteName,
  { headers, body, file, ...address }: Example,
): Promise<LightMyRequestResponse> {
  const [method, path] = methodAndPath(name);
  return app.inject({
    method,
    url: fillPath(path, address),
    headers: { ...headers, authorization: `Bearer ${key}`, ...(file && { "content-type": file.type }) },
    payload: file ? Buffer.from(file.content, file.base64 ? "base64" : "utf8") : (body as object),
  });
}
