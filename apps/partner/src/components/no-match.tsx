import { m } from "@hamper/messages";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { EmptyState } from "./states.tsx";

export function NoMatch({
  title = m.care_no_match(),
  onClear,
}: {
  title?: string;
  onClear: () => void;
}): ReactNode {
  return (
    <EmptyState icon={SearchX} title={title}>
      <Button onClick={onClear}>{m.jobs_clear_filters()}</Button>
    </EmptyState>
  );
}
