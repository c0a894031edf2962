import type { Adjustment } from "../pricing/bill-line.ts";
import type { Unit } from "../pricing/unit.ts";

export type Bilingual = { name: string; nameAr: string };

const both = (name: string, nameAr: string): Bilingual => ({ name, nameAr });

/** An invoice is in both languages at once, whoever reads it, so its words are in no one language's catalogue. */
export const wording = {
  tax_invoice: both("Tax Invoice", "فاتورة ضريبية"),
  receipt: both("Receipt", "إيصال"),
  credit_note: both("Credit Note", "إشعار دائن"),
  tax_credit_note: both("Tax Credit Note", "إشعار دائن ضريبي"),
  trn: both("TRN", "رقم التسجيل الضريبي"),
  customerTrn: both("Customer's TRN", "الرقم الضريبي للعميل"),
  number: both("Number", "الرقم"),
  issued: both("Date of issue", "تاريخ الإصدار"),
  supplied: both("Date of supply", "تاريخ التوريد"),
  order: both("Order", "الطلب"),
  orders: both("Orders", "الطلبات"),
  customer: both("Customer", "العميل"),
  corrects: both("Corrects", "تصحيح للمستند"),
  description: both("Description", "الوصف"),
  reason: both("Reason", "السبب"),
  quantity: both("Qty", "الكمية"),
  unitPrice: both("Unit price", "سعر الوحدة"),
  lineNet: both("Net", "الصافي"),
  rate: both("Rate", "النسبة"),
  lineVat: both("VAT", "الضريبة"),
  amount: both("Amount (AED)", "المبلغ (درهم)"),
  net: both("Total before VAT", "المجموع قبل الضريبة"),
  vat: both("VAT at 5%, included", "ضريبة القيمة المضافة 5% (مشمولة)"),
  untaxedTip: both("Tip, no VAT", "إكرامية غير خاضعة للضريبة"),
  total: both("Total", "الإجمالي"),
  before: both("Value before this note", "القيمة قبل هذا الإشعار"),
  after: both("Value after this note", "القيمة بعد هذا الإشعار"),
  pricesIncludeVat: both("Unit prices and amounts include VAT.", "أسعار الوحدات والمبالغ شاملة الضريبة."),
  page: both("Page", "صفحة"),
  unprintable: both(
    "[…] stands for letters that this file cannot show. The document's web page has them.",
    "ترمز […] إلى حروف يتعذر عرضها في هذا الملف، وهي ظاهرة في صفحة المستند على الويب.",
  ),
  reduction: both("Price reduced after delivery", "تخفيض السعر بعد التسليم"),
  advance: both("Advance payment", "دفعة مقدمة"),
  invoicedOn: both("Less the advance on", "يُخصم المدفوع مقدمًا في"),
  tipInvoicedOn: both("Less the tip on", "تُخصم الإكرامية المدفوعة في"),
  paidBefore: both("Less paid earlier, under our previous system", "يُخصم المدفوع سابقًا في نظامنا السابق"),
  advanceRefunded: both("Advance payment refunded", "استرداد دفعة مقدمة"),
  lowerBill: both("Final bill below the advance payment", "الفاتورة النهائية أقل من الدفعة المقدمة"),
  cancellation: both("Order cancelled", "إلغاء الطلب"),
  mistake: both("Delivery recorded by mistake", "تسليم سُجّل بالخطأ"),
  paymentMistaken: both("Payment recorded by mistake", "دفعة سُجّلت بالخطأ"),
  creditMistaken: both("Replaced to take back a credit", "استبدال لإلغاء رصيد دائن"),
  otherDay: both("Replaced to correct the date of supply", "استبدال لتصحيح تاريخ التوريد"),
  otherCustomer: both("Replaced to correct the customer's details", "استبدال لتصحيح بيانات العميل"),
  replacement: both("Replaced by a corrected bill", "استبدال بفاتورة مصححة"),
};

export const adjustmentWording: Record<Adjustment, Bilingual> = {
  quote: both("Quoted price", "السعر المتفق عليه"),
  discount: both("Discount", "خصم"),
  minimum_order: both("Top-up to the minimum order", "فرق الحد الأدنى للطلب"),
  express: both("Express", "خدمة سريعة"),
  same_day: both("Same day", "خدمة اليوم نفسه"),
  delivery_fee: both("Delivery fee", "رسوم التوصيل"),
  tip: both("Tip", "إكرامية"),
};

/** What follows a figure, once for both languages. */
export const unitSymbols: Record<Unit, string> = { piece: "", pair: "pair", kg: "kg", metre: "m", m2: "m²" };
