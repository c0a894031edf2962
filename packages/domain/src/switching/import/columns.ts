import { m } from "@hamper/messages";
import { type ImportColumns, numbered, phoneHeadings, withVat } from "../../importing/columns.ts";

const each = (list: string): string[] => list.split(",").map((heading) => heading.trim());
const dated = (list: string): string[] =>
  each(list).flatMap((word) => [
    `${word} date`,
    `date ${word}`,
    `${word} on`,
    `${word} at`,
    `${word} date time`,
  ]);

/** A plain "No" or "#" is not among the ticket's: it numbers the rows, and changes when they are sorted. */
const headings = {
  ticket: [
    ...numbered(...each("ticket, order, invoice, inv, receipt, docket, slip, job, tag, ref, reference")),
    ...each("bill no, bill number, ticket id, order id, order ref, old ticket"),
    ...each("رقم التذكرة, رقم الطلب, رقم الفاتورة, رقم الإيصال, التذكرة, الفاتورة, الطلب"),
  ],
  name: each(`first name, customer name, customer, client name, client, full name, name, cust name,
    الاسم الأول, اسم العميل, العميل, اسم الزبون, الزبون, الاسم`),
  lastName: each("last name, surname, family name, اسم العائلة"),
  phone: [...phoneHeadings, ...numbered("customer phone", "customer mobile"), "contact"],
  email: each("email, email address, customer email, البريد الإلكتروني"),
  address: each("delivery address, address, customer address, street, building, العنوان"),
  area: each("area, district, community, location, المنطقة"),
  received: [
    ...dated("received, order, drop off, dropped off, booking, created, invoice, bill, ticket"),
    ...each("received, date in, in date, drop off, dropped off, created, placed, date"),
    ...each("تاريخ الاستلام, تاريخ الطلب, تاريخ الفاتورة, التاريخ"),
  ],
  promised: [
    ...dated("promised, promise, due, delivery, ready, collection, expected, return"),
    ...each("promised, promised for, promised by, due, due by, ready by, deliver by, date out, out date"),
    ...each("تاريخ التسليم, موعد التسليم, تاريخ التوصيل, تاريخ الاستحقاق"),
  ],
  time: each("promised time, due time, delivery time, delivery slot, time slot, ready time, وقت التسليم"),
  status: each("order status, job status, status, stage, state, حالة الطلب, الحالة"),
  collects: each("delivery type, delivery method, delivery mode, handover, طريقة التسليم"),
  items:
    each(`items, item, item name, garments, garment, description, item description, details, order details,
    particulars, articles, product, clothes, summary, الأصناف, الصنف, القطع, الوصف, البيان, التفاصيل`),
  service: each("service, services, service type, service name, الخدمة, الخدمات, نوع الخدمة"),
  quantity: each("quantity, qty, pcs, pieces, no of pieces, no of items, count, الكمية, العدد, عدد القطع"),
  total: [
    ...withVat("total", "amount"),
    ...each(`grand total, net total, net payable, payable, order total, invoice total, bill total, final amount,
      total amount, total, total aed, bill amount, invoice amount, order amount, net amount, net amt, net,
      gross, gross amount, gross total, total price, bill,
      الإجمالي, المجموع, المبلغ الإجمالي, الصافي, قيمة الفاتورة`),
  ],
  vat: each("vat, vat amount, vat amt, vat 5%, total vat, tax, tax amount, الضريبة, ضريبة القيمة المضافة"),
  lineTotal: each("line total, line amount, item total, item amount"),
  unitPrice: each("unit price, rate, price each, سعر الوحدة, سعر القطعة"),
  amount: each("amount, amount aed, amt, value, المبلغ, القيمة"),
  price: each("price, price aed, السعر"),
  paid: each(`amount paid, paid amount, paid amt, total paid, paid, advance, advance paid, deposit, prepaid,
    amount received, received amount, المدفوع, المبلغ المدفوع, مدفوع, العربون, الدفعة المقدمة`),
  balance: each(`balance due, balance, balance amount, bal, amount due, due amount, outstanding, owed, owing,
    remaining, to pay, pending amount, المتبقي, الباقي, الرصيد, المبلغ المتبقي`),
  payment: each("payment status, paid status, payment, is paid, paid/unpaid, حالة الدفع, الدفع"),
  notes: each("notes, note, remarks, remark, comments, comment, instructions, ملاحظات, الملاحظات"),
};

export type OrderColumn = keyof typeof headings;

const labels: Record<OrderColumn, () => string> = {
  ticket: m.switch_ticket,
  name: m.import_column_name,
  lastName: m.import_column_last_name,
  phone: m.import_column_phone,
  email: m.email,
  address: m.address,
  area: m.booking_area,
  received: m.switch_received,
  promised: m.switch_promised,
  time: m.switch_column_time,
  status: m.import_column_status,
  collects: m.switch_way_back,
  items: m.switch_description,
  service: m.service,
  quantity: m.switch_column_quantity,
  total: m.switch_column_total,
  vat: m.reports_vat,
  lineTotal: m.switch_column_line_total,
  unitPrice: m.switch_column_unit_price,
  amount: m.switch_column_amount,
  price: m.history_price,
  paid: m.switch_column_paid,
  balance: m.balance_due,
  payment: m.switch_column_payment,
  notes: m.comments,
};

const moneyKeys: OrderColumn[] = ["total", "lineTotal", "unitPrice", "amount", "price", "balance"];

export function columnLabel(key: OrderColumn): string {
  return labels[key]();
}

export function orderColumns(): ImportColumns {
  const columns = (Object.keys(headings) as OrderColumn[]).map((key) => ({
    key,
    label: columnLabel(key),
    headings: headings[key],
    ...(moneyKeys.includes(key) && { isMoney: true as const }),
    ...((key === "received" || key === "promised") && { isDate: true as const }),
  }));
  return { columns, needs: [["name"], ["phone"]] };
}
