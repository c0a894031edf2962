import type { Exchange } from "../world/wire.ts";
import { newEvents } from "../world/witness.ts";

/** A refund is negative. */
export type Movement = { orderId: string; method: string; fils: number };
export type ClaimRow = { id: string; cause: string; tapIds: string[] };

type Money = { method: string; amountFils: number };
type Tap = Record<"id" | "orderId" | "technicianId" | "leg" | "attempt", string> & {
  deed: { payment?: Money; tapId?: string };
};
type Correction = Partial<Money> & { key: string; entryId: number; orderId?: string };
type Door = { id: string; stop: string; tapped: Movement; undone: boolean };

/** The cash and terminal money that stands, going only by what people have said. Each sum is known by its first key. */
export class MoneySaid {
  readonly standing = new Map<string, Movement>();
  private readonly heard = new Set<string>();
  private readonly firstKeys = new Map<string, string>();
  private readonly doors: Door[] = [];
  private readonly corrected = new Set<string>();
  private readonly left = new Set<string>();

  /** `keyOfEntry` and `claims` only say what an id stands for. */
  hear({ sent, answer, seen }: Exchange, keyOfEntry: Map<number, string>, claims: ClaimRow[]): void {
    if (sent.method === "GET") return;
    const [, , list, id = "", verb = ""] = sent.url.split("/");
    const body = JSON.parse(String(sent.body ?? "{}"));
    const name = body.key ?? body.id ?? sent.headers["idempotency-key"];
    if (answer.status >= 300 || this.heard.has(name)) return;
    this.heard.add(name);

    const claim = claims.find((each) => each.id === id);
    if (list === "technicians" && "active" in body) this.left[body.active ? "delete" : "add"](id);
    else if (list === "orders" && (verb === "payments" || verb === "refunds"))
      this.standing.set(name, {
        orderId: id,
        method: body.method,
        fils: (verb === "refunds" ? -1 : 1) * body.amountFils,
      });
    else if (verb === "corrections") this.correct(body, keyOfEntry.get(body.entryId) ?? "");
    else if (body.deed)
      this.tap(body, list === "claims", (answer.json as { data: { result: string } }).data.result);
    // A colleague may have decided it already.
    else if (claim && seen.flatMap(newEvents).some(({ event }) => /^(accept|set_aside)_claim$/.test(event)))
      this.decide(claim, verb === "accept" ? "accepted" : body.moneyTaken);
  }

  private correct({ key, amountFils, method, orderId }: Correction, entryKey: string): void {
    const first = this.firstKeys.get(entryKey) ?? entryKey.slice(0, key.length);
    const was = this.standing.get(first);
    if (!was) return;
    const fils = Math.sign(was.fils) * (amountFils ?? Math.abs(was.fils));
    const is = { orderId: orderId ?? was.orderId, method: method ?? was.method, fils };
    // Money that has gone to another order no longer follows its tap.
    const name = is.orderId === was.orderId ? first : key;
    this.corrected.add(first);
    this.firstKeys.set(key, name);
    this.standing.delete(first);
    if (fils !== 0) this.standing.set(name, is);
  }

  private tap(
    { id, orderId, technicianId, leg, attempt, deed }: Tap,
    isRefused: boolean,
    result: string,
  ): void {
    const isHandedIn = isRefused || this.left.has(technicianId);
    const undone = this.doors.find((door) => door.id === deed.tapId);
    if (undone) undone.undone = true;
    if (undone && !isHandedIn) this.standing.delete(undone.id);
    if (!deed.payment) return;

    const stop = [orderId, leg, attempt, technicianId].join();
    const tapped = { orderId, method: deed.payment.method, fils: deed.payment.amountFils };
    // A stop is handed over once, so a second figure waits for the office, and the same one is no news.
    const isSecond = result !== "applied" && this.doors.some((door) => door.stop === stop && !door.undone);
    if (isSecond && result === "redundant") return;
    this.doors.push({ id, stop, tapped, undone: false });
    if (!isSecond && !isHandedIn) this.standing.set(id, tapped);
  }

  private decide({ cause, tapIds }: ClaimRow, verdict: "accepted" | boolean): void {
    const own = this.doors.filter(({ id }) => tapIds.includes(id));
    const last = own.findLast(({ undone }) => !undone);
    const isReplaced = (door: Door): boolean =>
      door !== last && (own.includes(door) || (cause === "paid_twice" && door.stop === last?.stop));
    if (verdict === "accepted") for (const { id } of this.doors.filter(isReplaced)) this.standing.delete(id);
    if (verdict === false) for (const { id } of own) this.standing.delete(id);
    else if (last && !this.standing.has(last.id) && !this.corrected.has(last.id))
      this.standing.set(last.id, last.tapped);
  }
}
