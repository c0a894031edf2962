/** Opens a chat in the app, or on the web. It takes the international number with no plus. */
export function whatsappLink(e164: string): string {
  return `https://wa.me/${e164.slice(1)}`;
}
