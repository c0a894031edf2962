import { m } from "@hamper/messages";
import { maxAddressLength } from "../../addresses/address.ts";
import type { Service } from "../../catalogue/service.ts";
import { OptionalEmail } from "../../customers/contact.ts";
import { dateCell, momentCell, phoneCell, textCell, timeCell, typedCell } from "../../importing/cells.ts";
import { headingKey } from "../../importing/columns.ts";
import { excerpt } from "../../importing/sheet.ts";
import type { CellReader, ImportRow } from "../../importing/table.ts";
import { maxCommentLength, maxNameLength } from "../../input/fields.ts";
import { parseInput } from "../../input/parse-input.ts";
import { Refusal } from "../../refusal.ts";
import { readWindow } from "../../scheduling/read-window.ts";
import { windowText } from "../../scheduling/slot.ts";
import { maxTicketLength, OldOrder, type Particulars, shopStages } from "../old-order.ts";
import { columnLabel, type OrderColumn } from "./columns.ts";
import { type MoneyColumns, readMoney } from "./read-money.ts";
import { rowWith, type Ticket } from "./tickets.ts";
import { collectsCell, type Status, statusCell } from "./words.ts";

const words = textCell(maxCommentLength);
const name = textCell(maxNameLength);

/** The order that a ticket's rows describe. */
export function readTicket(ticket: Ticket, money: MoneyColumns, catalogue: Service[]): OldOrder {
  const read = <Value>(key: OrderColumn, reader: CellReader<Value>): Value | undefined =>
    rowWith(ticket, key).read(key, reader);
  const statuses = statusesOf(ticket);
  const stage = stageOf(statuses);
  const phoneNumber = rowWith(ticket, "phone").need("phone", phoneCell);
  if (ticket.some((row) => (row.read("phone", phoneCell) ?? phoneNumber) !== phoneNumber))
    throw new Refusal("invalid", m.switch_rows_disagree({ column: columnLabel("phone") }));

  const area = read("area", name);
  const street = read("address", textCell(maxAddressLength));
  const promised = read("promised", momentCell);
  const paidWord = statuses.find((word) => word === "paid" || word === "unpaid" || word === "partly");
  return parseInput(OldOrder, {
    customerDetails: {
      firstName: rowWith(ticket, "name").need("name", name),
      lastName: read("lastName", name),
      phoneNumber,
      email: read("email", typedCell(OptionalEmail)),
      comments: joined(
        ticket.map((row) => row.read("notes", words)),
        true,
      ),
    },
    address: street ? { street, area } : null,
    ticket: read("ticket", ticketCell),
    receivedDate: read("received", dateCell),
    promisedDate: promised?.date,
    // A date that was saved with no time of its own shows midnight.
    promisedTime: read("time", windowCell) ?? (promised?.minute ? hourFrom(promised.minute) : undefined),
    stage,
    collects: read("collects", collectsCell),
    ...workOf(ticket, catalogue),
    ...readMoney(ticket, money, paidWord),
  });
}

/** The reason for skipping an order of which nothing is in the shop. */
export function whyGone(ticket: Ticket): string | undefined {
  const statuses = statusesOf(ticket);
  if (shopStages.some((stage) => statuses.includes(stage))) return undefined;
  if (statuses.includes("delivered")) return m.switch_skipped_delivered();
  return statuses.includes("cancelled") ? m.switch_skipped_cancelled() : undefined;
}

function statusesOf(ticket: Ticket): Status[] {
  return ticket.flatMap((row) => row.read("status", statusCell) ?? []);
}

/** An order is as far on as the last of its garments. */
function stageOf(statuses: Status[]): Particulars["stage"] {
  const stage = shopStages.find((one) => statuses.includes(one));
  if (stage && statuses.includes("cancelled"))
    throw new Refusal("invalid", m.switch_rows_disagree({ column: columnLabel("status") }));
  return stage;
}

/** A service that the laundry lists is that service. Everything else is kept as words. */
function workOf(ticket: Ticket, catalogue: Service[]): Pick<Particulars, "serviceIds" | "description"> {
  const listed = (row: ImportRow): Service | undefined =>
    catalogue.find(
      ({ name, nameAr, hidden }) =>
        !hidden &&
        row.text("service") &&
        [name, nameAr].map(headingKey).includes(headingKey(row.text("service"))),
    );
  const describe = (row: ImportRow): string | undefined => {
    const [items, service] = [row.read("items", words), row.read("service", words)];
    const quantity = row.read("quantity", words)?.replace(/[.,]0{1,2}$/, "");
    const what = items ?? (listed(row) && !quantity ? undefined : service);
    const counted =
      quantity && !/\p{N}/u.test(what ?? "") ? `${quantity} × ${what ?? m.switch_pieces()}` : what;
    return items && service && !listed(row) ? `${counted} (${service})` : counted;
  };
  const serviceIds = [...new Set(ticket.flatMap((row) => listed(row)?.id ?? []))];
  return {
    serviceIds,
    description: joined(ticket.map(describe)) || (serviceIds[0] ? "" : m.switch_laundry()),
  };
}

function joined(parts: (string | undefined)[], once = false): string {
  return excerpt((once ? [...new Set(parts)] : parts).filter(Boolean).join(", "), maxCommentLength - 1);
}

/** A column of tickets may have been formatted as amounts: "4,417.00". */
const ticketCell: CellReader<string> = (text, context) => {
  const [, figures] = /^(\d+|[1-9]\d{0,2}(?:[,. ]\d{3})+)(?:[.,]00?)?$/.exec(text) ?? [];
  return textCell(maxTicketLength)(figures?.replace(/\D/g, "") ?? text, context);
};

const windowCell: CellReader<string> = (text, context) => {
  const window = readWindow(text);
  return window ? windowText(window) : hourFrom(timeCell(text, context));
};

function hourFrom(startMinute: number): string {
  return windowText({ startMinute, endMinute: Math.min(startMinute + 60, 24 * 60) });
}
