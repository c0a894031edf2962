/** Something that a file may have a column for. */
export type ImportColumn = {
  /** What the API's `columns` calls it. It has no comma. */
  key: string;
  label: string;
  /** What people head it, in both languages, best first. Case, punctuation and "(AED)" are ignored. */
  headings: string[];
  /** Its cells help to settle whether 03/04/2027 is in March or in April. */
  isDate?: true;
  /** Of two columns that could be it and differ, someone must choose one. */
  isMoney?: true;
};

/** The columns of one kind of file. Of each list in `needs`, a file must have at least one key. */
export type ImportColumns = { columns: ImportColumn[]; needs: string[][] };

/** For each of the file's columns, the key of what it holds, or null if it is not used. */
export type Mapping = (string | null)[];

/** "Phone" is also headed "Phone No" and "Phone Number". */
export function numbered(...words: string[]): string[] {
  return words.flatMap((word) => [word, `${word} no`, `${word} num`, `${word} number`]);
}

/** "Total" is also headed "Total with VAT". */
export function withVat(...words: string[]): string[] {
  return words.flatMap((word) =>
    ["incl", "inc", "including", "with", "after"].map((how) => `${word} ${how} vat`),
  );
}

export const phoneHeadings: string[] = [
  ...numbered("mobile", "mobile phone", "mob", "cell", "cell phone", "phone", "telephone", "tel", "whatsapp"),
  ...["contact no", "contact number"],
  ...["الجوال", "الموبايل", "الهاتف المتحرك", "الهاتف", "التلفون"].flatMap((word) => [word, `رقم ${word}`]),
  ...["جوال", "موبايل", "هاتف"],
];

/** A heading that two columns list goes to the earlier, unless what stands in its brackets tells them apart. */
export function guesserFor(columns: ImportColumn[]): (header: string[]) => Mapping {
  const keysBy = (form: (heading: string) => string): Map<string, string> =>
    new Map(
      columns
        .flatMap(({ key, label, headings }) =>
          [...headings, label].map((heading): [string, string] => [form(heading), key]),
        )
        .filter(([heading]) => heading)
        .reverse(),
    );
  const exact = keysBy(lettersOf);
  const loose = keysBy(headingKey);
  const find = (heading: string): string | undefined =>
    exact.get(lettersOf(heading)) ?? loose.get(headingKey(heading));
  return (header) =>
    header.map((heading) =>
      isBeforeVat(heading) ? null : (find(heading) ?? inBothLanguages(heading, find) ?? null),
    );
}

/** "Total (excl. VAT)". Every amount here includes VAT, so such a column is never guessed. */
export function isBeforeVat(heading: string): boolean {
  return /\b(ex(cl?|cluding|clusive)?|before|without|w\/o|pre)\W+(of )?(vat|tax)\b|(قبل|بدون|غير شامل) (ال)?ضريب/i.test(
    heading.slice(0, 200).replaceAll("_", " "),
  );
}

/** Where each key's cell is. Of several columns, the best heading comes first: "Mobile" before "Phone". */
export function positionsOf(
  columns: ImportColumn[],
  header: string[],
  mapping: Mapping,
): Map<string, number[]> {
  return new Map(
    columns.map(({ key, headings }) => {
      const known = headings.map(headingKey);
      const rank = (position: number): number =>
        known.indexOf(headingKey(header[position] ?? "")) + 1 || known.length + 1;
      const positions = mapping.flatMap((each, position) => (each === key ? position : []));
      return [key, positions.sort((one, other) => rank(one) - rank(other))];
    }),
  );
}

export function unmetNeed({ needs }: ImportColumns, mapping: Mapping): string[] | undefined {
  return needs.find((keys) => !keys.some((key) => mapping.includes(key)));
}

/** "Phone No.", "PHONE_NO" and "Phone no (UAE)" are one heading. */
export function headingKey(heading: string): string {
  return lettersOf(heading.slice(0, 200).replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));
}

function lettersOf(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي")
    .replace(/ـ|[^\p{L}\p{N}]/gu, "");
}

/** "Name / الاسم" */
function inBothLanguages(heading: string, find: (heading: string) => string | undefined): string | undefined {
  const english = heading.replace(/\p{Script=Arabic}/gu, "");
  return english === heading ? undefined : (find(english) ?? find(heading.replace(/[a-z]/gi, "")));
}
