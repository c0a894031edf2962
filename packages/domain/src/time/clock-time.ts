import { m } from "@hamper/messages";
import * as v from "valibot";

export const ClockTime = v.pipe(
  v.string(),
  v.regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, () => m.time_invalid()),
);
