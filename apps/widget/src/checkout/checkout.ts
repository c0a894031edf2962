import type { CodeChannel } from "@hamper/domain/customers/verification";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { api } from "../api.ts";
import { useDraft } from "../draft.ts";
import { countStep } from "../funnel/count-visit.ts";
import { meetObstacle } from "../funnel/obstacles.ts";
import { useCheckout } from "./checkout-state.ts";
import { requestCode } from "./request-code.ts";
import { saveBooking } from "./save-booking.ts";

const { getState, setState } = useCheckout;

export function submitBooking(booking: BookingRequest): Promise<void> {
  setState({ booking });
  countStep(booking.flow, 6);
  return retryBooking();
}

export function retryBooking(): Promise<void> {
  return run(m.booking_code_send_failed, (booking) => {
    const hasPass = useDraft.getState().pass?.phoneNumber === booking.customerDetails.phoneNumber;
    return getState().needsCode && !hasPass ? sendCode(booking) : saveBooking(booking);
  });
}

export function resendCode(channel: CodeChannel): Promise<void> {
  return run(m.booking_code_send_failed, (booking) => sendCode(booking, channel));
}

export function verifyCode(code: string): Promise<void> {
  return run(m.booking_code_check_failed, async (booking) => {
    const { phoneNumber } = booking.customerDetails;
    const verified = await api("POST /api/verification/check", { body: { phoneNumber, code } });
    useDraft.setState({ pass: { phoneNumber, ...verified } });
    await saveBooking(booking);
  });
}

/** One thing at a time: a second tap does nothing. */
async function run(fallback: () => string, work: (booking: BookingRequest) => Promise<void>): Promise<void> {
  const { booking, busy } = getState();
  if (!booking || busy) return;
  setState({ busy: true, codeError: undefined });
  try {
    await work(booking);
  } catch (error) {
    meetObstacle("code_failed");
    setState({ codeError: errorText(error, fallback()), failure: undefined });
  }
  setState({ busy: false });
}

async function sendCode(booking: BookingRequest, channel?: CodeChannel): Promise<void> {
  const { phoneNumber } = booking.customerDetails;
  const answer = await requestCode("verification", phoneNumber, channel);
  if (answer.outcome === "skipped") {
    useDraft.setState({ pass: { phoneNumber, verificationToken: answer.verificationToken } });
    return saveBooking(booking);
  }
  setState({ sentCode: answer, failure: undefined });
}
