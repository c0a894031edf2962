import { LoaderCircle, type LucideIcon } from "lucide-react";
import { Slot } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes.ts";

const variants = {
  primary: "border-transparent bg-brand text-on-brand shadow-sm hover:brightness-95",
  secondary: "bg-surface text-ink shadow-sm hover:bg-canvas aria-expanded:bg-sunken",
  ghost: "border-transparent text-muted hover:bg-sunken hover:text-ink aria-expanded:bg-sunken",
  danger: "border-transparent bg-danger text-surface shadow-sm hover:brightness-95",
};

const sizes = {
  sm: { box: "h-9 text-xs md:h-7", padded: "px-2.5", square: "w-9 md:w-7" },
  md: { box: "h-10 text-sm md:h-8", padded: "px-3", square: "w-10 md:w-8" },
  lg: { box: "h-11 text-sm md:h-10", padded: "px-4", square: "w-11 md:w-10" },
};

export type ButtonProps = ComponentProps<"button"> & {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
  /** Lends the look to the child, such as a link. */
  asChild?: boolean;
  square?: boolean;
};

export function Button({
  variant = "secondary",
  size = "md",
  icon: Icon,
  busy,
  asChild,
  square,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  const Element = asChild ? Slot.Root : "button";
  return (
    <Element
      type={asChild ? undefined : "button"}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={classes(
        "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-sm border font-medium transition-colors disabled:pointer-events-none disabled:opacity-50",
        variants[variant],
        sizes[size].box,
        sizes[size][square ? "square" : "padded"],
        className,
      )}
      {...props}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      <Slot.Slottable>{children}</Slot.Slottable>
    </Element>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="ghost" square aria-label={label} title={label} {...props} />;
}
