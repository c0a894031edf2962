import { isErased, newEvents, type Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Fields = Map<string, string>;
type Item = { id?: string; name?: string; grams?: number; quantity?: number };
type Parts = Record<string, unknown> & { items?: Item[]; discount?: { amountFils: number } | null };
type Request = Parts & { action?: string; was?: Parts };

/** What only an edit may change. */
const details = /^(customerDetails|address|deliveryAddress|priority)/;

/** A form changes only the fields that were typed in, and only from the values that it showed. What it typed is saved. */
export const noFieldOverwritten: Invariant = () =>
  async function* ({ exchanges, present }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, seen } of exchanges) {
      const request: Request = /\/actions$/.test(sent.url) ? JSON.parse(String(sent.body)) : {};
      for (const now of seen) {
        // A corrected phone or email goes to the other orders of a series too.
        const isItsOrder =
          sent.url.includes(now.order.id) || (request.action === "edit" && now.order.frequency !== "once");
        const isItsWork = isItsOrder && newEvents(now).some(({ event }) => event === request.action);
        yield* judge(now, isItsWork ? request : {});
      }
    }
    for (const now of present) yield* judge(now, {});
  };

function* judge(now: Sighting, request: Request): Generator<Breach> {
  if (!now.earlier || isErased(now)) return;
  const about = now.order.id;
  const [before, after] = [savedFields(now.earlier), savedFields(now)];
  const [shown, typed] = [fieldsOf(request.was ?? {}), fieldsOf(request.was ? request : {})];

  for (const field of new Set([...before.keys(), ...after.keys(), ...typed.keys()])) {
    const [from, to, saw] = [before.get(field) ?? "", after.get(field) ?? "", shown.get(field) ?? ""];
    const part = field.replace(/\..*/, "");
    const isCleared = part === "deliveryAddress" && request.deliveryAddress === null;
    const isSent = part === "items" ? request.items : typed.has(field) || isCleared;
    const wanted = isSent ? (typed.get(field) ?? "") : saw;
    if (!details.test(field) && !(request.was && part in request)) continue;
    if (wanted === saw && from !== to)
      yield { fault: `Its ${field} went from "${from}" to "${to}", though nobody changed it`, about };
    else if (from !== to && from !== saw)
      yield { fault: `Its ${field} "${from}" was overwritten by someone who saw "${saw}"`, about };
    else if (wanted !== saw && to !== wanted)
      yield { fault: `Its ${field} was saved as "${to}", not "${wanted}"`, about };
  }
}

function savedFields({ order, legs }: Sighting): Fields {
  const clock = (minute: unknown): string =>
    [Math.floor(Number(minute) / 60), Number(minute) % 60]
      .map((part) => `${part}`.padStart(2, "0"))
      .join(":");
  const slots = legs
    .filter(({ current }) => current)
    .map((leg) => [
      `${leg.kind}Details`,
      { date: leg.date, time: `${clock(leg.start_minute)}-${clock(leg.end_minute)}` },
    ]);
  const {
    contact: customerDetails,
    address,
    delivery_address: deliveryAddress,
    priority,
    items,
    discount,
  } = order;
  return fieldsOf({
    customerDetails,
    address,
    deliveryAddress,
    priority,
    items,
    discount,
    ...Object.fromEntries(slots),
  });
}

/** Each field by its name, as text. A slot is one field, and so is each line of a count. */
function fieldsOf({ items = [], discount, ...parts }: Parts): Fields {
  const fields: Fields = new Map(
    items.map((item) => [`items.${item.id || item.name}`, `${item.grams ?? item.quantity}`]),
  );
  if (discount !== undefined) fields.set("discount", `${discount?.amountFils ?? ""}`);
  if (parts.priority) fields.set("priority", `${parts.priority}`);
  for (const part of ["pickupDetails", "deliveryDetails"]) {
    const slot = parts[part] as { date: string; time: string } | undefined;
    if (slot) fields.set(part, `${slot.date} ${slot.time}`);
  }
  for (const part of ["customerDetails", "address", "deliveryAddress"])
    for (const [name, value] of Object.entries(parts[part] ?? {}))
      fields.set(
        `${part}.${name}`,
        typeof value === "string" ? value : (value?.name ?? JSON.stringify(value ?? undefined) ?? ""),
      );
  return fields;
}
