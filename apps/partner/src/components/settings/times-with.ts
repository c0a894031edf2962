import { clockText } from "@hamper/domain/time/clock";
import type { Option } from "../form/fields.tsx";

/** A list, since a time input cannot say 24:00. */
const halfHours = Array.from({ length: 49 }, (_, index) => clockText(index * 30));

/** The API may have set any minute. */
export function timesWith(chosen: string): Option[] {
  return [...new Set([...halfHours, chosen])].sort().map((value) => ({ value, label: value }));
}
