/** HTML that is safe to place in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | false | undefined | Part[];

/** A template whose plain strings are escaped. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: literals }, ...parts.map(write)));
}

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join("");
  if (part instanceof Markup) return part.text;
  return (part || "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
