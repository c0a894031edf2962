import { billingLaundry } from "./billing.ts";
import { newPhone } from "./bookings.ts";

/** A laundry that sells through Souq Wash too. */
export async function channelLaundry() {
  const laundry = await billingLaundry();
  const souq = await laundry.connect("Souq Wash");
  const byChannel = { method: "channel" };
  return {
    ...laundry,
    souq,
    /** An order of the channel's, with an estimate of AED 69. */
    sell: (channel = souq) => laundry.book({ customerDetails: { phoneNumber: newPhone() } }, channel),
    take: (order, fils, changes, by = souq) => laundry.pay(order, fils, { ...byChannel, ...changes }, by),
    giveBack: (order, fils, changes, by = souq) =>
      laundry.refund(order, fils, { ...byChannel, ...changes }, by),
  };
}
