export type FileProblem =
  | "empty"
  | "too_large"
  | "too_many_rows"
  | "too_many_columns"
  | "too_slow"
  | "not_text"
  | "stray_quote"
  | "no_such_sheet"
  | "no_such_line"
  | "old_or_locked"
  | "other_spreadsheet"
  | "pdf"
  | "damaged";

/** Why a whole file cannot be read. It has no words yet, so that the reading thread need not load any. */
export class UnreadableFile extends Error {
  constructor(
    readonly problem: FileProblem,
    readonly line?: number,
  ) {
    super(problem);
  }
}
