/** "1,250". Figures keep Western digits and separators in Arabic too. */
export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString("en", options);
}
