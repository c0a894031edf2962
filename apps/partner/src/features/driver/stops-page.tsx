import { m } from "@hamper/messages";
import type { ReactNode } from "react";

export function StopsPage(): ReactNode {
  return <h1 className="p-4 font-semibold text-xl">{m.stops_title()}</h1>;
}
