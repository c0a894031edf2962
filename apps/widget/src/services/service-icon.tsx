import "./service-icon.css";
import type { ServiceIcon as IconName } from "@hamper/domain/catalogue/service";
import {
  BedDouble,
  createLucideIcon,
  type LucideIcon,
  Shirt,
  Sparkles,
  SportShoe,
  WashingMachine,
} from "lucide-react";
import type { ReactNode } from "react";

const Iron = createLucideIcon("iron", [
  ["path", { d: "M2 18a8 8 0 0 1 8-8h11l1 8z", key: "body" }],
  ["path", { d: "M9 5h8.5a3 3 0 0 1 3 2.6L21 10M12 14h.01M16 14h.01", key: "handle" }],
]);

const icons: Record<IconName, LucideIcon> = {
  washer: WashingMachine,
  shirt: Shirt,
  iron: Iron,
  bed: BedDouble,
  shoe: SportShoe,
  sparkles: Sparkles,
};

export function ServiceIcon({ name }: { name: IconName }): ReactNode {
  const Icon = icons[name];
  return (
    <span className="service-icon">
      <Icon />
    </span>
  );
}
