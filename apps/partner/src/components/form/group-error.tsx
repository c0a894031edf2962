import type { ReactNode } from "react";

/** What is wrong with a group of choices, beneath it. */
export function GroupError({ error }: { error?: string }): ReactNode {
  if (!error) return null;
  return (
    <p role="alert" className="text-danger text-xs">
      {error}
    </p>
  );
}
