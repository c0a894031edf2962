import { sumOf } from "@hamper/domain/sum-of";
import type { Exchange } from "../world/wire.ts";
import { newEvents, type SeenEntry, type SeenEvent } from "../world/witness.ts";

/** A refund is negative. */
export type Movement = { orderId: string; method: string; fils: number };
export type ClaimRow = { id: string; tapIds: string[] };

type Money = { method: string; amountFils: number };
type Tap = Record<"id" | "orderId" | "technicianId" | "leg" | "attempt", string> & {
  tappedAt: number;
  deed: { payment?: Money; tapId?: string };
};
type Correction = Partial<Money> & { key: string; entryId: number; orderId?: string };
type Door = {
  id: string;
  stop: string;
  tapped: Movement;
  tappedAt: number;
  /** The handover that it made, and when the office took that back. */
  eventId?: number;
  takenBackAt?: number;
  isSetAside?: boolean;
  counts: boolean;
  /** The order's other money of its method, when it came to count. */
  besidesFils?: number;
  undoneBy?: string;
  struck?: { by: string; money?: Movement };
};

/** The cash and terminal money that stands, going only by what people have said. Each sum is known by its first key. */
export class MoneySaid {
  readonly standing = new Map<string, Movement>();
  private readonly heard = new Set<string>();
  private readonly firstKeys = new Map<string, string>();
  private readonly doors: Door[] = [];
  private readonly left = new Set<string>();

  /** `entries` and `claims` only say what an id stands for. */
  hear({ sent, answer, seen }: Exchange, entries: SeenEntry[], claims: ClaimRow[]): void {
    if (sent.method === "GET") return;
    const [, , list, id = "", verb = ""] = sent.url.split("/");
    const body = JSON.parse(String(sent.body ?? "{}"));
    const name = body.key ?? body.id ?? sent.headers["idempotency-key"];
    if (answer.status >= 300 || this.heard.has(name)) return;
    this.heard.add(name);

    const events = seen.flatMap(newEvents);
    for (const { at, details } of events)
      for (const door of this.doors)
        if (details.undone && details.undone.eventId === door.eventId) door.takenBackAt = Date.parse(at);

    const claim = claims.find((each) => each.id === id);
    if (list === "technicians" && "active" in body) this.left[body.active ? "delete" : "add"](id);
    else if (list === "orders" && (verb === "payments" || verb === "refunds"))
      this.standing.set(name, {
        orderId: id,
        method: body.method,
        fils: (verb === "refunds" ? -1 : 1) * body.amountFils,
      });
    else if (verb === "corrections")
      this.correct(
        id,
        body,
        entries.find((entry) => entry.id === body.entryId),
      );
    else if (body.deed)
      this.tap(body, list === "claims", (answer.json as { data: { result: string } }).data.result, events);
    // A colleague may have decided it already.
    else if (claim && events.some(({ event }) => /^(accept|set_aside)_claim$/.test(event)))
      this.decide(claim, verb === "accept", body.moneyTaken);
    for (const door of this.doors)
      if (claim?.tapIds.includes(door.id) && events.length > 0) door.isSetAside = verb === "set-aside";
  }

  private correct(id: string, { key, amountFils, method, orderId }: Correction, entry?: SeenEntry): void {
    if (!entry) return;
    const isOpening = entry.method === "opening_balance";
    const first = isOpening ? key : (this.firstKeys.get(entry.key) ?? entry.key.slice(0, key.length));
    // An opening balance counts only once someone says that it was really taken here.
    if (isOpening && method) this.standing.set(key, { orderId: id, method, fils: entry.fils });
    const was = this.standing.get(first);
    if (!was) return;
    const fils = Math.sign(was.fils) * (amountFils ?? Math.abs(was.fils));
    const is = { orderId: orderId ?? was.orderId, method: method ?? was.method, fils };
    // Money that has gone to another order no longer follows its tap.
    const name = is.orderId === was.orderId ? first : key;
    this.firstKeys.set(key, name);
    this.standing.delete(first);
    if (fils !== 0) this.standing.set(name, is);
  }

  private tap(
    { id, orderId, technicianId, leg, attempt, deed, tappedAt }: Tap,
    isRefused: boolean,
    result: string,
    events: SeenEvent[],
  ): void {
    const isHandedIn = isRefused || this.left.has(technicianId);
    const undone = this.doors.find((door) => door.id === deed.tapId);
    if (undone) undone.undoneBy = id;
    if (undone && !isHandedIn && !this.isRefunded(undone)) this.count(undone, undefined);
    if (!deed.payment) return;

    const stop = [orderId, leg, attempt, technicianId].join();
    const tapped = { orderId, method: deed.payment.method, fils: deed.payment.amountFils };
    // A stop is handed over once, so a second figure waits for the office, and the same one is no news.
    const isSecond =
      result !== "applied" &&
      this.doors.some(
        (door) => door.stop === stop && !door.undoneBy && !door.takenBackAt && !door.isSetAside,
      );
    if (isSecond && result === "redundant") return;
    const eventId = events.find(({ event }) => event === "mark_delivered")?.id;
    const door = { id, stop, tapped, tappedAt, eventId, counts: false };
    this.doors.push(door);
    if (!isSecond && !isHandedIn) this.count(door, tapped);
  }

  /** A claim that is believed leaves its last figure alone. One that is not leaves what was there before it. */
  private decide({ id, tapIds }: ClaimRow, isAccepted: boolean, moneyTaken?: boolean): void {
    const own = this.doors.filter((door) => tapIds.includes(door.id));
    const last = own.findLast(({ undoneBy }) => !undoneBy);
    const isBelieved = isAccepted || (moneyTaken && last);
    for (const [index, door] of this.doors.entries()) {
      const isEarlier =
        last?.stop === door.stop &&
        index < this.doors.indexOf(last) &&
        !door.isSetAside &&
        (door.takenBackAt ?? Number.POSITIVE_INFINITY) > last.tappedAt;
      if (isBelieved && door === last) {
        if (!door.counts) this.count(door, door.tapped);
      } else if (own.includes(door)) this.count(door, undefined);
      else if (isBelieved && door.counts && (isEarlier || tapIds.includes(door.undoneBy ?? ""))) {
        const money = this.standing.get(door.id);
        this.count(door, undefined);
        door.struck = { by: id, money };
      } else if (!isBelieved && door.struck?.by === id) this.count(door, door.struck.money);
    }
  }

  private count(door: Door, money: Movement | undefined): void {
    Object.assign(door, { counts: money !== undefined, struck: undefined });
    if (money) this.standing.set(door.id, money);
    else this.standing.delete(door.id);
    door.besidesFils = this.besides(door);
  }

  /** Money that has been given back cannot be undone as well. A refund before the tap was of an opening balance. */
  private isRefunded(door: Door): boolean {
    return this.besides(door) < Math.min(0, door.besidesFils ?? 0);
  }

  private besides({ id }: Door): number {
    const money = this.standing.get(id);
    const others = [...this.standing.values()].filter(
      (other) => other !== money && other.orderId === money?.orderId && other.method === money.method,
    );
    return sumOf(others, ({ fils }) => fils);
  }
}
