import { problemsOf } from "@hamper/domain/input/parse-input";
import { m } from "@hamper/messages";
import { ApiError, errorText } from "@hamper/ui/api";
import { useMutation } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import { flushSync } from "react-dom";
import type * as v from "valibot";
import { Banner } from "../banner.tsx";
import { Button, type ButtonProps } from "../button.tsx";

type Problems = Record<string, string>;
export const FormState = createContext<{ problems: Problems; busy: boolean }>({ problems: {}, busy: false });

type Props<Schema extends v.GenericSchema> = {
  schema: Schema;
  /** Builds the request from the named controls, where it is not simply their text. */
  read?: (fields: Record<string, string>) => unknown;
  /** Receives a request that passed the schema. If it throws, the form says why and keeps what was typed. */
  onSubmit: (request: v.InferInput<Schema>) => Promise<unknown>;
  /** What to say of a failure for which the server gave no words. */
  fallback?: string;
  resetOnSuccess?: boolean;
  className?: string;
  children: ReactNode;
};

/** Shows each problem, the schema's or the server's, at the field whose `name` is its dotted path. */
export function Form<Schema extends v.GenericSchema>({
  schema,
  read = (fields) => fields,
  onSubmit,
  fallback = m.kit_unreachable(),
  resetOnSuccess,
  className = "grid gap-4",
  children,
}: Props<Schema>): ReactNode {
  const [problems, setProblems] = useState<Problems>({});
  const [failure, setFailure] = useState<string>();
  const submission = useMutation({ mutationFn: (request: v.InferInput<Schema>) => onSubmit(request) });

  function show(form: HTMLFormElement, found: Problems): void {
    flushSync(() => {
      setProblems(found);
      setFailure(Object.entries(found).find(([name]) => !form.elements.namedItem(name))?.[1]);
    });
    form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  function submit(form: HTMLFormElement): void {
    const request = read(Object.fromEntries(new FormData(form)) as Record<string, string>);
    const found = problemsOf(schema, request);
    show(form, found);
    if (Object.keys(found).length > 0) return;
    submission.mutate(request, {
      onSuccess: () => resetOnSuccess && form.reset(),
      onError: (error) => {
        const field = (error instanceof ApiError && error.field) || "";
        show(form, { [field]: errorText(error, fallback) });
      },
    });
  }

  return (
    <form
      noValidate
      className={className}
      onInput={({ target }) => setProblems(({ [(target as HTMLInputElement).name]: _, ...rest }) => rest)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!submission.isPending) submit(event.currentTarget);
      }}
    >
      {failure && <Banner tone="danger">{failure}</Banner>}
      <FormState value={{ problems, busy: submission.isPending }}>{children}</FormState>
    </form>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" busy={use(FormState).busy} {...props} />;
}
