import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../menu.tsx";
import { sortIcon } from "./sort-heading.tsx";
import type { Sorting } from "./use-sorting.ts";

const labels = { asc: m.kit_sorted_up, desc: m.kit_sorted_down };

/** Stands in for the headings, which cards lack. Choosing the sorted column again turns it round. */
export function SortChoice({ sorting: { sorted, choices, sortBy } }: { sorting: Sorting }): ReactNode {
  const name = choices.find(({ key }) => key === sorted?.key)?.label;
  const trigger = (
    <Button
      variant="ghost"
      size="sm"
      className="ms-auto"
      icon={sortIcon(sorted?.direction)}
      aria-label={sorted && name && labels[sorted.direction]({ name })}
    >
      {name ?? m.kit_sort()}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {choices.map(({ key, label }) => {
        const direction = sorted?.key === key ? sorted.direction : undefined;
        return (
          <MenuItem
            key={key}
            icon={sortIcon(direction)}
            onSelect={() => sortBy({ key, direction: direction === "asc" ? "desc" : "asc" })}
          >
            {label}
          </MenuItem>
        );
      })}
      <MenuSeparator />
      <MenuItem disabled={!sorted} onSelect={() => sortBy(undefined)}>
        {m.kit_sort_usual()}
      </MenuItem>
    </Menu>
  );
}
