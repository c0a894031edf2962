import { m } from "@hamper/messages";
import type { Step } from "./progress.ts";

export const stepLabels: Record<Step, () => string> = {
  address: m.address,
  schedule: m.five_schedule,
  services: m.services,
  contact: m.five_contact,
  payment: m.payment,
};
