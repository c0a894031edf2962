import type { ComponentProps, ReactNode } from "react";

type Props = ComponentProps<"button"> & {
  look?: "primary" | "secondary" | "tinted" | "quiet";
  busy?: boolean;
};

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export function Button({ look = "secondary", busy, onClick, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}
