import { m } from "@hamper/messages";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { EmptyState } from "./states.tsx";

export function NoMatch({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <EmptyState icon={SearchX} title={m.care_no_match()}>
      <Button onClick={onClear}>{m.jobs_clear_filters()}</Button>
    </EmptyState>
  );
}
