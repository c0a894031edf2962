import { booking, newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";
import { createMessagingLaundry } from "./messaging.ts";

/** A customer of a live laundry, about to be sent a code. */
export async function atTheCodeStep(options) {
  const { laundry, twilio, services, alerts } = await createMessagingLaundry(options);
  const phoneNumber = newPhone();
  const { customer } = laundry;
  return {
    ...{ laundry, twilio, phoneNumber, services, alerts },
    send: (channel) => customer.post("/api/verification/send", { phoneNumber, channel }),
    progress: ({ codeId }) => dataOf(customer.get(`/api/verification/codes/${codeId}`)),
    check: (code = twilio.lastCode()) => customer.post("/api/verification/check", { phoneNumber, code }),
    book: (proof, as = phoneNumber) =>
      customer.post("/api/orders", booking({ customerDetails: { phoneNumber: as }, ...proof })),
    wrongCode: () => (twilio.lastCode() === "0000" ? "0001" : "0000"),
  };
}
