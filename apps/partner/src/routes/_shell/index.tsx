import { may } from "@hamper/domain/people/roles";
import { createFileRoute, redirect } from "@tanstack/react-router";

export const Route = createFileRoute("/_shell/")({
  beforeLoad: ({ context }) => {
    if (may(context.account.role, "own_stops")) throw redirect({ to: "/stops", replace: true });
    throw redirect({ to: "/bookings/all", search: true, replace: true });
  },
});
