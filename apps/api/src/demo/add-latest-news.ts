import { book } from "@hamper/domain/orders/book";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Actor } from "@hamper/domain/people/actor";
import { Random } from "@hamper/domain/solver/random";
import { addDays, dubaiDate, hourMs, minuteMs } from "@hamper/domain/time/dubai-time";
import * as v from "valibot";
import { sendChatMessage } from "../care/chat/send-chat-message.ts";
import { decideComplaint } from "../care/complaints/decide-complaint.ts";
import { raiseComplaint } from "../care/complaints/raise-complaint.ts";
import { raiseTicket } from "../care/support/raise-ticket.ts";
import type { Caller } from "../identity/access/caller.ts";
import type { Partner } from "../identity/partners/partner.ts";
import { switchReward } from "../insight/gamification/rewards.ts";
import { insertOrder } from "../orders/life-cycle/insert-order.ts";
import type { At } from "./fill-demo.ts";
import { inventBooking } from "./invent-booking.ts";
import type { Records } from "./records.ts";
import { sampleChats } from "./sample-words.ts";
import type { Cast } from "./story.ts";

type Laundry = Cast & { partner: Partner };

const customer: Actor = { kind: "customer" };

/** Raises every complaint, and closes all but the last three. One in eight is dismissed. */
export async function handleComplaints(
  at: At,
  { partner, office }: Laundry,
  records: Records,
  now: Date,
): Promise<void> {
  const random = new Random(6000);
  const complaints = records.complaints.toSorted((a, b) => +a.at - +b.at);
  for (const [index, { orderId, remedy, ...complaint }] of complaints.entries()) {
    const { id } = await raiseComplaint(at(complaint.at), { partner, actor: customer }, orderId, complaint);
    if (index >= complaints.length - 3) continue;
    const decision =
      index % 8 === 3
        ? ({ status: "dismissed", note: "The customer withdrew it." } as const)
        : ({ status: "resolved", note: remedy } as const);
    const later = Math.min(+now, +complaint.at + (2 + random.below(20)) * hourMs);
    await decideComplaint(at(later), { partner, actor: random.pick(office) }, id, decision);
  }
}

/** The last hours go through the server's own operations, so that they notify people as real ones do. */
export async function addLatestNews(at: At, laundry: Laundry, records: Records, now: Date): Promise<void> {
  const { partner, settings, office, marketplace } = laundry;
  const random = new Random(5000);
  const as = (actor: Actor): Caller => ({ partner, actor });
  const minutesAgo = (minutes: number): ReturnType<At> => at(+now - minutes * minuteMs);

  const inHand = records.orders.filter(({ stage, source }) => stage === "confirmed" && source === "online");
  for (const [index, { id }] of inHand.entries()) {
    for (const [turn, text] of (sampleChats[index] ?? []).entries()) {
      const speaker = turn % 2 === 0 ? customer : random.pick(office);
      await sendChatMessage(minutesAgo(150 - 50 * index - 2 * turn), as(speaker), id, { text });
    }
  }

  for (const [index, minutes] of [170, 95, 40, 22, 6].entries()) {
    const then = minutesAgo(minutes);
    const { request } = inventBooking(random, laundry, {
      pickupDate: addDays(dubaiDate(now), 1 + (index % 2)),
    });
    const [source, actor] = index === 2 ? (["api", marketplace] as const) : (["online", customer] as const);
    const asked = v.parse(BookingRequest, { ...request, frequency: index === 1 ? "weekly" : "once" });
    const order = book(asked, { settings, source, verified: true, now: then.now(), chosenAt: then.now() });
    const { id } = await then.db.transaction((tx) =>
      insertOrder(then, tx, as(actor), order, {
        override: true,
        details: index % 3 === 0 ? { whatsappOptIn: true } : {},
      }),
    );
    if (source === "api") {
      await sendChatMessage(then, as(marketplace), id, { text: "The customer asks for a receipt by email." });
    }
  }

  await raiseTicket(minutesAgo(120), as(random.pick(office)), {
    subject: "The tag printer cuts off the QR code",
    details: "Since this morning the bottom of each bag tag is missing.",
  });
  for (const reward of ["avatar", "certificate", "apparel"] as const)
    await switchReward(at(now).db, partner.id, reward, true);
}
