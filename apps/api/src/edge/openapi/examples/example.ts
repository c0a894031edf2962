import type { Address, Body, Result } from "@hamper/domain/routes/call";
import type { RouteName } from "@hamper/domain/routes/routes";

/** A picture is given in base64. */
type SampleFile = { name: string; type: string; content: string; base64?: boolean };

export type Example = {
  params?: Record<string, string | number>;
  query?: Record<string, string | number>;
  headers?: Record<string, string>;
  body?: unknown;
  file?: SampleFile;
  /** Only for a call that needs an outside service, and so cannot succeed in the demo or be recorded. */
  supposedAnswer?: object;
};

type ExampleOf<Name extends RouteName> = Address<Name> &
  Pick<Example, "headers" | "file" | "supposedAnswer"> & { body?: Body<Name> };

type Data<Name extends RouteName> = Result<Name> extends { data: infer Inner } ? Inner : Result<Name>;

/** Makes a call with the reader's key, and gives its data. With no request, it sends the call's own example. */
export type Call = <Name extends RouteName>(name: Name, request?: ExampleOf<Name>) => Promise<Data<Name>>;

/** Each gives a request that will succeed now, having first found or made whatever it names. */
export type Examples = { [Name in RouteName]?: (call: Call) => ExampleOf<Name> | Promise<ExampleOf<Name>> };
