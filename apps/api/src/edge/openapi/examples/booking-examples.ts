import { Refusal } from "@hamper/domain/refusal";
import type { DayChoice } from "@hamper/domain/scheduling/availability";
import { m } from "@hamper/messages";
import type { Call, Examples } from "./example.ts";
import { newPhone } from "./samples.ts";

type Slot = { date: string; time: string };

export const sampleArea = "Dubai Marina";
const wanted = { services: "wash-fold", area: sampleArea };

export const bookingExamples: Examples = {
  "GET /api/prices": () => ({ query: { area: sampleArea } }),
  "GET /api/price-list": () => ({ query: { q: "kandura" } }),
  "GET /api/availability": async (call) => ({ query: afterPickup((await freeSlots(call)).pickup) }),
  "POST /api/verification/send": () => ({ body: { phoneNumber: newPhone() } }),
  "GET /api/verification/codes/:id": () => ({
    params: { id: "0b0e3a52-6f0c-4d5e-9a41-2c7f1d8e5b30" },
    supposedAnswer: { success: true, data: { state: "delivered", channel: "sms", error: null } },
  }),
  "POST /api/verification/check": async (call) => {
    const phoneNumber = newPhone();
    const sent = await call("POST /api/verification/send", { body: { phoneNumber } });
    return { body: { phoneNumber, code: ("testCode" in sent && sent.testCode) || "" } };
  },
};

/** Never today's, which could pass while someone reads the example. */
export async function freeSlots(call: Call): Promise<{ pickup: Slot; delivery: Slot }> {
  const pickup = firstFree((await call("GET /api/availability", { query: wanted })).pickup.slice(1));
  const { delivery } = await call("GET /api/availability", { query: afterPickup(pickup) });
  return { pickup, delivery: firstFree(delivery.filter(({ daysAfterPickup }) => daysAfterPickup > 1)) };
}

function afterPickup({ date, time }: Slot): Record<string, string> {
  return { ...wanted, pickupDate: date, pickupTime: time };
}

function firstFree(days: DayChoice[]): Slot {
  const [free] = days.flatMap((day) =>
    day.slots.filter(({ available }) => available).map(({ date = day.date, time }) => ({ date, time })),
  );
  if (!free) throw new Refusal("slot_full", m.unavailable_full());
  return free;
}
