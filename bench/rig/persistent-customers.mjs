import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { addDays, dubaiDate } from "../../packages/domain/src/time/dubai-time.ts";
import { newBooking } from "./client.mjs";

const customers = 8;
const pauseMs = 200;
const giveUpMs = 60_000;

/** Pickups from tomorrow on. Every delivery comes later than the last of them, in an hour of its own. */
const [days, hours] = [27, 12];
export const stopsPerHour = 60;

/**
 * Customers who all want the earliest slot that is not full. Each sends a booking again, under the same key, to
 * either server until one answers. `stop` gives every booking, with the answers that it got.
 */
export function startCustomers(origins, key) {
  const bookings = [];
  const today = dubaiDate(new Date());
  let [earliest, isOver] = [0, false];

  async function keepBooking() {
    while (!isOver && earliest < days * hours) {
      const slot = earliest;
      const [date, time] = [
        addDays(today, 1 + Math.floor(slot / hours)),
        `${`${9 + (slot % hours)}`.padStart(2, "0")}:00`,
      ];
      const id = randomUUID();
      const body = {
        ...newBooking({ customerDetails: { lastName: id }, pickupDetails: { date, time } }),
        deliveryDetails: { option: "in-person", date: addDays(date, days + 3), time },
      };
      const booking = { id, retries: 0 };
      // One in five is also sent twice at once, as by a double click.
      const copies = bookings.push(booking) % 5 === 0 ? origins : [origins[bookings.length % 2]];
      booking.answers = await Promise.all(copies.map((origin) => sendUntilAnswered(origin, booking, body)));
      if (booking.answers.some(({ code }) => code === "slot_full")) earliest = Math.max(earliest, slot + 1);
      await setTimeout(pauseMs);
    }
  }

  async function sendUntilAnswered(first, booking, body) {
    const headers = {
      authorization: `Bearer ${key}`,
      "content-type": "application/json",
      "idempotency-key": booking.id,
    };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const deadline = Date.now() + giveUpMs;
    for (let turn = origins.indexOf(first); Date.now() < deadline; turn++, booking.retries++) {
      const url = `${origins[turn % origins.length]}/api/orders`;
      const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(15_000) })
        .then(async (response) => ({ ...(await response.json()), status: response.status }))
        .catch(() => null);
      if (answer && answer.status < 500)
        return { status: answer.status, code: answer.code, orderId: answer.data?.id };
      if (answer && answer.status !== 503) booking.serverError = answer.status;
      await setTimeout(100);
    }
    return { code: "unanswered" };
  }

  const running = Promise.all(Array.from({ length: customers }, keepBooking));
  return {
    bookings,
    hasSlotsLeft: () => earliest < days * hours,
    async stop() {
      isOver = true;
      await running;
    },
  };
}
