import type { CodeChannel } from "@hamper/domain/customers/verification";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { BookedOrder } from "@hamper/domain/orders/order-view";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { forgetLocalBooking, keepLocalBooking } from "@hamper/ui/local-bookings";
import { create } from "zustand";
import { api } from "../api.ts";
import { forgetDraft } from "../kept-draft.ts";
import { refreshPrices } from "../services/refresh-prices.ts";
import { storefront } from "../storefront.ts";
import { type Attempt, attemptAt, isSameBooking } from "./attempt.ts";
import { localCopyOf, localReference } from "./local-copy.ts";
import { requestCode, type SentCode } from "./request-code.ts";

/** The way from a finished draft to a saved order, whichever flow filled the draft in. */
type Checkout = {
  attempt?: Attempt;
  /** Lets this number book. It outlives a refused save, so that fixing a slot needs no second code. */
  pass?: { phoneNumber: string; verificationToken?: string };
  needsCode: boolean;
  busy: boolean;
  /** Set while a code is awaited. */
  sentCode?: SentCode;
  /** Why a code could not be sent or was not accepted, or the booking must be confirmed again. */
  codeError?: string;
  /** Why the order could not be saved. */
  failure?: { text: string; field?: string };
  order?: BookedOrder;
};

export const useCheckout = create<Checkout>(() => ({
  needsCode: storefront.verification !== "off",
  busy: false,
}));
const { getState, setState } = useCheckout;

const unclearAnswers: ApiError["code"][] = ["unreachable", "internal", "unavailable"];

export function submitBooking(booking: BookingRequest): Promise<void> {
  setState({ attempt: attemptAt(booking, getState().attempt) });
  return retryBooking();
}

export function mayBeSaved(booking: BookingRequest): boolean {
  const { attempt } = getState();
  return Boolean(attempt?.unanswered && isSameBooking(booking, attempt.booking));
}

export function retryBooking(): Promise<void> {
  return run(m.booking_code_send_failed, (phoneNumber) => {
    const { needsCode, pass } = getState();
    return needsCode && pass?.phoneNumber !== phoneNumber ? sendCode(phoneNumber) : save();
  });
}

export function resendCode(channel: CodeChannel): Promise<void> {
  return run(m.booking_code_send_failed, (phoneNumber) => sendCode(phoneNumber, channel));
}

export function verifyCode(code: string): Promise<void> {
  return run(m.booking_code_check_failed, async (phoneNumber) => {
    const body = { phoneNumber, code };
    const verified = await api("POST /api/verification/check", { body });
    setState({ pass: { phoneNumber, ...verified } });
    await save();
  });
}

export function returnToDraft(): void {
  setState({ sentCode: undefined, codeError: undefined, failure: undefined });
}

export function resetCheckout(): void {
  setState(useCheckout.getInitialState(), true);
}

/** One thing at a time: a second tap does nothing. */
async function run(fallback: () => string, work: (phoneNumber: string) => Promise<void>): Promise<void> {
  const { attempt, busy } = getState();
  if (!attempt || busy) return;
  setState({ busy: true, codeError: undefined });
  try {
    await work(attempt.booking.customerDetails.phoneNumber);
  } catch (error) {
    setState({ codeError: errorText(error, fallback()), failure: undefined });
  }
  setState({ busy: false });
}

async function sendCode(phoneNumber: string, channel?: CodeChannel): Promise<void> {
  const answer = await requestCode("verification", phoneNumber, channel);
  if (answer.outcome === "skipped") {
    setState({ pass: { phoneNumber, verificationToken: answer.verificationToken } });
    return save();
  }
  setState({ sentCode: answer, failure: undefined });
}

async function save(): Promise<void> {
  const { attempt, pass } = getState();
  if (!attempt) return;
  try {
    const order = await api("POST /api/orders", {
      headers: { "idempotency-key": attempt.idempotencyKey },
      body: { ...attempt.booking, verificationToken: pass?.verificationToken },
    });
    forgetLocalBooking(localReference);
    forgetDraft();
    setState({ order, sentCode: undefined, failure: undefined });
  } catch (error) {
    const { code, field } = error instanceof ApiError ? error : new ApiError("unreachable");
    const text = errorText(error, m.booking_save_failed());
    if (code === "price_changed") return askAgain(attempt.booking, text);
    keepLocalBooking(localCopyOf(attempt.booking));
    setState({ attempt: { ...attempt, unanswered: unclearAnswers.includes(code) } });
    if (code === "verification_required") {
      setState({ failure: { text }, sentCode: undefined, pass: undefined, needsCode: true });
    } else {
      setState({ failure: { text, field }, sentCode: undefined });
    }
  }
}

/** Nothing was saved, and nothing failed: the customer returns to the draft at its new price, still verified. */
async function askAgain({ flow }: BookingRequest, reason: string): Promise<void> {
  forgetLocalBooking(localReference);
  const explained = await refreshPrices(flow).catch(() => false);
  setState({
    attempt: undefined,
    sentCode: undefined,
    failure: undefined,
    codeError: explained ? undefined : reason,
  });
}
