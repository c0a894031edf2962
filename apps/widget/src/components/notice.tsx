import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

type Props = { tone: "info" | "warning" | "danger"; children: ReactNode };

export function Notice({ tone, children }: Props): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "info" ? "status" : "alert"}>
      <Icon name={tone === "info" ? "info" : "alert"} />
      <div>{children}</div>
    </div>
  );
}
