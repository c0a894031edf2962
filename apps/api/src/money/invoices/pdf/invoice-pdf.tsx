/** @jsxRuntime automatic */
import type { Printout } from "@hamper/domain/invoices/printout";
import { wording } from "@hamper/domain/invoices/wording";
import { Document, Page, pdf, Text, View } from "@react-pdf/renderer";
import type { ReactNode } from "react";
import { fontFamilies, loadFonts } from "./fonts.ts";
import { Heading } from "./heading.tsx";
import { Lines } from "./lines.tsx";
import { omission, printable } from "./printable.ts";
import { Terms } from "./terms.tsx";
import { colours, SideBySide, type Style, Words } from "./words.tsx";

const margin = 44;
const page: Style = {
  padding: margin,
  paddingBottom: 64,
  fontFamily: fontFamilies,
  fontSize: 9,
  color: colours.ink,
};

/** Dated as the document is, so that it comes out the same to the byte every time. */
export async function invoicePdf(printout: Printout): Promise<ArrayBuffer> {
  const { title, number, supplier, company, lines, terms, issuedAt } = printout;
  await loadFonts();
  const hasOmissions = printable(JSON.stringify([supplier, company, lines, terms])).includes(omission);
  const notes = hasOmissions ? [...printout.notes, wording.unprintable] : printout.notes;
  const file = await pdf(
    <Document
      title={`${title.name} ${number}`}
      author={supplier.name}
      creator="Hamper"
      creationDate={issuedAt}
    >
      <Page size="A4" style={page}>
        <Heading {...printout} />
        {/* Keeps the lines' headings from ending a page. */}
        <View minPresenceAhead={90} />
        <Lines {...printout} />
        <Totals {...printout} notes={notes} />
        {terms && <Terms {...terms} />}
        <Footer {...printout} />
      </Page>
    </Document>,
  ).toBlob();
  return file.arrayBuffer();
}

function Totals({ totals, notes }: Printout): ReactNode {
  const strong: Style = {
    marginVertical: 4,
    paddingVertical: 7,
    borderRadius: 4,
    backgroundColor: colours.tint,
    fontSize: 12,
    fontWeight: 600,
  };
  return (
    <View wrap={false} style={{ marginTop: 10, marginLeft: "auto", width: 380 }}>
      {totals.map(({ label, value, isTotal }) => (
        <View
          key={label.name}
          style={{ flexDirection: "row", paddingHorizontal: 12, paddingVertical: 3, ...(isTotal && strong) }}
        >
          <SideBySide words={label} style={{ flex: 1 }} />
          <Words style={{ width: 120, textAlign: "right" }}>{value}</Words>
        </View>
      ))}
      {notes.map((note) => (
        <SideBySide
          key={note.name}
          words={note}
          style={{ padding: "2 12", fontSize: 7.5, color: colours.muted }}
        />
      ))}
    </View>
  );
}

function Footer({ title, number }: Printout): ReactNode {
  const footer: Style = {
    position: "absolute",
    left: margin,
    right: margin,
    bottom: 28,
    paddingTop: 6,
    flexDirection: "row",
    borderTop: `0.75 solid ${colours.rule}`,
    fontSize: 7.5,
    color: colours.muted,
  };
  return (
    <View fixed style={footer}>
      <Words style={{ flex: 1 }}>{`${title.name} ${number}`}</Words>
      <Text
        style={{ flex: 1, textAlign: "center" }}
        render={({ pageNumber, totalPages }) =>
          `${wording.page.name} ${pageNumber} / ${totalPages} ${wording.page.nameAr}`
        }
      />
      <Words style={{ flex: 1, textAlign: "right" }}>{`${title.nameAr} ${number}`}</Words>
    </View>
  );
}
