import * as v from "valibot";
import type { FieldClash, RefusalCode } from "./refusal.ts";

export type Success<Data> = { success: true; data: Data };
export type Page<Item> = Success<Item[]> & { nextCursor: string | null };
export type Failure = {
  success: false;
  error: string;
  code: RefusalCode;
  field?: string;
  clashes?: FieldClash[];
};

export function success<Data>(data: Data): Success<Data> {
  return { success: true, data };
}

export function successSchema<Data>(
  data: v.GenericSchema<unknown, Data>,
): v.GenericSchema<unknown, Success<Data>> {
  return v.object({ success: v.literal(true), data });
}

export function pageSchema<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Page<Item>> {
  return v.object({ success: v.literal(true), data: v.array(item), nextCursor: v.nullable(v.string()) });
}
