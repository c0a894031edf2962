import type { Direction } from "@hamper/domain/input/sort";
import { ArrowDown, ArrowUp, ArrowUpDown, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";

type Props = {
  /** Missing unless the rows are sorted by this column. */
  direction: Direction | undefined;
  align?: "end";
  onPress: () => void;
  children: string;
};

export function sortIcon(direction: Direction | undefined): LucideIcon {
  return direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ArrowUpDown;
}

/** For the cell that holds the heading. */
export function ariaSort(direction: Direction | undefined): "ascending" | "descending" | undefined {
  return direction && (direction === "asc" ? "ascending" : "descending");
}

/** The arrow stands on the side away from the column's edge, so that the words line up with its cells. */
export function SortHeading({ direction, align, onPress, children }: Props): ReactNode {
  const Icon = sortIcon(direction);
  return (
    <button
      type="button"
      onClick={onPress}
      className={classes(
        "group inline-flex min-h-6 align-top items-center gap-1 rounded-sm [text-align:inherit] hover:text-ink",
        align === "end" && "flex-row-reverse",
        direction && "text-ink",
      )}
    >
      {children}
      <Icon className={classes("size-3", !direction && "opacity-40 group-hover:opacity-100")} />
    </button>
  );
}
