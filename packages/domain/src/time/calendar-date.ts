import { m } from "@hamper/messages";
import * as v from "valibot";
import { isRealDate } from "./dubai-time.ts";

export const CalendarDate = v.pipe(
  v.string(),
  v.check(isRealDate, () => m.date_invalid()),
);
