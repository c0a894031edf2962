import { type RefObject, useEffect, useEffectEvent } from "react";

/** Stops the submission of a field's form while the field holds something that it would leave out. */
export function useHeldSubmit(
  field: RefObject<HTMLInputElement | null>,
  isHeld: boolean,
  onHeld: () => void,
): void {
  const held = useEffectEvent(onHeld);
  useEffect(() => {
    const form = field.current?.form;
    if (!isHeld || !form) return;
    const hold = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      field.current?.focus();
      held();
    };
    form.addEventListener("submit", hold);
    return () => form.removeEventListener("submit", hold);
  }, [field, isHeld]);
}
