import roundedArabic from "@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-arabic-wght-normal.woff2";
import classic from "@fontsource-variable/lora/files/lora-latin-wght-normal.woff2";
import classicArabic from "@fontsource-variable/noto-naskh-arabic/files/noto-naskh-arabic-arabic-wght-normal.woff2";
import rounded from "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";
import modernArabic from "@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2";
import modern from "@fontsource-variable/readex-pro/files/readex-pro-latin-wght-normal.woff2";
import type { Storefront } from "@hamper/domain/partners/storefront";
import { getLocale } from "@hamper/messages/runtime";
import type { ReactNode } from "react";
import { storefront } from "../storefront.ts";

/** The files of `styles/typefaces.css`. An Arabic page needs both, for its numbers. */
const files: Record<Storefront["typeface"], string[]> = {
  system: [],
  modern: [modern, modernArabic],
  rounded: [rounded, roundedArabic],
  classic: [classic, classicArabic],
};

/** Asks at once for the laundry's typeface, which is used only if it is there for the first paint. */
export function TypefaceLinks(): ReactNode {
  return files[storefront.typeface]
    .slice(0, getLocale() === "ar" ? 2 : 1)
    .map((file) => <link key={file} rel="preload" as="font" type="font/woff2" href={file} crossOrigin="" />);
}
