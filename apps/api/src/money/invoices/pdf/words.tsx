/** @jsxRuntime automatic */
import type { Bilingual } from "@hamper/domain/invoices/wording";
import { type Styles, Text, View } from "@react-pdf/renderer";
import type { ReactNode } from "react";
import { printable } from "./printable.ts";

export type Style = Styles[string];

export const colours = {
  ink: "#161b26",
  muted: "#5b6473",
  rule: "#d9dde4",
  tint: "#f3f5f8",
  paper: "#ffffff",
};

const hasArabic = /\p{Script=Arabic}/u;
const hasLamAlef = /\u0644[\u0622\u0623\u0625\u0627\u0671]/;
const beginsInArabic = /^\P{L}*\p{Script=Arabic}/u;

/** Without it, a line could break wherever the direction changes, such as before a closing bracket. */
const neverHyphenate = 10_000;

/** Text that reads in the direction of its first letter, as `<bdi>` does. It is only as wide as it needs. */
export function Words({ children, style }: { children: string; style?: Style }): ReactNode {
  const text = printable(children);
  const isArabic = beginsInArabic.test(text);
  const setting: Style = {
    alignSelf: "flex-start",
    direction: isArabic ? "rtl" : "ltr",
    textAlign: isArabic ? "right" : "left",
    fontFeatureSettings: {
      // The renderer kerns Arabic on the wrong side of a letter, which breaks its join.
      kern: !hasArabic.test(text),
      // PDF readers search and copy an Arabic ligature backwards, so only text that needs one gets any.
      rlig: hasLamAlef.test(text),
    },
  };
  if (!text) return null;
  return (
    <Text hyphenationPenalty={neverHyphenate} style={{ ...setting, ...style }}>
      {text}
    </Text>
  );
}

type PairProps = { words: Bilingual; style?: Style };

/** English on the left and Arabic on the right, on one line if they fit. */
export function SideBySide({ words, style }: PairProps): ReactNode {
  return (
    <View style={{ flexDirection: "row", flexWrap: "wrap", columnGap: 10, ...style }}>
      <Words>{words.name}</Words>
      <Words style={{ marginLeft: "auto" }}>{words.nameAr}</Words>
    </View>
  );
}

/** English above Arabic. */
export function Stacked({
  words,
  style,
  alignSelf = "flex-start",
}: PairProps & Pick<Style, "alignSelf">): ReactNode {
  return (
    <View style={style}>
      <Words style={{ alignSelf }}>{words.name}</Words>
      <Words style={{ alignSelf }}>{words.nameAr}</Words>
    </View>
  );
}
