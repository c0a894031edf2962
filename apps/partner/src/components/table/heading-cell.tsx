import type { ReactNode } from "react";
import type { ColumnLook } from "./features.ts";
import { ariaSort, SortHeading } from "./sort-heading.tsx";
import { type Sorting, sortAfterPress } from "./use-sorting.ts";

type Heading = ColumnLook & { header: string };
type Props = { stack: [Heading, ...Heading[]]; sorting: Sorting; className: string };

/** The heading of a column, over those of any that are folded under it. */
export function HeadingCell({ stack, sorting: { sorted, sortBy }, className }: Props): ReactNode {
  const isSorted = stack.some(({ sort }) => sort === sorted?.key);
  return (
    <th scope="col" aria-sort={ariaSort(isSorted ? sorted?.direction : undefined)} className={className}>
      {stack.map(({ header, sort, hideHeader }) => (
        <div key={header} className={hideHeader ? "sr-only" : "min-h-6 content-center"}>
          {sort ? (
            <SortHeading
              direction={sorted?.key === sort ? sorted.direction : undefined}
              align={stack[0].align}
              onPress={() => sortBy(sortAfterPress(sort, sorted))}
            >
              {header}
            </SortHeading>
          ) : (
            header
          )}
        </div>
      ))}
    </th>
  );
}
