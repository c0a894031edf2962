import { type Html, html } from "../../../platform/http/html.ts";

/** The document's descriptions use only two things of Markdown: paragraphs and backticks. */
export function prose(text = ""): Html[] {
  const paragraphs = text.split("\n\n").filter(Boolean);
  return paragraphs.map(
    (paragraph) =>
      html`<p>${paragraph.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}</p>`,
  );
}
