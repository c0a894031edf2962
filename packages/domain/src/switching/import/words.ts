import { m } from "@hamper/messages";
import { amountCell, choiceCell } from "../../importing/cells.ts";
import type { CellReader } from "../../importing/table.ts";
import type { ShopStage } from "../old-order.ts";

const each = (list: string): string[] => list.split(",").map((word) => word.trim());

export type PaidWord = "paid" | "unpaid" | "partly";

const paidWords: [PaidWord, string[]][] = [
  ["paid", each("paid, fully paid, paid in full, full, prepaid, settled, مدفوع, مدفوعة, تم الدفع, مسدد")],
  ["unpaid", each("unpaid, not paid, due, cod, pay later, on delivery, غير مدفوع, غير مدفوعة, لم يدفع, آجل")],
  ["partly", each("partial, partly paid, partially paid, part paid, deposit, advance, جزئي, مدفوع جزئيا")],
];

const paymentCell: CellReader<PaidWord> = choiceCell<PaidWord>(
  [...paidWords, ["paid", each("yes, y, true, ✓, ✔, نعم")], ["unpaid", each("no, n, false, pending, لا")]],
  m.switch_payment_unknown,
);

/** Accounting formats write nothing as a dash. */
const nothing = /^(aed)? ?(\p{Pd}|nil|none)$/iu;

export const moneyCell: CellReader<number> = (text, context) =>
  nothing.test(text) ? 0 : amountCell(text, context);

/** A Paid column holds amounts, or says only whether. */
export const paidCell: CellReader<number | PaidWord> = (text, context) => {
  if (nothing.test(text)) return "unpaid";
  return (/\p{N}/u.test(text) ? amountCell : paymentCell)(text, context);
};

/** In a column of nothing but ones and zeros, 1 is yes and not a dirham. */
export const paidFlagCell: CellReader<PaidWord> = (text) => (text === "1" ? "paid" : "unpaid");

export const balanceCell: CellReader<number> = (text, context) =>
  /^paid$/i.test(text) ? 0 : moneyCell(text, context);

export type Status = ShopStage | "delivered" | "cancelled" | PaidWord;

/** Some systems have one status, which says only whether an order is paid. */
export const statusCell: CellReader<Status> = choiceCell<Status>(
  [
    [
      "received",
      each(`received, new, open, pending, booked, dropped off, picked up, in shop, in store, checked in, tagged, sorting,
        not started, not ready, waiting, on hold, مستلم, تم الاستلام, جديد, قيد الانتظار, معلق`),
    ],
    [
      "cleaning",
      each(`cleaning, being cleaned, in cleaning, dry cleaning, in progress, in process, under process, processing, wip,
        washing, in wash, washed, drying, ironing, pressing, at plant, in plant, packing,
        قيد التنظيف, قيد الغسيل, قيد التنفيذ, جاري العمل, جاري التنظيف, غسيل, كوي, تنظيف`),
    ],
    [
      "ready",
      each(`ready, ready for pickup, ready for collection, ready to collect, ready for delivery, ready to deliver,
        awaiting collection, uncollected, not collected, undelivered, out for delivery, cleaned, done, finished, packed,
        racked, on rack, جاهز, جاهزة, جاهز للاستلام, جاهز للتسليم, جاهز للتوصيل`),
    ],
    [
      "delivered",
      each(
        "delivered, collected, completed, complete, closed, handed over, تم التسليم, تم التوصيل, مسلم, مكتمل",
      ),
    ],
    ["cancelled", each("cancelled, canceled, cancel, void, voided, deleted, refunded, ملغي, ملغى, ملغاة")],
    ...paidWords,
  ],
  m.switch_status_unknown,
);

export const collectsCell: CellReader<boolean> = choiceCell(
  [
    [true, each("collect, collection, pickup, self pickup, walk in, counter, shop, store, استلام, من المحل")],
    [false, each("deliver, delivery, home delivery, home, van, driver, توصيل")],
  ],
  m.switch_way_back_unknown,
);

export function isTotalsWord(text: string): boolean {
  return /^((grand|sub)[ -]?)?totals?\b|^(ال)?(مجموع|[إا]جمالي)/i.test(text);
}
