import type { Scope } from "@hamper/domain/planner/scope";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";

const labels = {
  all: m.planner_button_all,
  pickups: m.planner_button_pickups,
  deliveries: m.planner_button_deliveries,
};

/** Opens the route planner on a screen's stops, and on its day if one is chosen. */
export function PlannerButton({ scope, date }: { scope: Scope; date?: string }): ReactNode {
  return (
    <Button asChild icon={Route}>
      <Link to="/bookings/routes" search={{ scope, date }}>
        {labels[scope]()}
      </Link>
    </Button>
  );
}
