import { readPhone } from "@hamper/domain/customers/phone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statuses, statusesIn } from "@hamper/domain/orders/stages";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type LocalBooking, readLocalBookings } from "@hamper/ui/local-bookings";
import type { JobSearch } from "./job-search.ts";

/** A booking that never reached the server, in as much of an order's shape as it can fill. */
export type LocalJob = Pick<
  OrderView,
  | "id"
  | "ref_no"
  | "status"
  | `customer_${"first_name" | "last_name" | "phone"}`
  | `${"pickup" | "delivery"}_${"date" | "time" | "evening"}`
  | "total_amount"
> & { local: true; services: { name: string }[]; created_at: string | null };

export type Job = OrderView | LocalJob;

export function localJobs(partnerSlug: string, search: JobSearch): LocalJob[] {
  return readLocalBookings()
    .filter(({ partner }) => partner === "" || partner === partnerSlug)
    .map(toJob)
    .filter((job) => matches(job, search));
}

function toJob(booking: LocalBooking, index: number): LocalJob {
  const { contactDetails, pickupDetails, deliveryDetails } = booking;
  const firstAmount = /AED\s*([\d,]*\.?\d+)/i.exec(booking.totalPrice)?.[1] ?? "0";
  return {
    local: true,
    id: `local-${index}`,
    ref_no: booking.refNo,
    status: statuses.find((status) => status === booking.status) ?? "new",
    customer_first_name: booking.customerName || contactDetails.firstName || m.jobs_unknown_customer(),
    customer_last_name: "",
    customer_phone: readPhone(contactDetails.phoneNumber) ?? "",
    services: [{ name: booking.service }],
    pickup_date: pickupDetails.date,
    pickup_time: pickupDetails.time,
    pickup_evening: null,
    delivery_date: deliveryDetails.date || booking.deliveryOn,
    delivery_time: deliveryDetails.time,
    delivery_evening: null,
    total_amount: Number(firstAmount.replaceAll(",", "")),
    created_at: new Date(booking.receivedOn).toJSON(),
  };
}

function matches(job: LocalJob, { q = "", status, from, to, pickup, delivery, unpaid }: JobSearch): boolean {
  const words = [job.ref_no, job.customer_first_name, job.customer_phone, job.services[0]?.name].join(" ");
  const day = job.created_at && dubaiDate(new Date(job.created_at));
  return (
    !unpaid &&
    (!pickup || job.pickup_date === pickup) &&
    (!delivery || job.delivery_date === delivery) &&
    words.toLowerCase().includes(q.trim().toLowerCase()) &&
    (!status || statusesIn(status).includes(job.status)) &&
    (!day || ((from ?? day) <= day && day <= (to ?? day)))
  );
}
