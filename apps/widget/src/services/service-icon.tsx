import "./service-icon.css";
import type { ServiceIcon as IconName } from "@hamper/domain/catalogue/service";
import type { ReactNode } from "react";
import { Drawing } from "../components/drawing.tsx";

export function ServiceIcon({ name }: { name: IconName }): ReactNode {
  return (
    <span className="service-icon">
      <Drawing name={name} />
    </span>
  );
}
