import type { Side } from "@hamper/domain/merging/merge";
import type { FieldClash } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { tones } from "../badge.tsx";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { describeClash } from "./describe-clash.ts";

export type DescribeClash = (clash: FieldClash) => Record<"label" | "mine" | "theirs", string>;

export type Clashing = {
  element: RefObject<HTMLFormElement | null>;
  clashes: FieldClash[];
  keep: (fields: string[], side: Side) => void;
  /** For a form whose values have no controls to be named by. */
  describe?: DescribeClash;
  /** The last save was refused because of a clash. */
  clashed: boolean;
  submit: () => void;
};

const sides = [
  { side: "mine", whose: m.clash_mine, choose: m.clash_keep_mine, chooseAll: m.clash_keep_all_mine },
  { side: "theirs", whose: m.clash_theirs, choose: m.clash_keep_theirs, chooseAll: m.clash_keep_all_theirs },
] as const;

/** More than this many can be settled at one press. */
const fewClashes = 3;

/** Both values of each field that clashes. Where they held up a save, settling the last one saves. */
export function ClashNotice({ element, clashes, keep, describe, clashed, submit }: Clashing): ReactNode {
  // The fields, whose labels are read, are not there until after the first render.
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    setForm(element.current);
    setSettled(false);
    if (isSettled) submit();
  });

  function choose(settled: FieldClash[], side: Side): void {
    keep(
      settled.map(({ field }) => field),
      side,
    );
    setSettled(clashed && clashes.length === settled.length);
    form?.querySelector<HTMLElement>("[type=submit]")?.focus({ preventScroll: true });
  }

  if (clashes.length === 0 || !form) return null;
  return (
    <div
      role="alert"
      className={classes("grid max-h-[70dvh] gap-3 overflow-y-auto rounded-sm p-3", tones.warning.soft)}
    >
      <p className="flex items-center gap-2.5">
        <TriangleAlert />
        {clashed ? m.clash_refused() : m.clash_noticed()}
      </p>
      {clashes.length > fewClashes && (
        <div className="flex flex-wrap gap-2">
          {sides.map(({ side, chooseAll }) => (
            <Button key={side} size="sm" onClick={() => choose(clashes, side)}>
              {chooseAll({ count: clashes.length })}
            </Button>
          ))}
        </div>
      )}
      {clashes.map((clash) => {
        const words = describe?.(clash) ?? describeClash(form, clash);
        return (
          <fieldset key={clash.field} className="grid min-w-0 gap-2 sm:grid-cols-2">
            <legend className="mb-1.5 font-semibold">{words.label}</legend>
            {sides.map(({ side, whose, choose: label }) => (
              <div
                key={side}
                className="flex flex-wrap items-end gap-2 rounded-sm border bg-surface p-2.5 text-ink"
              >
                <p className="wrap-anywhere min-w-0 grow self-start whitespace-pre-line sm:basis-full">
                  <span className="block text-muted text-xs">{whose()}</span>
                  <bdi>{words[side]}</bdi>
                </p>
                <Button size="sm" onClick={() => choose([clash], side)}>
                  {label()}
                </Button>
              </div>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}
