import type { KeyboardEvent } from "react";
import { followFocus } from "./follow-focus.ts";
import type { Mover } from "./use-move.ts";

/** For a stop in the hand: sideways along a route, and up or down to another driver's best place, or to no route. */
export function moveByKeys(mover: Mover, event: KeyboardEvent<HTMLElement>): void {
  if (!mover.move) return;
  const { shown, stop, place } = mover.move;
  const vans = shown.rows.flatMap(({ van }) => (van < 0 ? [] : van));
  const ownVan = shown.plan.routes.findIndex((route) => route.includes(stop));
  const van = place === undefined ? ownVan : (place?.van ?? -1);
  const position = place?.position ?? shown.plan.routes[ownVan]?.indexOf(stop) ?? 0;
  const row = van < 0 ? vans.length : vans.indexOf(van);
  const onward = event.currentTarget.matches(":dir(rtl)") ? -1 : 1;

  function toRow(next: number): void {
    const other = vans[next];
    if (other !== undefined) mover.aim(other);
    else if (next === vans.length) mover.aimOff();
  }

  const actions: Record<string, () => void> = {
    ArrowRight: () => van >= 0 && mover.aim(van, position + onward),
    ArrowLeft: () => van >= 0 && mover.aim(van, position - onward),
    ArrowUp: () => toRow(row - 1),
    ArrowDown: () => toRow(row + 1),
    Enter(): void {
      const { id } = event.currentTarget;
      mover.drop();
      followFocus(id);
    },
  };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]?.();
}
