import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { buildApp } from "../app.ts";
import { signInCookie, startSignIn } from "../identity/accounts/sign-ins.ts";
import { createApiKey } from "../identity/api-keys/api-keys.ts";
import { addPartner } from "../identity/partners/add-partner.ts";
import { people } from "../identity/people/tables.ts";
import { readConfig } from "../platform/config/config.ts";
import { booking, newPhone } from "./bookings.ts";
import { createClient, dataOf } from "./client.ts";
import { createClock } from "./clock.ts";
import { sharedInstallation } from "./installation.ts";
import { closeAfterFile } from "./open-apps.ts";

/** The usual way through the life cycle: each stage, and the action that leads to it. */
const steps = {
  confirmed: "accept",
  pickup_dispatched: "dispatch_pickup",
  pickup_started: "start_pickup",
  picked_up: "complete_pickup",
  cleaning: "start_cleaning",
  ready: "mark_ready",
  out_for_delivery: "dispatch_delivery",
  pending_confirmation: "mark_delivered",
  delivered: "confirm_delivery",
};

/** A partner with an owner, a key, an app and a clock of its own. The clock starts on a Monday morning. */
export async function createLaundry({ at = "2027-01-11 08:00", settings, env, on, demo = false } = {}) {
  const clock = createClock(at);
  const base = on ?? (await sharedInstallation());
  const config = { ...readConfig({ PORT: "0", DATABASE_URL: base.config.databaseUrl, ...env }), demo };
  const installation = { ...base, config, now: clock.now };
  const app = holdAnswersToSchemas(buildApp(installation));
  if (!on) closeAfterFile(app);
  const { id, slug } = await addPartner(
    installation,
    `laundry-${randomUUID().slice(0, 8)}`,
    "Marina Laundry",
  );

  /** Adds a person, and returns a client that is signed in as them. */
  async function hire(role, details = {}) {
    const email = role === "technician" ? null : `${role}-${randomUUID().slice(0, 8)}@example.com`;
    const names = { firstName: role[0].toUpperCase() + role.slice(1), lastName: "" };
    // Staff with no password would count as only invited. Nothing hashes to this one.
    const passwordHash = email && "none";
    const [person] = await installation.db
      .insert(people)
      .values({
        partnerId: id,
        role,
        email,
        passwordHash,
        phone: newPhone(),
        ...names,
        createdAt: clock.now(),
        ...details,
      })
      .returning();
    // Far-off clocks must not sign a test's people out.
    const token = await startSignIn({ ...installation, now: () => new Date("2100-01-01") }, person.id);
    return { ...person, token, ...createClient(app, { headers: { cookie: `${signInCookie}=${token}` } }) };
  }

  const owner = await hire("owner", { primaryContact: true });
  const { key } = await createApiKey(installation, id, "Marketplace");
  const newCustomer = () => createClient(app, { query: { partner: slug } });
  const customer = newCustomer();
  if (settings) await dataOf(owner.patch("/api/settings", settings));

  /** Adds a key of this channel, and returns a client that calls with it. */
  async function connect(name = "Souq Wash") {
    const { key, channel } = await createApiKey(installation, id, name, null, name);
    return { ...channel, key, ...createClient(app, { headers: { authorization: `Bearer ${key}` } }) };
  }

  const read = (order) => dataOf(owner.get(`/api/orders/${order.id}`));
  const act = (order, action, by = owner) =>
    dataOf(by.post(`/api/orders/${order.id}/actions`, typeof action === "string" ? { action } : action));

  /** Takes an order on to a stage as the office would, hiring a technician if it has none. */
  async function advance(order, stage, technician) {
    const stages = Object.keys(steps);
    let current = await read(order);
    for (const next of stages.slice(stages.indexOf(current.stage) + 1, stages.indexOf(stage) + 1)) {
      const leg = { pickup_dispatched: "pickup", out_for_delivery: "delivery" }[next];
      if (leg && !current[`${leg}_leg`].technician) {
        technician ??= await hire("technician");
        await act(order, { action: "assign", leg, technicianId: technician.id });
      }
      current = await act(order, steps[next]);
    }
    return current;
  }

  return {
    ...{
      id,
      slug,
      app,
      installation,
      clock,
      owner,
      key,
      customer,
      newCustomer,
      hire,
      connect,
      read,
      act,
      advance,
    },
    integrator: createClient(app, { headers: { authorization: `Bearer ${key}` } }),
    /** Books as a customer with no code, unless `by` says who. */
    book: (changes, by = newCustomer()) => dataOf(by.post("/api/orders", booking(changes))),
    orders: () => dataOf(owner.get("/api/orders")),
    history: (order) => dataOf(owner.get(`/api/orders/${order.id}/history`)),
  };
}

function holdAnswersToSchemas(app) {
  return app.addHook("onSend", async ({ routeOptions }, { statusCode }, payload) => {
    const schema = routeOptions.schema?.response?.[statusCode];
    if (schema && typeof payload === "string") v.parse(schema, JSON.parse(payload));
  });
}
