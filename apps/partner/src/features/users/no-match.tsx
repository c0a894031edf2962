import { m } from "@hamper/messages";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { EmptyState } from "../../components/states.tsx";
import { useUsersSearch } from "./users-search.ts";

export function NoMatch(): ReactNode {
  const [, change] = useUsersSearch();
  return (
    <EmptyState icon={SearchX} title={m.users_no_match()}>
      <Button onClick={() => change({ q: undefined })}>{m.users_clear_search()}</Button>
    </EmptyState>
  );
}
