import { formatPrice, toFils } from "@hamper/domain/money/fils";
import type { OrderSortKey } from "@hamper/domain/orders/order-query";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { nextStatuses } from "@hamper/domain/orders/transitions";
import { describeDay } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import {
  Amount,
  CallLink,
  CustomerCell,
  Instant,
  ReferenceCell,
  ServicesCell,
  SlotCell,
} from "../../components/orders/cells.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import type { StatusChange } from "../../components/orders/status-change/use-status-change.tsx";
import { StatusMenu } from "../../components/orders/status-menu.tsx";
import { TakeBackItem } from "../../components/orders/take-back-item.tsx";
import type { Column } from "../../components/table/column.ts";
import { TwoLines } from "../../components/table/two-lines.tsx";
import type { Job } from "./local-jobs.ts";

/** Without `changeStatus` the table is read-only. */
export function jobColumns(changeStatus?: StatusChange["start"]): Column<Job, OrderSortKey>[] {
  return [
    { header: m.jobs_reference(), sort: "reference", card: "title", cell: (job) => <Reference job={job} /> },
    {
      header: m.customer(),
      sort: "customer",
      className: "max-w-48",
      cell: (job) => <CustomerCell order={job} />,
    },
    {
      header: m.service(),
      sort: "service",
      fold: { under: "customer", turn: 2 },
      className: "min-w-32 max-w-56",
      cell: (job) => <ServicesCell services={job.services} />,
    },
    { header: m.leg_pickup(), sort: "pickup", cell: (job) => <SlotCell {...shownSlot(job, "pickup")} /> },
    {
      header: m.leg_delivery(),
      sort: "delivery",
      cell: (job) => <SlotCell {...shownSlot(job, "delivery")} />,
    },
    {
      header: m.jobs_received(),
      sort: "created",
      card: "hidden",
      fold: { under: "reference", turn: 1 },
      className: "text-muted",
      cell: (job) =>
        "source" in job && job.source === "carried_over"
          ? describeDay(job.pickup_date, new Date())
          : job.created_at && <Instant at={job.created_at} />,
    },
    {
      header: m.total(),
      sort: "total",
      fold: { under: "status", turn: 3 },
      align: "end",
      cell: (job) => <TwoLines first={<Amount aed={job.total_amount} />} second={priceNote(job)} />,
    },
    {
      header: m.jobs_status(),
      sort: "status",
      card: "corner",
      cell: (job) => <Status job={job} changeStatus={changeStatus} />,
    },
    {
      header: m.jobs_actions(),
      card: "corner",
      hideHeader: true,
      align: "end",
      className: "w-0",
      cell: (job) => <CallLink order={job} />,
    },
  ];
}

function Reference({ job }: { job: Job }): ReactNode {
  if ("local" in job) return <TwoLines first={<bdi>{job.ref_no}</bdi>} second={m.jobs_local()} />;
  return <ReferenceCell order={job} />;
}

function priceNote(job: Job): string {
  if ("local" in job || job.stage === "cancelled") return "";
  if (job.quote && !job.quote.accepted)
    return m.jobs_quoted({ amount: formatPrice(toFils(job.quote.amount)) });
  if (!job.total_is_estimate) return "";
  return job.source === "carried_over" && job.total_amount === 0 ? m.switch_no_bill() : m.jobs_estimate();
}

function Status({ job, changeStatus }: { job: Job; changeStatus?: StatusChange["start"] }): ReactNode {
  if ("local" in job || !changeStatus) {
    return <StatusBadge status={job.status} />;
  }
  const trigger = (
    <button
      type="button"
      title={m.change_status()}
      className="flex h-9 items-center rounded-full hover:brightness-95 md:h-6"
    >
      <StatusBadge status={job.status}>
        <ChevronDown className="-mx-0.5 size-3" />
      </StatusBadge>
    </button>
  );
  return (
    <StatusMenu
      trigger={trigger}
      statuses={nextStatuses(job.stage)}
      onChoose={(status) => changeStatus({ order: job, status })}
    >
      <TakeBackItem order={job} />
    </StatusMenu>
  );
}
