import { isCovered, type Quote } from "@hamper/domain/pricing/quote";
import { sumOf } from "@hamper/domain/sum-of";
import { isMeasured } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import type { Fields } from "../../../form/binding.ts";
import { hasKeyboard } from "../../../tiles/keys.ts";
import { withChange } from "./counting.ts";
import { ItemRow } from "./item-row.tsx";
import { measureOf, quantityOf, type Row } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

/** The line that was last picked for, and the field of it that is still to be filled in. */
export type Picked = { place: number; asks?: "measure" | "name" | "price" };

type Props = {
  form: Fields<Sheet>;
  rows: Row[];
  quote: Quote | null;
  picked: Picked | undefined;
  searchRef: RefObject<HTMLInputElement | null>;
};

export function CountedLines({ form, rows, quote, picked, searchRef }: Props): ReactNode {
  const lines = useRef<HTMLFieldSetElement>(null);
  const control = (place: number, name: string): HTMLElement | null | undefined =>
    lines.current?.querySelector(`[name="rows.${place}.${name}"]`);

  const shown = useRef(picked);
  useLayoutEffect(() => {
    const line = picked && lines.current?.children[picked.place];
    if (!line || shown.current === picked) return;
    shown.current = picked;
    if (picked.asks) control(picked.place, picked.asks)?.focus();
    // Beneath the tiles, showing the line would scroll them from under the finger.
    if (matchMedia("(min-width: 48rem)").matches) line.scrollIntoView({ block: "nearest" });
  });

  /** Up and down go from count to count, as in a spreadsheet. Enter goes to what the line lacks, or back to the search. */
  function move(event: KeyboardEvent): void {
    const [, place, name] = event.target instanceof HTMLInputElement ? event.target.name.split(".") : [];
    const row = rows[Number(place)];
    const step = name === "measure" && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!row || !(step || event.key === "Enter")) return;
    event.preventDefault();
    const lacking = !row.rate && (["name", "price", "measure"] as const).find((part) => !row[part]);
    if (step) control(Number(place) + step, name)?.focus();
    else if (lacking) control(Number(place), lacking)?.focus();
    else searchRef.current?.focus();
  }

  function replace(place: number, ...others: Row[]): void {
    // Another button takes this one's place.
    ignoreSecondClick();
    form.set("rows", rows.toSpliced(place, 1, ...others));
    if (hasKeyboard()) searchRef.current?.focus({ preventScroll: true });
  }

  if (rows.length === 0) return <p className="py-6 text-center text-muted">{m.itemise_nothing_yet()}</p>;
  const pieces = sumOf(rows, (row) => (isMeasured(measureOf(row)) ? 0 : quantityOf(row)));
  return (
    <>
      <fieldset ref={lines} aria-label={m.itemise_items()} className="min-w-0 divide-y" onKeyDown={move}>
        {rows.map((row, place) => (
          <ItemRow
            key={place}
            row={row}
            field={form.within(`rows.${place}`).field}
            covered={isCovered(quote, row.rate ?? { id: "" })}
            onStep={(change) => form.set("rows", withChange(rows, place, change))}
            onRemove={() => replace(place)}
            onReplace={(other) => replace(place, other)}
          />
        ))}
      </fieldset>
      {pieces > 0 && (
        <p className="border-t pt-2 font-medium tabular-nums">{m.itemise_pieces({ count: pieces })}</p>
      )}
    </>
  );
}
