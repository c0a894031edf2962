import type { Plugin } from "vite";

/** Writes a page's first stylesheets into its HTML, so that it paints with no further request. */
export function inlineStyles(): Plugin {
  return {
    name: "inline-styles",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: (html, { bundle = {} }) =>
        html.replaceAll(/<link rel="stylesheet"[^>]* href="(\/widget\/([^"]+))">/g, (_link, href, file) => {
          const sheet = bundle[file];
          if (sheet?.type !== "asset") throw new Error(`The build has no ${file}.`);
          // Finding this link, which fetches nothing, Vite does not load the sheet again with a later part.
          return `<style>${sheet.source}</style><link rel="stylesheet" href="${href}" disabled>`;
        }),
    },
  };
}
