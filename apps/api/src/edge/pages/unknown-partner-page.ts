import { m } from "@hamper/messages";
import { getLocale, getTextDirection } from "@hamper/messages/runtime";

/** What a frame shows when its address names no laundry. It cannot be the widget, which needs a storefront. */
export function unknownPartnerPage(): string {
  return `<!doctype html>
<html lang="${getLocale()}" dir="${getTextDirection()}">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${m.frame_unknown_partner()}</title>
  <body style="margin: 0; background: Canvas">
    <main style="max-width: 28rem; margin: auto; padding: 64px 24px; font: 1rem/1.5 system-ui, sans-serif; text-align: center">
      <h1 style="font-size: 1.125rem">${m.frame_unknown_partner()}</h1>
      <p>${m.frame_unknown_partner_hint()}</p>
    </main>
  </body>
</html>`;
}
