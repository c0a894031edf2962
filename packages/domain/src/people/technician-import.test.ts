import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { refusalOf } from "../testing/refusal-of.ts";
import { readTechnicianList } from "./technician-import.ts";

const read = (csv, existing = []) => readTechnicianList(csv, existing);
const ali = { name: "Ali Hassan", phone: "+971501234567", active: true };

test("names keep their script, and phones are stored one way", () => {
  const csv =
    "Name,Phone,Status\nAli Hassan,050 123 4567,Active\nمريم سعيد,+971 55 765 4321,\nJosé Peña,0581112233,Inactive\n";
  expect(read(csv)).toEqual({
    rows: [
      { line: 2, ...ali },
      { line: 3, name: "مريم سعيد", phone: "+971557654321", active: true },
      { line: 4, name: "José Peña", phone: "+971581112233", active: false },
    ],
    refusals: [],
  });
});

test("a number that Excel shortened is refused with its cure, and importing again adds nobody", () => {
  const csv = "\ufeffName;Phone\r\nAli;501234567\r\nOmar;9.71501E+11\r\n";
  const shortened = {
    line: 3,
    reason:
      "The spreadsheet shortened this phone number to 9.71501E+11. Please format the column as Text, type the number again and save",
  };
  expect(read(csv)).toEqual({ rows: [{ ...ali, line: 2, name: "Ali" }], refusals: [shortened] });
  expect(read(csv, [ali.phone])).toEqual({
    rows: [],
    refusals: [{ line: 2, reason: "+971 50 123 4567 already belongs to someone in your team" }, shortened],
  });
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
  ["a phone saved as a number", "Name,Phone,Active?\nAli Hassan,971501234567.00,TRUE", 2],
  ["spaces everywhere", 'Name, Phone\n Ali\u00a0 Hassan , "050 123 4567"', 2],
])("a file with %s reads like a clean one", (_, csv, line) => {
  expect(read(csv)).toEqual({ rows: [{ line, ...ali }], refusals: [] });
});

test.each([
  ["Status", "INACTIVE."],
  ["Driver Status", "Ｉｎａｃｔｉｖｅ"],
  ["Active/Inactive", "not active"],
  ["الحالة", "غير نشط"],
])("under “%s”, “%s” is inactive", (heading, status) => {
  const csv = `Name,Phone,${heading}\nAli Hassan,0501234567,${status}`;
  expect(read(csv).rows).toEqual([{ line: 2, ...ali, active: false }]);
});

test.each([
  [",0551234567", "The name is missing"],
  [`${"x".repeat(101)},0551234567`, "The name is longer than 100 characters"],
  ["Omar", "The phone number is missing"],
  ["Omar,+44 7700 900123", "“+44 7700 900123” is not a UAE phone number. Please write it like 050 123 4567"],
  ["Omar,0551234567,On leave", "“On leave” is not a status. Please write Active or Inactive"],
  ["Omar,00971 50 123 4567", "+971 50 123 4567 is already on line 2"],
  [
    "Saeed, Omar,0551234567,Active",
    "This row has more cells than there are headings. If a name contains “,”, please put it in quotation marks",
  ],
])("a bad row is reported by its line, past a quoted line break (%#)", (row, reason) => {
  expect(read(`Name,Phone,Status\r\n"Ali\nHassan",0501234567\r\n${row}`)).toEqual({
    rows: [{ line: 2, ...ali }],
    refusals: [{ line: 4, reason }],
  });
});

test.each([
  ["", "could not find the column headings"],
  ["Ali,0501234567", "could not find the column headings"],
  ["Name,Phone\n", "has headings but no technicians"],
  ["Name,Phone,PHONE\nAli,0501234567,0551234567", "Two columns are headed “Phone”"],
  ['Name,Phone\nAli,0501234567\n"Omar,0551234567\nSara,0561234567', "quotation mark on line 3"],
  ["Name,Phone\nJos\ufffd,0501234567", "save as CSV UTF-8"],
  ["N\0a\0m\0e\0", "save as CSV UTF-8"],
])("%j is refused whole: %s", (csv, cause) => {
  expect(refusalOf(() => read(csv))).toMatchObject({
    code: "invalid",
    message: expect.stringContaining(cause),
  });
});

test("5,000 rows and 1 MB are the limits", () => {
  const listOf = (length) =>
    `Name,Phone\n${Array.from({ length }, (_, index) => `Ali,${501000000 + index}\n\n`).join("")}`;
  expect(read(listOf(5000)).rows).toHaveLength(5000);
  expect(refusalOf(() => read(listOf(5001)))).toMatchObject({
    code: "too_large",
    message: expect.stringContaining("5,000 rows"),
  });
  // Arabic letters take two bytes each.
  expect(refusalOf(() => read(listOf(1) + "م".repeat(530_000)))).toMatchObject({
    code: "too_large",
    message: expect.stringContaining("1 MB"),
  });
});

test("every row is answered for once, and no phone is added twice", () => {
  const row = fc.tuple(
    fc.constantFrom("Ali", 'Omar "Abu Ali"; Jr,\nSaeed', ""),
    fc.constantFrom("0501234567", "+971501234567", "0551234567", "0561234567", "?"),
  );
  const property = fc.property(
    fc.array(row, { minLength: 1 }),
    fc.constantFrom(",", ";", "\t"),
    (data, delimiter) => {
      const { rows, refusals } = read(Papa.unparse([["Name", "Phone"], ...data], { delimiter }), [
        "+971561234567",
      ]);
      expect(new Set([...rows, ...refusals].map(({ line }) => line)).size).toBe(data.length);
      expect(new Set(["+971561234567", ...rows.map(({ phone }) => phone)]).size).toBe(rows.length + 1);
    },
  );
  fc.assert(property, { seed: 1 });
});
