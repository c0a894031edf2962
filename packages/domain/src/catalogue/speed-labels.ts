import { m } from "@hamper/messages";
import type { FastSpeed } from "./speed.ts";

export const speedLabels: Record<FastSpeed, typeof m.express> = { express: m.express, same_day: m.same_day };
