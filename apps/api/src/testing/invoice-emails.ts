import { randomUUID } from "node:crypto";
import { dataOf } from "./client.ts";
import { createMessagingLaundry } from "./messaging.ts";

const registered = { trn: "100123456700003", invoiceAddress: "Shop 4, Dubai Marina" };

/** An order of AED 69 that is ready, and whose messages so far are out of the way. */
export async function readyOrder({ settings, env, booking } = {}) {
  const world = await createMessagingLaundry({ settings: { ...registered, ...settings }, env });
  const { laundry, smtp, sendAll } = world;
  const order = await world.book({}, booking);
  const moveTo = (status) => laundry.act(order, { action: "set_status", status });
  await moveTo("ready");
  await sendAll();
  smtp.mails.length = 0;
  return {
    ...world,
    order,
    moveTo,
    post: (path, amountFils, more = { method: "cash" }) =>
      dataOf(
        laundry.owner.post(`/api/orders/${order.id}/${path}`, {
          key: randomUUID(),
          amountFils,
          note: "Agreed",
          ...more,
        }),
      ),
    /** Sends what waits, and gives each new email as its subject and its files. */
    async inbox() {
      const seen = smtp.mails.length;
      await sendAll();
      return smtp.mails
        .slice(seen)
        .map(({ subject, attachments }) => [
          subject.replace(order.ref_no, "H"),
          ...attachments.map(({ filename }) => filename),
        ]);
    },
  };
}
