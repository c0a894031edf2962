import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";

type Props = { tone: "info" | "warning" | "danger"; children: ReactNode };

export function Notice({ tone, children }: Props): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "info" ? "status" : "alert"}>
      {tone === "info" ? <Info /> : <CircleAlert />}
      <div>{children}</div>
    </div>
  );
}
