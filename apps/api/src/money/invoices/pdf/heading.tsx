/** @jsxRuntime automatic */
import type { Printout } from "@hamper/domain/invoices/printout";
import { type Bilingual, wording } from "@hamper/domain/invoices/wording";
import { View } from "@react-pdf/renderer";
import type { ReactNode } from "react";
import { colours, SideBySide, type Style, Words } from "./words.tsx";

/** Who issued the document, what it is, and whom it is for. */
export function Heading({ supplier, title, subtitle, facts, company }: Printout): ReactNode {
  return (
    <>
      <SideBySide words={supplier} style={{ fontSize: 15, fontWeight: 600 }} />
      <View style={{ color: colours.muted, paddingBottom: 14, borderBottom: `1.5 solid ${colours.ink}` }}>
        <Words>{supplier.address}</Words>
        {supplier.trn ? (
          <SideBySide
            words={{
              name: `${wording.trn.name} ${supplier.trn}`,
              nameAr: `${wording.trn.nameAr} ${supplier.trn}`,
            }}
          />
        ) : null}
      </View>
      <SideBySide words={title} style={{ marginTop: 12, fontSize: 26 }} />
      {subtitle && <SideBySide words={subtitle} style={{ fontSize: 12, color: colours.muted }} />}
      <View style={{ ...panel, marginTop: 12, backgroundColor: colours.tint }}>
        {facts.map(({ label, value }) => (
          <Fact
            key={label.name}
            label={label}
            value={value}
            style={value.length > 30 ? { width: "100%" } : {}}
          />
        ))}
      </View>
      {company && (
        <View style={{ ...panel, marginTop: 8, border: `0.75 solid ${colours.rule}` }} wrap={false}>
          <Fact label={wording.customer} value={company.name} note={company.address} style={{ flex: 1 }} />
          {company.trn ? <Fact label={wording.customerTrn} value={company.trn} /> : null}
        </View>
      )}
    </>
  );
}

const panel: Style = {
  flexDirection: "row",
  flexWrap: "wrap",
  justifyContent: "space-between",
  gap: "8 14",
  padding: "10 12",
  borderRadius: 4,
};

type FactProps = { label: Bilingual; value: string; note?: string; style?: Style };

function Fact({ label, value, note = "", style }: FactProps): ReactNode {
  return (
    <View style={style}>
      <View style={{ flexDirection: "row", columnGap: 5, fontSize: 7.5, color: colours.muted }}>
        <Words>{label.name}</Words>
        <Words>{label.nameAr}</Words>
      </View>
      <Words style={{ fontSize: 10, fontWeight: 600 }}>{value}</Words>
      <Words style={{ color: colours.muted }}>{note}</Words>
    </View>
  );
}
