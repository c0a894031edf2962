/** @jsxRuntime automatic */
import type { PrintedClause, PrintedTerms } from "@hamper/domain/invoices/printed-terms";
import { View } from "@react-pdf/renderer";
import type { ReactNode } from "react";
import { colours, SideBySide, type Style, Words } from "./words.tsx";

/** The renderer breaks a line only at a space, and a link has none. This many letters fit in half a page. */
const linkLine = /.{1,52}/gu;

/** The small print: English on the left and Arabic on the right, topic by topic. */
export function Terms({ heading, clauses }: PrintedTerms): ReactNode {
  const rule: Style = { marginTop: 24, paddingTop: 8, borderTop: `0.75 solid ${colours.rule}` };
  return clauses.map(({ english, arabic }, index) => (
    <View key={index} wrap={[english, arabic].some(mayFillPage)}>
      {index === 0 && <SideBySide words={heading} style={{ ...rule, fontWeight: 600 }} />}
      <View style={{ flexDirection: "row", columnGap: 20, marginTop: 6, fontSize: 7.5 }}>
        {english && <Clause {...english} alignSelf="flex-start" />}
        {arabic && <Clause {...arabic} alignSelf="flex-end" />}
      </View>
    </View>
  ));
}

/** What is kept in one piece is cut off at the foot of a page that it outgrows. */
function mayFillPage(clause: PrintedClause | null): boolean {
  return clause !== null && clause.paragraphs.length > 12;
}

function Clause({ title, paragraphs, url, alignSelf }: PrintedClause & Pick<Style, "alignSelf">): ReactNode {
  return (
    <View style={{ flex: 1 }}>
      <Words style={{ alignSelf, fontWeight: 600 }}>{title}</Words>
      {[...paragraphs, ...(url.match(linkLine) ?? [])].map((words, index) => (
        <Words key={index} style={{ alignSelf, color: colours.muted }}>
          {words}
        </Words>
      ))}
    </View>
  );
}
