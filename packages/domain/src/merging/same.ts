export type Parts = Record<string, unknown>;

/** Whether two JSON values say the same. Absent, null and empty text all say nothing, and keys have no order. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((row, index) => isSame(row, other[index]));
  if (isRecord(one) && isRecord(other))
    return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
  return Object.is(one ?? "", other ?? "");
}

export function isRecord(value: unknown): value is Parts {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
