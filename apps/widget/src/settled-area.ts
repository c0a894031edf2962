import { maxNameLength } from "@hamper/domain/input/fields";
import { create } from "zustand";
import { changeAddress, useDraft } from "./draft.ts";

/** While an area is being typed, the one that it replaces. */
const useTyping = create<{ over?: string }>(() => ({}));

/** Days and prices follow this, so that "Al Barsha" on the way to "Al Barsha South" changes nothing. */
export function useSettledArea(): string {
  const area = useDraft((draft) => draft.address.area);
  return useTyping(({ over }) => over) ?? area;
}

export function typeArea(area: string): void {
  useTyping.setState(({ over = useDraft.getState().address.area }) => ({ over }));
  changeAddress({ area });
}

export function settleArea(): void {
  useTyping.setState({ over: undefined });
}

/** The part of a question that says where the customer is. */
export function areaQuery(): { area?: string } {
  const area = useTyping.getState().over ?? useDraft.getState().address.area;
  return area.trim() ? { area: area.slice(0, maxNameLength) } : {};
}
