import type { ColumnLook } from "./features.ts";

/** The columns that share each place in a row once `turns` turns have folded, top first. */
export function foldColumns<Column>(
  columns: Column[],
  lookOf: (column: Column) => ColumnLook,
  turns: number,
): [Column, ...Column[]][] {
  const hostOf = (column: Column): Column | undefined => {
    const { fold } = lookOf(column);
    return fold && fold.turn <= turns
      ? columns.find((other) => lookOf(other).sort === fold.under)
      : undefined;
  };
  const stackOf = (top: Column): [Column, ...Column[]] => [
    top,
    ...columns.filter((column) => hostOf(column) === top).flatMap(stackOf),
  ];
  return columns.filter((column) => !hostOf(column)).map(stackOf);
}
