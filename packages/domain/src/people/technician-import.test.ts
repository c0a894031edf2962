import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readTable } from "../testing/read-table.ts";
import { technicianColumns, technicianReader } from "./technician-import.ts";

function read(csv) {
  const { rows, question } = readTable(csv, technicianColumns());
  expect(question).toBeUndefined();
  const readRow = technicianReader();
  return rows.map((row) => {
    try {
      return readRow(row);
    } catch ({ message }) {
      return { line: row.line, reason: message };
    }
  });
}

const ali = { name: "Ali Hassan", phone: "+971501234567", active: true };

test("names keep their script, and phones are stored one way", () => {
  const csv =
    "Name,Phone,Status\nAli Hassan,050 123 4567,Active\nمريم سعيد,+971 55 765 4321,\nJosé Peña,0581112233,Inactive\n";
  expect(read(csv)).toEqual([
    { line: 2, ...ali },
    { line: 3, name: "مريم سعيد", phone: "+971557654321", active: true },
    { line: 4, name: "José Peña", phone: "+971581112233", active: false },
  ]);
});

test.each([
  ["tabs", "Name\tPhone\nAli Hassan\t0501234567", 2],
  ["bars and old Mac line ends", "Name|Phone\rAli Hassan|0501234567\r", 2],
  ["a sep= line", "sep=;\nName;Phone\nAli Hassan;0501234567", 3],
  [
    "a title and empty rows",
    'Drivers, by name, 2027\n\n;\n"Name";"Phone"\n;\nAli Hassan;0501234567\n ; \n',
    6,
  ],
  ["other headings, order and columns", "#, MOBILE NO. ,Van,Driver_Name,\n1,0501234567,7,Ali Hassan,", 2],
  ["the name in two columns", "Last Name,First Name,Phone No\nHassan,Ali,0501234567", 2],
  ["a full name beside its parts", "Name,First Name,Surname,Phone\nAli Hassan,Ali,Hassan,0501234567", 2],
  ["a mobile beside an office phone", "Name,Phone,Mobile\nAli Hassan,04 123 4567,0501234567", 2],
  ["Arabic headings and digits", "الاسم,رقم الهاتف,الحالة\nAli Hassan,٠٥٠١٢٣٤٥٦٧,نشط", 2],
  ["a protecting apostrophe", "Name,Phone\nAli Hassan,'+971501234567", 2],
  ["a protecting formula", 'Name,Phone\nAli Hassan,"=""0501234567"""', 2],
  ["two numbers in one cell", "Name,Phone\nAli Hassan,050 123 4567 / 04 123 4567", 2],
  ["a phone saved as a number", "Name,Phone,Active?\nAli Hassan,971501234567.00,TRUE", 2],
  ["spaces everywhere", 'Name, Phone\n Ali\u00a0 Hassan , "050 123 4567"', 2],
  ["a blank mobile beside a phone", "Name,Phone,Mobile\nAli Hassan,0501234567,", 2],
  ["headings in both languages", "Name / الاسم,الجوال - Mobile\nAli Hassan,0501234567", 2],
  ["its header again on each page", "Name,Phone\nAli Hassan,0501234567\nName,Phone", 2],
])("a file with %s reads like a clean one", (_, csv, line) => {
  expect(read(csv)).toEqual([{ line, ...ali }]);
});

test.each([
  ["Status", "INACTIVE."],
  ["Driver Status", "Ｉｎａｃｔｉｖｅ"],
  ["Active/Inactive", "not active"],
  ["الحالة", "غير نشط"],
])("under “%s”, “%s” is inactive", (heading, status) => {
  const csv = `Name,Phone,${heading}\nAli Hassan,0501234567,${status}`;
  expect(read(csv)).toEqual([{ line: 2, ...ali, active: false }]);
});

test.each([
  [",0551234567", "Name is missing"],
  [`${"x".repeat(101)},0551234567`, "Name: This is longer than 100 characters"],
  ["Omar", "Phone is missing"],
  ["Omar,12345", expect.stringMatching(/^Phone: “12345” is not a .*phone number/)],
  [
    "Omar,9.71501E+11",
    "Phone: The spreadsheet shortened this phone number to 9.71501E+11. Please format the column as Text, type the number again and save",
  ],
  [
    "???? ????,0551234567",
    "Name: The letters of “???? ????” were lost when the file was saved as plain CSV. Please upload the Excel workbook (.xlsx) instead",
  ],
  ["#REF!,0551234567", "Name: The spreadsheet shows the error #REF! here. Please mend the cell"],
  ["Omar,0551234567,On leave", "Status: “On leave” is not a status. Please write Active or Inactive"],
  ["Omar,00971 50 123 4567", "+971 50 123 4567 is already on line 2"],
  [
    "Saeed, Omar,0551234567,Active",
    "This row has more cells than there are headings. If a cell contains “,”, please put it in quotation marks",
  ],
])("a bad row is reported by its line, past a quoted line break (%#)", (row, reason) => {
  expect(read(`Name,Phone,Status\r\n"Ali\nHassan",0501234567\r\n${row}`)).toEqual([
    { line: 2, ...ali },
    { line: 4, reason },
  ]);
});

test("every row is answered for once, and no phone is added twice", () => {
  const row = fc.tuple(
    fc.constantFrom("Ali", 'Omar "Abu Ali"; Jr,\nSaeed', ""),
    fc.constantFrom("0501234567", "+971501234567", "0551234567", "?"),
  );
  const property = fc.property(
    fc.array(row, { minLength: 1 }),
    fc.constantFrom(",", ";", "\t", "|"),
    fc.constantFrom("\n", "\r\n", "\r"),
    (data, delimiter, newline) => {
      const rows = read(Papa.unparse([["Name", "Phone"], ...data], { delimiter, newline }));
      expect(new Set(rows.map(({ line }) => line)).size).toBe(data.length);
      const phones = rows.flatMap(({ phone }) => phone ?? []);
      const good = data.filter(([name, phone]) => name && phone !== "?").map(([, phone]) => phone.slice(-9));
      expect(phones).toEqual([...new Set(good)].map((national) => `+971${national}`));
    },
  );
  fc.assert(property, { seed: 1 });
});
