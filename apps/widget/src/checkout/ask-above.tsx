import { problemsOf } from "@hamper/domain/input/parse-input";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { type FieldChecks, TextField } from "../components/text-field.tsx";
import { useDraft } from "../draft.ts";

/** The total is only an estimate, so the customer may name a bill that needs their approval. */
export function AskAboveField(checks: FieldChecks): ReactNode {
  return (
    <TextField
      name="askAbove"
      label={m.booking_ask_above()}
      prefix={m.currency()}
      inputMode="decimal"
      autoComplete="off"
      optional
      value={useDraft((draft) => draft.askAbove)}
      onChange={(askAbove) => useDraft.setState({ askAbove })}
      {...checks}
    />
  );
}

export function askAboveProblems(typed: string): Record<string, string> {
  const [problem] = typed.trim() ? Object.values(problemsOf(TypedAmount, typed)) : [];
  return problem ? { askAbove: problem } : {};
}

/** Null while the field is blank or cannot be read. */
export function askAboveFilsOf(typed: string): number | null {
  const read = v.safeParse(TypedAmount, typed);
  return read.success ? read.output : null;
}
