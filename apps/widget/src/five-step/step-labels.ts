import { m } from "@hamper/messages";
import type { Step } from "./progress.ts";

export const stepLabels: Record<Step, () => string> = {
  address: m.booking_address,
  schedule: m.five_schedule,
  services: m.booking_services,
  contact: m.five_contact,
  payment: m.five_payment,
};
