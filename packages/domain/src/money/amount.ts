import { m } from "@hamper/messages";
import * as v from "valibot";
import { formatPrice } from "./fils.ts";

const maxFils = 10_000_000;
const message = (): string => m.amount_invalid({ max: formatPrice(maxFils) });

export const Fils = v.pipe(
  v.number(),
  v.minValue(0, message),
  v.maxValue(maxFils, message),
  v.integer(() => m.amount_not_whole_fils()),
);
