import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { toast } from "sonner";

export function toastFailure(error: unknown): void {
  toast.error(errorText(error, m.kit_unreachable()));
}
