/** @jsxRuntime automatic */
import type { LineTable } from "@hamper/domain/invoices/line-table";
import { View } from "@react-pdf/renderer";
import type { ReactNode } from "react";
import { colours, SideBySide, Stacked, type Style, Words } from "./words.tsx";

const row: Style = { flexDirection: "row", padding: "4.5 12" };
const headings: Style = {
  ...row,
  borderRadius: 4,
  backgroundColor: colours.ink,
  color: colours.paper,
  fontSize: 7.5,
  fontWeight: 600,
};

/** The headings repeat on every page that the lines reach, and no line is split. */
export function Lines(table: LineTable): ReactNode {
  const { heading, columns, lines } = table;
  const widths = columnWidths(table);
  return (
    <View style={{ marginTop: 16 }}>
      <View fixed style={headings}>
        <SideBySide words={heading} style={{ flex: 1, alignSelf: "center" }} />
        {columns.map((words, column) => (
          <Stacked key={words.name} words={words} alignSelf="flex-end" style={{ width: widths[column] }} />
        ))}
      </View>
      {lines.map(({ names, figures }, line) => (
        <View key={line} wrap={false} style={{ ...row, borderBottom: `0.75 solid ${colours.rule}` }}>
          <SideBySide words={names} style={{ flex: 1 }} />
          {columns.map(({ name }, column) => (
            <View key={name} style={{ width: widths[column] }}>
              <Words style={{ alignSelf: "flex-end" }}>{figures[column] ?? ""}</Words>
            </View>
          ))}
        </View>
      ))}
    </View>
  );
}

/** Each column fits its heading and its longest figure, at about this many points to a character. */
function columnWidths({ isFull, columns, lines }: LineTable): number[] {
  return columns.map(({ name, nameAr }, column) => {
    const headingWidth = 4.1 * Math.max(name.length, nameAr.length);
    const figureWidths = lines.map(({ figures }) => 5.2 * (figures[column]?.length ?? 0));
    return (isFull ? 9 : 24) + Math.max(headingWidth, ...figureWidths);
  });
}
