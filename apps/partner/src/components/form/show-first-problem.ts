import { dismissSuccesses } from "../toast.tsx";

/** In a long form, the banner or the field may be far above the button that was pressed. */
export function showFirstProblem(form: HTMLFormElement): void {
  if (form.querySelector(":scope > [role=alert]:first-child, [aria-invalid=true]")) dismissSuccesses();
  form.querySelector(":scope > [role=alert]:first-child")?.scrollIntoView({ block: "nearest" });
  form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
}
