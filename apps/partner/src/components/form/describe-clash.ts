import { isRecord } from "@hamper/domain/merging/same";
import { formatAed } from "@hamper/domain/money/fils";
import type { FieldClash } from "@hamper/domain/refusal";
import { describeHours } from "@hamper/domain/scheduling/describe-hours";
import type { Hours } from "@hamper/domain/scheduling/hours";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The values that several controls make up. */
const groupLabels: Record<string, () => string> = {
  pickupDetails: m.leg_pickup,
  deliveryDetails: m.leg_delivery,
  location: m.field_pin,
  shop: m.field_pin,
  specialHours: m.settings_special_hours,
  pickup: m.hours_own_pickup,
  delivery: m.hours_own_delivery,
  byWeight: m.clash_by_weight,
};

/** A clash in the form's own words: the label that its field has on the screen, and each value as it would show. */
export function describeClash(
  form: HTMLFormElement,
  { field, mine, theirs }: FieldClash,
): Record<"label" | "mine" | "theirs", string> {
  const controls = [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")];
  const own = controls.find(({ name }) => name === field);
  const describe = (value: unknown): string => {
    const options = own instanceof HTMLSelectElement ? [...own.options] : [];
    const radio = controls.find(
      (control) => control.type === "radio" && control.name === field && control.value === (value ?? ""),
    );
    const said =
      options.find((option) => option.value === value)?.text ??
      radio?.labels?.[0]?.textContent ??
      describeValue(field, value);
    if (said) return said;
    if (field.startsWith("openingHours")) return m.unavailable_closed();
    return isRecord(mine ?? theirs) ? m.clash_removed() : m.field_nothing();
  };
  const label = groupLabels[field.split(".").at(-1) ?? ""]?.() ?? labelOf(own, mine ?? theirs);
  return { label: label || m.clash_line(), mine: describe(mine), theirs: describe(theirs) };
}

/** A row that one of the two removed has no one control, and goes by its name. */
function labelOf(control: Control | undefined, value: unknown): string {
  if (!control) return isRecord(value) ? String((isRecord(value.rate) ? value.rate : value).name ?? "") : "";
  const group = control.closest("fieldset");
  const groupName = group?.ariaLabel ?? group?.querySelector("legend")?.textContent;
  if (control.type === "radio" && groupName) return groupName;
  return [groupName, !isRecord(value) && control.labels?.[0]?.textContent].filter(Boolean).join(" · ");
}

function describeValue(name: string, value: unknown): string {
  if (typeof value === "number") return name.endsWith("Fils") ? formatAed(value) : String(value);
  if (typeof value === "string") {
    if (name === "time" && value) return describeWindow(value);
    return isRealDate(value) ? describeDate(value) : value;
  }
  if (Array.isArray(value)) return value.map((row) => describeValue(name, row)).join("\n");
  if (!isRecord(value)) return "";
  if ("opens" in value) return describeHours(value as Hours);
  return Object.entries(value)
    .filter(([key]) => !/^(id|rate|.*Id)$/.test(key))
    .map(([key, part]) => describeValue(key, part))
    .filter(Boolean)
    .join(" · ");
}
