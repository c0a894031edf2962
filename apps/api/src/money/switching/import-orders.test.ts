import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { switchingLaundry } from "../../testing/switching.ts";

const header = "S.No,Ticket #,Customer Name,Mobile No.,Order Date,Due Date,Status,Item,Qty,Amount,Advance";
const rows = [
  "1,0417,Salem Ali,0501112233,28/12/2026,13/01/2027,Ready for pickup,Shirt,5,50.00,20",
  "2,0418,مريم سعيد,+966 50 123 4567,05/01/2027,07/01/2027 17:00,قيد التنظيف,عباية,2,36.00,Paid",
  "3,0417,Salem Ali,0501112233,28/12/2026,13/01/2027,Ready for pickup,Kandura,2,28.00,20",
  "4,0419,Omar,0521234567,05/01/2027,07/01/2027,Delivered,Suit,1,35.00,35",
  "5,0420,Lina,0531234567,05/01/2027,07/01/2027,Void,Suit,1,35.00,0",
  "6,0421,Noor,12345,05/01/2027,07/01/2027,Ready,Suit,1,35.00,0",
  ",Total,,,,,,,12,219.00,75",
];
const file = (lines, top = header) => [top, ...lines].join("\n");
const told = ({ outcomes }) => outcomes.map(({ line, outcome }) => `${line} ${outcome}`);

test("an old system's export becomes orders, and its preview saves nothing", async () => {
  const { importCsv, orders } = await switchingLaundry();

  const preview = await importCsv(file(rows), "?preview=true");
  expect(await orders()).toEqual([]);
  const answer = await importCsv(file(rows));

  expect(told(answer)).toEqual(["2 added", "3 added", "5 skipped", "6 skipped", "7 refused", "8 skipped"]);
  expect(preview.outcomes).toEqual(answer.outcomes);
  expect(await orders()).toMatchObject([
    {
      ticket: "0418",
      stage: "cleaning",
      customer_phone: "+966501234567",
      delivery_time: "17:00-18:00",
      total_amount: 36,
      balance_due: 0,
    },
    {
      ticket: "0417",
      stage: "ready",
      pickup_date: "2026-12-28",
      services: [{ name: "5 × Shirt, 2 × Kandura" }],
      total_amount: 78,
      amount_paid: 20,
    },
  ]);
});

test("a second run adds nothing, though it is sorted afresh, has lost its zeros, or runs at the same time", async () => {
  const { importCsv, orders, moveTo } = await switchingLaundry();
  await Promise.all([importCsv(file(rows)), importCsv(file(rows))]);
  await moveTo((await orders())[0], "delivered");

  const again = await importCsv(file(rows.toReversed().map((row) => row.replace(",04", ",4"))));

  expect(again).toMatchObject({ counts: { added: 0, present: 2 }, importId: null });
  expect((await orders()).map(({ amount_paid }) => amount_paid)).toEqual([36, 20]);
});

test("without tickets, twins are two orders, and a later export adds only what is new", async () => {
  const { importCsv, orders } = await switchingLaundry();
  const top = "Name,Phone,Date,Details,Status,Total,Balance";
  const twin = "Ali,0501234567,2027-01-05,3 shirts,Received,30,30";
  await importCsv(file([twin, twin, "Mona,0559876543,2027-01-06,Duvet,Received,35,0"], top));

  const later = [
    "Mona,0559876543,2027-01-06,Duvet,Ready,40,5",
    "Ali,0501234567,2027-01-08,3 shirts,New,30,10",
    twin,
    twin,
  ];

  expect(told(await importCsv(file(later, top)))).toEqual(["2 present", "3 added", "4 present", "5 present"]);
  expect((await orders()).map(({ amount_paid }) => amount_paid)).toEqual([20, 35, 0, 0]);
});

test.each([
  ["Total,Payment Status", ["1,80,Paid"], "AED 80.00, AED 80.00 paid"],
  ["Total,Status", ["1,80,Unpaid"], "AED 80.00, AED 0.00 paid"],
  ["Total,Balance", ["1,80,-"], "AED 80.00, AED 80.00 paid"],
  ["Paid,Balance", ["1,50,30"], "AED 80.00, AED 50.00 paid"],
  ["Total,Deposit", ["1,0.00,20"], "No bill yet, AED 20.00 paid"],
  ["Total,Paid", ["1,80,50", "1,80,50"], "AED 80.00, AED 50.00 paid"],
  [
    "Qty,Item",
    ["417.0,5.0,Shirt"],
    "417\u2069 · \u2068Ali\u2069 · \u2066+971 50 123 4567\u2069 · \u20685 × Shirt",
  ],
  ["Qty,Rate", ["1,5,10", "1,2.5,12"], "AED 80.00, AED 0.00 paid"],
  ["Qty,Rate,Total", ["1,2,10,20", "1,1,20,20"], "AED 40.00, AED 0.00 paid"],
  ["Qty,Rate,Total", ["1,2,10,40", "1,1,20,40"], "AED 40.00, AED 0.00 paid"],
  ["Total,Paid", ["1,78,1", "2,40,0"], "AED 78.00, AED 78.00 paid"],
  ["Total,Paid", ["1,78,1", "2,40,20"], "AED 78.00, AED 1.00 paid"],
  ["Total,Paid,Balance", ["1,AED 80.00,AED -,AED 80.00"], "AED 80.00, AED 0.00 paid"],
  ["Total (excl. VAT),Total (incl. VAT)", ["1,100,105"], "AED 105.00"],
  ["Amount,VAT", ["1,100,5"], "AED 105.00"],
  ["Total,VAT", ["1,100,4.76"], "AED 100.00"],
  ["Total,VAT", ["1,100,4.75"], "AED 100.00"],
  ["Total,VAT", ["1,100,5%"], "AED 100.00"],
  ["Line total,Tax", ["1,60,3", "1,40,2"], "AED 105.00"],
  ["Amount,Discount,VAT,Net", ["1,100,10,4.50,94.50"], "AED 94.50"],
  ["Amount,Discount,VAT", ["1,100,10,4.50"], "VAT of AED 4.50 does not fit a total of AED 100.00"],
  ["Total", ['"4,417",80'], "\u20684417\u2069"],
  ["Amount,Paid", ["1,40,0", "1,40,0"], "Set that column to Order total or Line total"],
  ["Qty,Price", ["1,5,10"], "Set that column to Unit price or Line total"],
  ["Total,Paid,Balance", ["1,80,50,20"], "The total of AED 80.00 is not AED 50.00 paid plus AED 20.00 due"],
  ["Total,Balance", ["1,80,"], "Its balance is blank"],
  ["Total,Paid", ["1,80,Partial"], "no column says how much"],
  ["Total,Status", ["1,80,Mislaid"], "is not a status that we know"],
])("under %s, %j reads as: %s", async (columns, lines, text) => {
  const { importCsv } = await switchingLaundry();
  const csv = file(
    lines.map((line) => `Ali,0501234567,${line}`),
    `Name,Phone,Ticket,${columns}`,
  );

  expect((await importCsv(csv, "?preview=true")).outcomes[0].text).toContain(text);
});

test("of two totals that differ, someone must choose one", async () => {
  const { importCsv } = await switchingLaundry();
  const csv = "Name,Phone,Total,Discount,Net Amount\nAli,0501234567,100,10,90";

  const asked = await importCsv(csv, "?preview=true&ask=true");
  const chosen = await importCsv(csv, "?preview=true&columns=name,phone,,,total");

  expect(asked.question).toContain("“Total” and “Net Amount” could both be “Order total”");
  expect(chosen.outcomes[0].text).toContain("AED 90.00");
});

test("a row that names only a garment continues the order above, and a listed service is that service", async () => {
  const { importCsv, orders } = await switchingLaundry();

  await importCsv(
    file(
      ["9,Ali,0501234567,Villa 4,Shirt,wash and fold,45", ",,,,Curtain,Repairs,"],
      "Bill No,Client,Tel,Address,Garment,Service,Total",
    ),
  );

  expect(await orders()).toMatchObject([
    {
      services: [{ name: "Shirt, Curtain (Repairs)" }, { id: "wash-fold" }],
      total_amount: 45,
      delivery_leg: { mode: "van" },
    },
  ]);
});

test("undoing an import withdraws what has not moved on, and the file can be imported again", async () => {
  const { importCsv, orders, owner, act, balances } = await switchingLaundry();
  const { importId } = await importCsv(file(rows));
  const [moved] = await orders();
  await act(moved, "mark_ready");
  const undo = (by) => by.post(`/api/order-imports/${importId}/undo`);

  expect(await dataOf(owner.get("/api/order-imports"))).toMatchObject([{ id: importId, orders: 2 }]);
  expect((await undo((await switchingLaundry()).owner)).status).toBe(404);
  expect(await dataOf(undo(owner))).toEqual({ withdrawn: 1, kept: [moved.ref_no] });
  expect(await dataOf(undo(owner))).toEqual({ withdrawn: 1, kept: [moved.ref_no] });
  expect(await balances()).toEqual({ opening_balance: 3600, receivables: -3600 });
  expect((await importCsv(file(rows))).counts).toMatchObject({ added: 1, present: 1 });
});
