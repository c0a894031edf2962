import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { Person } from "../person.ts";

export async function verified(draft: BookingInput, me: Person): Promise<BookingInput> {
  return { ...draft, verificationToken: await verifyPhone(me, draft.customerDetails.phoneNumber ?? "") };
}

export async function verifyPhone(
  { api, codeSentTo }: Person,
  phoneNumber: string,
): Promise<string | undefined> {
  const sent = await api("POST /api/verification/send", { body: { phoneNumber } });
  if (sent.outcome === "skipped") return sent.verificationToken;
  const code = sent.testCode ?? codeSentTo?.(phoneNumber) ?? "";
  return (await api("POST /api/verification/check", { body: { phoneNumber, code } })).verificationToken;
}
