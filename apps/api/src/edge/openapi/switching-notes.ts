import { DocumentSeries, NumberingRequest } from "@hamper/domain/invoices/numbering";
import { OrderView } from "@hamper/domain/orders/order-view";
import { Particulars } from "@hamper/domain/switching/old-order";
import { OrderImportAnswer, UndoneImport } from "@hamper/domain/switching/order-imports";
import { about } from "./note.ts";

export const switchingNotes = [
  about(Particulars, {
    ticket: "The old system's number for it. No two orders may share one.",
    receivedDate: "The day on which the shop received it. By default today.",
    promisedDate: "It may have passed. By default the turnaround from receivedDate.",
    promisedTime: "A window such as 17:00-19:00, or a start time. Without one, any time of that day.",
    collects: "The customer collects it at the shop. By default true if there is no address.",
    serviceIds: "Ids from GET /api/services. Give these, a description, or both.",
    description: 'Free words, such as "5 shirts, 2 kanduras".',
    totalFils: "The old system's total, to which nothing is added. Without one, it is itemised later.",
    paidFils: "What was paid in the old system. It gets no document and is in no cash-up.",
  }),
  about(OrderView, { ticket: "Its number in the old system, if source is carried_over." }),
  about(OrderImportAnswer, { importId: "For undoing the import. Null if nothing was added." }),
  about(UndoneImport, { kept: "The references of the orders that have since been moved or paid for." }),
  about(NumberingRequest, {
    lastSerials: "The last serial that the old system issued, for any of the kinds.",
  }),
  about(DocumentSeries, { firstNumber: "The first that was issued here, after which the series is fixed." }),
].flat();
