import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { startMapServer } from "../map-server.ts";
import { startReceiver } from "../receiver.ts";
import { startSmtp } from "../smtp.ts";
import { startStripe, stripeKeys } from "../stripe.ts";
import { testCards } from "../stripe-objects.ts";
import { startTwilio } from "../twilio.ts";
import { facts } from "./fixture.ts";

/** Stand-ins for the services that format 1's laundry used. */
export async function startProviders() {
  const starts = [startStripe, startTwilio, startSmtp, startMapServer, startReceiver];
  const [stripe, twilio, smtp, maps, receiver] = await Promise.all(starts.map((start) => start()));
  const newIds = await saveCardsAgain(stripe);
  const relay = await startRelay(stripe.env.STRIPE_API_URL, newIds);
  return {
    ...{ stripe, smtp, receiver },
    env: { ...twilio.env, ...smtp.env, PHOTON_URL: maps.env.PHOTON_URL, STRIPE_API_URL: relay.url },
    stripeKnows: (oldId) => stripe.all("customer").some(({ id }) => id === newIds.get(oldId)),
    close: () => Promise.all([relay, stripe, twilio, smtp, maps, receiver].map((each) => each.close())),
  };
}

/** Makes what the waiting jobs expect to find at Stripe, and returns each new id by the one that they hold. */
async function saveCardsAgain(stripe) {
  const { hostname: host, port } = new URL(stripe.env.STRIPE_API_URL);
  const api = new Stripe(stripeKeys.secretKey, { host, port, protocol: "http" });
  const [payer, forgotten] = [await api.customers.create(), await api.customers.create()];
  const setup = await api.setupIntents.create({ customer: payer.id, usage: "off_session" });
  const { setupIntent } = stripe.confirmSetup(setup.client_secret, testCards.good);
  return new Map([
    [facts.stripe.customer, payer.id],
    [facts.stripe.paymentMethod, setupIntent.payment_method],
    [facts.stripe.forgottenCustomer, forgotten.id],
  ]);
}

/** The stand-in makes up its own ids, so this passes each request on with those in place of the old. */
async function startRelay(target, newIds) {
  const renamed = (words) => words.replace(/\b(cus|pm)_\w+/g, (id) => newIds.get(id) ?? id);
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const kept = ["authorization", "content-type", "idempotency-key"].filter((name) => headers[name]);
    const answer = await fetch(target + renamed(url), {
      method,
      headers: kept.map((name) => [name, headers[name]]),
      body: renamed(await text(request)) || undefined,
    });
    response.writeHead(answer.status, { "content-type": "application/json" }).end(await answer.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
