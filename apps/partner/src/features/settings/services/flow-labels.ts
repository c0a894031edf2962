import type { Flow } from "@hamper/domain/catalogue/flow";
import { m } from "@hamper/messages";

export const flowLabels: Record<Flow, () => string> = {
  "seven-step": m.settings_flow_seven,
  "five-step": m.settings_flow_five,
};
