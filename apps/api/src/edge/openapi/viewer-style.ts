/** Laid over Swagger UI's own: our colours, at a contrast that can be read, and none of the controls for trying calls. */
export const viewerStyle = `
body { margin: 0; }
main .swagger-ui {
  --ink: #161b26; --muted: #596273; --line: #e3e6eb; --sunken: #f7f8fa; --brand: #0f766e;
  max-width: 64rem;
  margin: auto;

  .scheme-container, .authorization__btn, .parameters :disabled, .info .title span { display: none; }
  .copy-to-clipboard, .response-col_links, .response-control-media-type__accept-message { display: none; }
  /* Webhooks have a section of their own, which leaves their tag's empty. */
  .opblock-tag-section:has([data-tag="Webhooks"]) { display: none; }

  .info { margin: 2rem 0 1rem; }
  .info .link, .info a { color: var(--brand); }
  .markdown code, .renderedMarkdown code { padding: 1px 4px; color: var(--ink); }
  .parameter__in, .parameter__extension { color: var(--muted); }
  .parameter__name { white-space: nowrap; }
  .parameter__name.required span { color: var(--muted); }

  .opblock.opblock, .opblock.opblock .opblock-summary { border-color: var(--line); background: none; box-shadow: none; }
  .opblock.opblock .opblock-summary-method { background: var(--brand); text-shadow: none; }
  .opblock.opblock-get .opblock-summary-method { background: var(--muted); }
  .opblock.opblock-delete .opblock-summary-method { background: #b42318; }
  .opblock.opblock .tab-header .tab-item.active h4 span::after { background: var(--brand); }
  .opblock .opblock-section-header { background: var(--sunken); box-shadow: none; }

  .model-box { display: block; background: none; }
  .json-schema-2020-12 { background: var(--sunken); }
  .json-schema-2020-12--embedded { background: none; }
  .json-schema-2020-12-accordion, .json-schema-2020-12-expand-deep-button { min-height: 24px; background: none; }
  .json-schema-2020-12-expand-deep-button { color: var(--muted); }
  .json-schema-2020-12__constraint { background: var(--line); color: var(--ink); }

  @media (width < 40rem) {
    .wrapper, .opblock-description-wrapper, .table-container, .responses-inner { padding-inline: 0.5rem; }
    table, tbody, tr, td { display: block; width: auto; max-width: none !important; }
    thead, .response-col_links { display: none; }
    .json-schema-2020-12--embedded { padding-inline: 0; }
    .json-schema-2020-12-body { margin-inline: 0; }
  }
}
`;
