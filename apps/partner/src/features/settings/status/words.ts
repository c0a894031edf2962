import { describeInstant } from "@hamper/domain/time/describe-time";
import { getLocale } from "@hamper/messages/runtime";

export function when(at: string): { when: string } {
  return { when: describeInstant(new Date(at), new Date()) };
}

export function names(list: string[]): { names: string } {
  return { names: new Intl.ListFormat(getLocale()).format(list) };
}

export function describeBytes(bytes: number): string {
  const [unit, size] = bytes < 2 ** 30 ? ["megabyte", 2 ** 20] : ["gigabyte", 2 ** 30];
  return new Intl.NumberFormat(getLocale(), {
    style: "unit",
    unit,
    maximumSignificantDigits: 3,
    numberingSystem: "latn",
  }).format(bytes / size);
}
