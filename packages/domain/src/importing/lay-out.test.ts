import { expect, test } from "vitest";
import { readTable } from "../testing/read-table.ts";
import { dateCell } from "./cells.ts";

const kind = {
  columns: [
    { key: "name", label: "Name", headings: ["customer", "العميل"] },
    { key: "due", label: "Due", headings: ["due date", "ready"], isDate: true },
    { key: "fold", label: "Wash & Fold", headings: [] },
    { key: "express", label: "Wash & Fold (express)", headings: [] },
  ],
  needs: [["name"], ["due"]],
};
const read = (csv, query) => readTable(csv, kind, query);
const dues = (csv, query) => read(csv, query).rows.map((row) => row.read("due", dateCell));

function problemOf(csv, query) {
  try {
    read(csv, query);
  } catch ({ problem, line }) {
    return line ? `${problem} ${line}` : problem;
  }
}

test("columns are guessed by their headings, and shown with some of their cells", () => {
  const { layout } = read(
    "Customer,Report\n,العميل,Van,DUE_DATE,wash and fold (AED),Wash & Fold (Express)\n,Ali,7\n,Ali,8\n,Sara",
  );
  expect(layout.header.line).toBe(2);
  expect(layout.mapping).toEqual([null, "name", null, "due", "fold", "express"]);
  expect(layout.samples.slice(0, 3)).toEqual([[], ["Ali", "Sara"], ["7", "8"]]);
});

test("a file with no header loses no row, though a cell looks like a heading", () => {
  const csv = "Ali;25/01/2027;Ready;12,50\nSara;26/01/2027;Washing;8,00";
  expect(read(csv).question).toMatchObject({
    field: "columns",
    message: expect.stringContaining("Name, Due"),
  });
  expect(dues(csv, { columns: "name,due" })).toEqual(["2027-01-25", "2027-01-26"]);
});

test("headings that we do not know can be pointed out and mapped", () => {
  const csv = "Who,When\nAli,25/01/2027";
  expect(dues(csv, { header: 1, columns: "name,due" })).toEqual(["2027-01-25"]);
  expect(problemOf(csv, { header: 5 })).toBe("no_such_line 5");
});

test.each([
  ["Name,Van\nAli,7", {}, "We found no column for “Due”"],
  ["Name,Due\n", {}, "no rows beneath"],
  ["Name,Due,DUE\nAli,,", {}, "Two columns are headed “Due”"],
  [
    "Name,Due\nAli,",
    { columns: "name,when" },
    "“when” is not a column of this import. Please use: name, due",
  ],
])("%j raises a question", (csv, query, words) => {
  expect(read(csv, query).question.message).toContain(words);
});

test("a date that could be two is settled by the others", () => {
  expect(dues("Name,Due\nAli,03/04/2027\nSara,13/04/2027")).toEqual(["2027-04-03", "2027-04-13"]);
  expect(dues("Name,Due\nAli,03/04/2027\nSara,04/13/2027")).toEqual(["2027-03-04", "2027-04-13"]);
  expect(read("Name,Due\nAli,04/04/2027").question).toBeUndefined();
});

test.each([
  ["nothing settles it", "Sara,2027-04-13"],
  ["the others disagree", "Sara,13/04/2027\nOmar,04/13/2027"],
])("where %s, the order is asked for", (_, others) => {
  const csv = `Name,Due\nAli,03/04/2027\n${others}`;
  expect(read(csv).question).toMatchObject({
    field: "dates",
    message: expect.stringContaining("“03/04/2027” on line 2 could be two dates"),
  });
  const { question, rows } = read(csv, { dates: "month-first" });
  expect([question, rows[0].read("due", dateCell)]).toEqual([undefined, "2027-03-04"]);
});

test.each([
  ["", "empty"],
  [" ,\n,", "empty"],
  ['Name,Due\nAli,\n"Omar,\nSara,', "stray_quote 3"],
  ["Name,Due\nJos\ufffd,", "not_text"],
  ["N\0a\0m\0e\0", "not_text"],
  [`Name,Due${",x".repeat(255)}\nAli`, "too_many_columns"],
])("a file can be unreadable as a whole (%#)", (csv, problem) => {
  expect(problemOf(csv)).toBe(problem);
});

test("50,000 rows are the limit, whatever stands above and between them", () => {
  const listOf = (length) => `${"Title\n".repeat(20)}Name,Due\n${"Ali,\n\n".repeat(length)}`;
  expect(read(listOf(50_000)).rows).toHaveLength(50_000);
  expect(problemOf(listOf(50_001))).toBe("too_many_rows");
});
