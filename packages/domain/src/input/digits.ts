/** Turns Arabic and Persian digits into 0–9, and drops the invisible marks that ride along with a paste. */
export function plainDigits(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

export function onlyDigits(typed: string): string {
  return plainDigits(typed).replace(/\D/g, "");
}
