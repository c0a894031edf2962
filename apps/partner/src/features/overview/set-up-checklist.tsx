import { type Checklist, setUpSteps } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";
import { Link, linkOptions } from "@tanstack/react-router";
import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { Card } from "./cards/card.tsx";

const steps = {
  contact: {
    title: m.checklist_contact,
    hint: m.checklist_contact_hint,
    permission: "settings",
    link: linkOptions({ to: "/settings/business" }),
  },
  prices: {
    title: m.checklist_prices,
    hint: m.checklist_prices_hint,
    permission: "settings",
    link: linkOptions({ to: "/settings/services" }),
  },
  hours: {
    title: m.checklist_hours,
    hint: m.checklist_hours_hint,
    permission: "settings",
    link: linkOptions({ to: "/settings/hours" }),
  },
  technician: {
    title: m.checklist_technician,
    hint: m.checklist_technician_hint,
    permission: "people",
    link: linkOptions({ to: "/users", search: { tab: "technicians" } }),
  },
  booking: { title: m.jobs_test_booking, hint: m.checklist_booking_hint, permission: "orders", link: null },
  delivery: {
    title: m.checklist_delivery,
    hint: m.checklist_delivery_hint,
    permission: "orders",
    link: linkOptions({ to: "/bookings/new" }),
  },
} as const;

const look = "flex items-center gap-3 rounded-sm p-2 -outline-offset-2 hover:bg-canvas";

/** The steps that this person can take. Each ticks itself once it is done. */
export function SetUpChecklist({ checklist }: { checklist: Checklist }): ReactNode {
  const { bookingUrl } = useAccount();
  const may = useMay();
  const own = setUpSteps.filter((id) => may(steps[id].permission));
  const done = own.filter((id) => checklist[id]).length;
  return (
    <Card title={m.checklist_title()} caption={m.done_of_total({ done, total: own.length })}>
      <ol className="-mx-2 grid gap-x-4 xl:grid-flow-col xl:auto-cols-fr xl:grid-rows-[repeat(3,auto)]">
        {own.map((id) => {
          const { title, hint, link } = steps[id];
          const step = <Step title={title()} hint={hint()} done={checklist[id]} />;
          return (
            <li key={id}>
              {link ? (
                <Link {...link} className={look}>
                  {step}
                </Link>
              ) : (
                <a href={bookingUrl} target="_blank" rel="noreferrer" className={look}>
                  {step}
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

function Step({ title, hint, done }: { title: string; hint: string; done: boolean }): ReactNode {
  return (
    <>
      {done ? (
        <CircleCheck role="img" aria-label={m.done()} className="size-5 text-success" />
      ) : (
        <Circle className="size-5 text-line-strong" />
      )}
      <span className="grid flex-1">
        <span className={done ? "text-muted" : "font-medium"}>{title}</span>
        <span className="text-muted text-xs">{hint}</span>
      </span>
      <ChevronRight className="text-muted rtl:rotate-180" />
    </>
  );
}
