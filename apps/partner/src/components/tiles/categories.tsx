import { m } from "@hamper/messages";
import type { ReactNode } from "react";

type Props = { categories: string[]; value: string; onChange: (category: string) => void };

/** Narrows a service's tiles, if it has more than one category. Blank is all of them. */
export function Categories({ categories, value, onChange }: Props): ReactNode {
  if (categories.length < 2) return null;
  return (
    <fieldset aria-label={m.tiles_categories()} className="flex min-w-0 shrink-0 gap-1.5 overflow-x-auto">
      {["", ...categories].map((category) => (
        <button
          key={category}
          type="button"
          aria-pressed={category === value}
          className="h-11 shrink-0 rounded-full border px-3.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-pressed:border-transparent aria-pressed:bg-sunken aria-pressed:text-ink pointer-fine:h-8"
          onClick={() => onChange(category)}
        >
          {category || m.tiles_all()}
        </button>
      ))}
    </fieldset>
  );
}
