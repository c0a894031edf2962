import { type ReactNode, useEffect, useRef } from "react";

/** Tells the eye and the screen reader that a new screen has begun. */
export function PageHeading({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} className="page-heading" tabIndex={-1}>
      {children}
    </h1>
  );
}
