import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { toast } from "sonner";

/** The server's own words, or that it could not be reached. */
export function describeFailure(error: unknown): string {
  return errorText(error, m.kit_unreachable());
}

export function toastFailure(error: unknown): void {
  toast.error(describeFailure(error));
}
