import { onlyDigits, plainDigits } from "../input/digits.ts";

export const countryCode = "+971";

/** E.164 for a UAE mobile in any common spelling, or null. */
export function readMobile(typed: string): string | null {
  return readNumber(typed, /^5\d{8}$/);
}

/** As `readMobile`, but a UAE landline passes too, and so does any number that names another country. */
export function readPhone(typed: string): string | null {
  return readNumber(typed, /^(5\d|[234679])\d{7}$/) ?? readForeign(typed);
}

/** The digits that follow +971, also of a number that is still being typed. */
export function nationalDigits(typed: string): string {
  const digits = onlyDigits(typed);
  // Eight digits from 971 are a Fujairah landline, unless a plus says otherwise.
  const hasCountryCode = typed.includes("+") || digits.length > 8 || digits.startsWith("00");
  return (hasCountryCode ? digits.replace(/^(00)?971/, "") : digits).replace(/^0/, "");
}

/** What a field with a fixed +971 shows once it holds a number; anything else stays as typed. */
export function tidyPhoneInput(typed: string): string {
  const phone = readMobile(typed);
  return phone ? groupNational(phone) : plainDigits(typed);
}

/** "+971 50 123 4567". */
export function formatPhone(e164: string): string {
  return e164.startsWith(countryCode) ? `${countryCode} ${groupNational(e164)}` : e164;
}

function groupNational(e164: string): string {
  return e164.slice(countryCode.length).replace(/^(\d{1,2})(\d{3})(\d{4})$/, "$1 $2 $3");
}

function readNumber(typed: string, shape: RegExp): string | null {
  const plain = plainDigits(typed).replace(/[\s\p{Pd}()]/gu, "");
  if (!/^(\+971)?\d+$/.test(plain)) return null;
  const national = nationalDigits(plain);
  return shape.test(national) ? countryCode + national : null;
}

/** Nine digits after a plus are far more often a UAE mobile without its code than anything abroad. */
function readForeign(typed: string): string | null {
  const plain = plainDigits(typed).replace(/\(0\)|[\s\p{Pd}()]/gu, "");
  const digits = /^(?:\+|00)((?!971)[1-9]\d{9,14})$/.exec(plain)?.[1];
  return digits ? `+${digits}` : null;
}
