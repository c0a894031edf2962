import type { Direction } from "@hamper/domain/input/sort";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";

type Props = {
  /** Missing unless the rows are sorted by this column. */
  direction: Direction | undefined;
  align?: "end";
  className?: string;
  onPress: () => void;
  children: string;
};

const looks = {
  asc: { ariaSort: "ascending", icon: ArrowUp },
  desc: { ariaSort: "descending", icon: ArrowDown },
  none: { ariaSort: undefined, icon: ChevronsUpDown },
} as const;

/** The arrow stands on the side away from the column's edge, so that the words line up with its cells. */
export function SortHeading({ direction, align, className, onPress, children }: Props): ReactNode {
  const { ariaSort, icon: Icon } = looks[direction ?? "none"];
  return (
    <th scope="col" aria-sort={ariaSort} className={className}>
      <button
        type="button"
        onClick={onPress}
        className={classes(
          "group inline-flex min-h-8 items-center gap-0.5 rounded-sm align-middle [text-align:inherit] hover:text-ink",
          align === "end" && "flex-row-reverse",
          direction && "text-ink",
        )}
      >
        {children}
        <Icon className={classes("size-3", !direction && "opacity-40 group-hover:opacity-100")} />
      </button>
    </th>
  );
}
