import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { maxImportBytes, maxImportMegabytes } from "@hamper/domain/importing/limits";
import type { ImportQuery } from "@hamper/domain/importing/request";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { ImportProps } from "./import-props.ts";

export type Choices = Pick<ImportQuery, "encoding" | "sheet" | "header" | "columns" | "dates">;

/** A file with the choices that it was read by, and what it would do. Its import is watched by `id`. */
export type Previewed = { id: string; file: Blob; choices: Choices; answer: ImportAnswer };

export type Preview = {
  name?: string;
  choices: Choices;
  /** The last that succeeded for this file. It stays on screen while another is made. */
  shown?: Previewed;
  isPending: boolean;
  error: Error | null;
  chooseFile: (file: File) => void;
  choose: (choices: Choices) => void;
};

export function usePreview(send: ImportProps["send"]): Preview {
  const [shown, setShown] = useState<Previewed>();
  const underWay = useRef<AbortController>(undefined);
  const { mutate, variables, isPending, error } = useMutation({
    async mutationFn({ copy, choices }: { name: string; copy: Promise<Blob>; choices: Choices }) {
      underWay.current?.abort();
      underWay.current = new AbortController();
      const { signal } = underWay.current;
      const file = await copy;
      // A preview saves nothing, so it needs no key.
      const answer = await send({
        file,
        query: { ...choices, preview: "true", ask: "true" },
        key: "",
        signal,
      });
      if (!signal.aborted) setShown({ id: randomId(), file, choices, answer });
    },
  });

  return {
    name: variables?.name,
    choices: variables?.choices ?? {},
    shown,
    isPending,
    error,
    chooseFile(file: File): void {
      setShown(undefined);
      mutate({ name: file.name, copy: copyOf(file), choices: {} });
    },
    choose: (choices) => variables && mutate({ ...variables, choices }),
  };
}

/** Keeps the bytes, so that what was previewed is what gets imported even if the file is saved again. */
async function copyOf(file: File): Promise<Blob> {
  if (file.size > maxImportBytes)
    throw new ApiError("too_large", m.import_too_large({ megabytes: maxImportMegabytes }));
  return new Blob([await file.arrayBuffer()], { type: "application/octet-stream" });
}
