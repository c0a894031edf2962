import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createStripeObjects, StripeFault } from "./stripe-objects.ts";

export const stripeKeys = {
  publishableKey: "pk_test_standin",
  secretKey: "sk_test_standin1234",
  webhookSecret: "whsec_standin",
};

export const liveStripeKeys = { publishableKey: "pk_live_standin", secretKey: "sk_live_standin5678" };

const accounts = {
  [liveStripeKeys.secretKey]: "acct_marina",
  [stripeKeys.secretKey]: "acct_marina",
  sk_test_rolled: "acct_marina",
  sk_test_another: "acct_other",
};

const serverError = { status: 500, body: '{"error":{"type":"api_error"}}' };

const doubtfulAnswers = {
  "error after the fact": serverError,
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
  const revoked = new Set();

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const form = (await text(request)) || search;
    const id = /(cus|seti|pi|cs)_[^/]+/.exec(pathname.replace(/^\/v1\/\w+/, ""))?.[0];
    const endpoint = `${request.method} ${pathname.slice("/v1/".length).replace(id, "id")}`;
    const fault = faults.get(endpoint);
    if (fault === "outage") return request.socket.destroy();

    // The secret key is checked first, so a 401 is neither kept for a repeat nor hidden by one.
    const secretKey = request.headers.authorization.slice("Bearer ".length);
    if (!accounts[secretKey] || revoked.has(secretKey))
      return send(
        response,
        new StripeFault(401, "invalid_request_error", undefined, `Invalid key: ${secretKey}`),
      );

    const key = request.headers["idempotency-key"];
    const answer = replays.get(key) ?? failure(fault) ?? attempt(secretKey, endpoint, id, form);
    if (key) replays.set(key, answer);
    if (fault === "lost answer") return request.socket.destroy();
    const { status, body } = doubtfulAnswers[fault] ?? answer;
    if (key && status === 500) replays.set(key, { status, body });
    send(response, { status, body });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function attempt(secretKey, endpoint, id, form) {
    try {
      const livemode = secretKey.includes("_live_");
      const result =
        endpoint === "GET account"
          ? { id: accounts[secretKey], charges_enabled: state.account.chargesEnabled }
          : state.endpoints[endpoint](id && state.find(id, livemode), { ...fieldsOf(form), livemode });
      return { status: 200, body: JSON.stringify(result) };
    } catch (error) {
      if (!(error instanceof StripeFault)) throw error;
      return error;
    }
  }

  return {
    ...state,
    env: { STRIPE_API_URL: `http://127.0.0.1:${server.address().port}` },
    /**
     * Until `recover`, an endpoint has an "outage", does nothing and gives an "error" or a 400 with `{ code }`,
     * or does its work and gives a "lost answer" or a doubtful one.
     */
    fail: (endpoint, how) => faults.set(endpoint, how),
    recover: () => faults.clear(),
    revoke: (secretKey) => revoked.add(secretKey),
    /** As Stripe may after a day. */
    forgetIdempotencyKeys: () => replays.clear(),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

function failure(fault) {
  if (fault?.code) return new StripeFault(400, "invalid_request_error", fault.code);
  return fault === "error" ? serverError : undefined;
}

function send(response, { status, body }) {
  response
    .writeHead(status, { "content-type": "application/json", "stripe-should-retry": "false" })
    .end(body);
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
