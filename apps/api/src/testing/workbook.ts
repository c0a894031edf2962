import { columnLetter } from "@hamper/domain/importing/sheet";
import { strToU8, zipSync } from "fflate";

export const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A bare .xlsx file. Each sheet, by name, is rows of text and numbers, or the XML of its rows. */
export function workbook(sheets, { hidden = [] } = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join("");
  const state = (name) => (hidden.includes(name) ? "hidden" : "visible");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${each(
      (name, at) => `<sheet name="${name}" state="${state(name)}" sheetId="${at + 1}" r:id="r${at}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/${at}.xml"/>`,
    )}</Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/${at}.xml`] =
      `<worksheet><sheetData>${typeof rows === "string" ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
      level: 1,
    }),
  );
}

function rowsXml(rows) {
  const cell = (value, address) =>
    typeof value === "number"
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;")}</t></is></c>`;
  const row = (values, line) =>
    `<row r="${line}">${values.map((value, at) => cell(value, columnLetter(at) + line)).join("")}</row>`;
  return rows.map((values, at) => row(values, at + 1)).join("");
}
