import { createHash } from "node:crypto";

const script = `
SwaggerUIBundle({
  url: "/api/openapi.json",
  dom_id: "main",
  deepLinking: true,
  defaultModelRendering: "model",
  defaultModelExpandDepth: 2,
  showCommonExtensions: true,
  // "Try it out" would act on real orders, as whoever is signed in to the dashboard.
  supportedSubmitMethods: [],
  // For screen readers: no link inside a button, and no button without a name.
  plugins: [({ React }) => ({
    components: { DeepLink: ({ text }) => text },
    wrapComponents: {
      JSONSchema202012KeywordTitle: (Title) => (props) =>
        React.createElement(Title, { ...props, title: props.title || props.schema.title || "Fields" }),
    },
  })],
});
`;

/** Swagger UI draws its icons as data: images. It may ask no other host for anything. */
export const viewerPolicy = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  "style-src 'self'",
  "img-src data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export const viewerPage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hamper API</title>
<link rel="stylesheet" href="/api/docs/swagger-ui.css">
<link rel="stylesheet" href="/api/docs.css">
<main></main>
<script src="/api/docs/swagger-ui-bundle.js"></script>
<script>${script}</script>
</html>`;
