import type { Language } from "@hamper/domain/messages/wording";
import type { Settings } from "@hamper/domain/partners/settings";
import { getTextDirection } from "@hamper/messages/runtime";
import { html } from "../../platform/http/html.ts";
import type { Mail } from "../../platform/providers/smtp.ts";

/** An email, before it is set as plain text and as HTML. */
export type Letter = Pick<Mail, "attachments"> & {
  subject: string;
  paragraphs: string[];
  facts?: [label: string, value: string][];
  button?: { label: string; url: string };
  smallPrint?: string[];
};

export function letterText({ paragraphs, facts = [], button, smallPrint = [] }: Letter): string {
  const blocks = [
    ...paragraphs,
    facts.map(([label, value]) => `${label}: ${value}`).join("\n"),
    button && `${button.label}: ${button.url}`,
    smallPrint.join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** Mail programs drop stylesheets and block images, so the styles are inline and there is no logo. */
export function letterHtml(
  { subject, paragraphs, facts = [], button, smallPrint = [] }: Letter,
  { name, brandColour }: Settings,
  { locale }: Language,
): string {
  const cell = "padding:8px 0;border-top:1px solid #e5e7eb;vertical-align:top";
  const rows = facts.map(
    ([label, value]) =>
      html`<tr><td style="${cell};width:130px;color:#6b7280">${label}</td><td style="${cell}"><bdi>${value}</bdi></td></tr>`,
  );
  const link =
    button &&
    html`<p style="margin:24px 0 0"><a href="${button.url}" style="display:inline-block;padding:12px 20px;border-radius:6px;background:#111827;color:#ffffff;font-weight:600;text-decoration:none">${button.label}</a></p>`;
  return html`<!doctype html>
<html lang="${locale}"><head><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
<body style="margin:0;background:#f3f4f6">
<div dir="${getTextDirection(locale)}" style="max-width:520px;margin:0 auto;padding:24px 12px;color:#111827;font:15px/1.5 system-ui,Arial,sans-serif">
<div style="padding:24px;border-top:4px solid ${brandColour};border-radius:6px;background:#ffffff">
<h1 style="margin:0;font-size:18px">${name}</h1>
${paragraphs.map((text) => html`<p style="margin:16px 0;white-space:pre-line">${text}</p>`)}
<table style="width:100%;border-collapse:collapse;font:inherit">${rows}</table>
${link}
</div>
<p style="margin:16px 24px;color:#4b5563;font-size:13px">${smallPrint.map((line) => html`${line}<br>`)}</p>
</div></body></html>`.source;
}
