import { type EmbedMode, type EmbedOptions, pageOptionNames, panelHeight, widgetUrl } from "./options.ts";

export type SnippetKind = "iframe" | EmbedMode;
export type SnippetOptions = Omit<EmbedOptions, "mode"> & { label: string };

/** The HTML that a partner pastes into their site. `label` names the frame, or is the button's text. */
export function snippetOf(origin: string, kind: SnippetKind, options: SnippetOptions): string {
  const label = escapeHtml(options.label);
  if (kind === "iframe") {
    const src = escapeHtml(widgetUrl(origin, options));
    return `<iframe src="${src}" title="${label}" width="100%" height="${panelHeight}" style="border:0" allow="geolocation; payment"></iframe>`;
  }
  const attributes = [
    `data-hamper="${kind}"`,
    ...pageOptionNames.flatMap((name) =>
      options[name] ? `data-${name}="${escapeHtml(options[name])}"` : [],
    ),
    ...(kind === "inline" && options.autoHeight ? ["data-auto-height"] : []),
    ...(kind === "floating" ? [`data-label="${label}"`] : []),
  ].join(" ");
  const element =
    kind === "popup" ? `<button type="button" ${attributes}>${label}</button>` : `<div ${attributes}></div>`;
  return `${element}\n<script src="${origin}/embed.js" async></script>`;
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
