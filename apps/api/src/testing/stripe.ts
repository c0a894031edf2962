import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createStripeObjects, StripeFault } from "./stripe-objects.ts";

export const stripeKeys = {
  publishableKey: "pk_test_standin",
  secretKey: "sk_test_standin1234",
  webhookSecret: "whsec_standin",
};

const accounts = {
  [stripeKeys.secretKey]: "acct_marina",
  sk_test_rolled: "acct_marina",
  sk_test_another: "acct_other",
};

const doubtfulAnswers = {
  "error after the fact": { status: 500, body: '{"error":{"type":"api_error"}}' },
  "key in use": {
    status: 409,
    body: '{"error":{"type":"invalid_request_error","code":"idempotency_key_in_use"}}',
  },
};

/** A local stand-in for Stripe's API, for the real SDK to call. It keeps state, honours idempotency keys, and fails to order. */
export async function startStripe() {
  const state = createStripeObjects();
  const replays = new Map();
  const faults = new Map();

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const form = (await text(request)) || search;
    const id = /(cus|seti|pi|cs)_[^/]+/.exec(pathname.replace(/^\/v1\/\w+/, ""))?.[0];
    const endpoint = `${request.method} ${pathname.slice("/v1/".length).replace(id, "id")}`;
    const fault = faults.get(endpoint);
    if (fault === "outage") return request.socket.destroy();

    const key = request.headers["idempotency-key"];
    const answer = replays.get(key) ?? attempt(request, endpoint, id, form);
    if (key && answer.status !== 401) replays.set(key, answer);
    if (fault === "lost answer") return request.socket.destroy();
    const { status, body } = doubtfulAnswers[fault] ?? answer;
    if (key && status === 500) replays.set(key, { status, body });
    response
      .writeHead(status, { "content-type": "application/json", "stripe-should-retry": "false" })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function attempt({ headers }, endpoint, id, form) {
    try {
      const account = accounts[headers.authorization.slice("Bearer ".length)];
      if (!account)
        throw new StripeFault(
          401,
          "invalid_request_error",
          undefined,
          `Invalid key: ${headers.authorization}`,
        );
      const result =
        endpoint === "GET account"
          ? { id: account }
          : state.endpoints[endpoint](id && state.find(id), fieldsOf(form));
      return { status: 200, body: JSON.stringify(result) };
    } catch (error) {
      if (!(error instanceof StripeFault)) throw error;
      return { status: error.status, body: JSON.stringify(error.body) };
    }
  }

  return {
    ...state,
    env: { STRIPE_API_URL: `http://127.0.0.1:${server.address().port}` },
    /** Until `recover`, an endpoint has an "outage", or does its work and gives a "lost answer" or a doubtful one. */
    fail: (endpoint, how) => faults.set(endpoint, how),
    recover: () => faults.clear(),
    /** As Stripe may after a day. */
    forgetIdempotencyKeys: () => replays.clear(),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** Reads `a[b][0]=c`. */
function fieldsOf(form) {
  const fields = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const path = name.match(/[^[\]]+/g);
    const parent = path
      .slice(0, -1)
      .reduce((outer, part) => Object.assign(outer, { [part]: outer[part] ?? {} })[part], fields);
    parent[path.at(-1)] = value;
  }
  return fields;
}
