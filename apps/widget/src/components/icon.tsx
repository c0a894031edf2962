import type { ReactNode } from "react";
import drawings from "./drawings.svg?no-inline";

type Props = { name: "alert" | "back" | "cart" | "check" | "chevron" | "close" | "info" };

/** The first screen's icons come with its drawings, which spares it the icon library's script. */
export function Icon({ name }: Props): ReactNode {
  return (
    <svg className={name === "back" ? "icon mirrored" : "icon"} aria-hidden="true">
      <use href={`${drawings}#${name}`} />
    </svg>
  );
}
