import { Area } from "@hamper/domain/areas/area";
import { JournalRow } from "@hamper/domain/books/journal";
import { Offer } from "@hamper/domain/catalogue/offer";
import { Service } from "@hamper/domain/catalogue/service";
import { InvoiceSummary, InvoiceView } from "@hamper/domain/invoices/invoice-view";
import { Action } from "@hamper/domain/orders/action";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { FeedEntry } from "@hamper/domain/orders/change-feed";
import { HistoryEntry } from "@hamper/domain/orders/history";
import { OrderUpdate } from "@hamper/domain/orders/order-query";
import { BookedOrder, OrderView } from "@hamper/domain/orders/order-view";
import { WholeSettings } from "@hamper/domain/partners/whole-settings";
import {
  type ConversionConfig,
  type JsonSchema,
  type OverrideSchemaContext,
  toJsonSchema,
  toJsonSchemaDefs,
} from "@valibot/to-json-schema";
import * as v from "valibot";
import { refusalCodes } from "../../platform/http/answer-failure.ts";
import { noteOn } from "./field-notes.ts";

/** A request is described as it may be sent, an answer as it is once its defaults are filled in. */
type Side = "input" | "output";

const Failure = v.object({
  success: v.literal(false),
  error: v.string(),
  code: v.picklist(refusalCodes),
  field: v.optional(v.string()),
  clashes: v.optional(v.array(v.object({ field: v.string(), mine: v.unknown(), theirs: v.unknown() }))),
});

const named: Record<Side, Record<string, v.GenericSchema>> = {
  input: { BookingRequest, OrderUpdate, Action },
  output: {
    Order: OrderView,
    BookedOrder,
    HistoryEntry,
    FeedEntry,
    Offer,
    Service,
    Area,
    Settings: WholeSettings,
    InvoiceSummary,
    Invoice: InvoiceView,
    JournalRow,
    Failure,
  },
};

export function jsonSchemaOf(schema: v.GenericSchema, side: Side): JsonSchema {
  const {
    $schema: _,
    $defs: __,
    ...converted
  } = toJsonSchema(schema, { ...conversion(side), definitions: named[side] });
  return converted;
}

export function namedSchemas(): Record<string, JsonSchema> {
  return {
    ...toJsonSchemaDefs(named.input, conversion("input")),
    ...toJsonSchemaDefs(named.output, conversion("output")),
  };
}

export function refTo(name: string): string {
  return `#/components/schemas/${name}`;
}

function conversion(side: Side): ConversionConfig {
  return {
    target: "draft-2020-12",
    typeMode: side,
    // Checks that are code, such as reading a phone number, have no JSON Schema.
    errorMode: "ignore",
    overrideRef: ({ referenceId }) => refTo(referenceId),
    // Nor have a pattern's flags, without which it would mean something else.
    overrideAction: ({ valibotAction, jsonSchema }) => {
      const { requirement } = valibotAction as { requirement?: unknown };
      if (requirement instanceof RegExp && requirement.flags && jsonSchema.pattern === requirement.source)
        delete jsonSchema.pattern;
      return jsonSchema;
    },
    overrideSchema: (context) =>
      "entries" in context.valibotSchema ? withTrueFields(context, side) : withFlatChoices(context),
  };
}

/** A choice within a choice reads as one list. */
function withFlatChoices({ jsonSchema }: OverrideSchemaContext): JsonSchema | undefined {
  const oneOf = jsonSchema.oneOf?.flatMap((option) => (option as JsonSchema).oneOf ?? [option]);
  return oneOf && { ...jsonSchema, oneOf };
}

function withTrueFields({ valibotSchema, jsonSchema }: OverrideSchemaContext, side: Side): JsonSchema {
  const { entries } = valibotSchema as v.ObjectSchema<v.ObjectEntries, undefined>;
  const fields = Object.entries(entries).map(([key, entry]) => {
    const converted = jsonSchema.properties?.[key] as JsonSchema;
    const { required, schema, fallback } = describeField(entry, converted, side);
    const words = [noteOn(key, entry) ?? converted.description, describeDefault(fallback)];
    return {
      key,
      required,
      schema: { ...schema, description: words.filter(Boolean).join(" ") || undefined },
    };
  });
  return {
    ...jsonSchema,
    properties: Object.fromEntries(fields.map(({ key, schema }) => [key, schema])),
    required: fields.filter(({ required }) => required).map(({ key }) => key),
  };
}

/** Asks the validator what becomes of a missing value: `required()` only looks optional, for its message's sake. */
function describeField(
  entry: v.GenericSchema,
  converted: JsonSchema,
  side: Side,
): { required: boolean; schema: JsonSchema; fallback?: unknown } {
  const missing = v.safeParse(entry, undefined);
  const isAlwaysSent = missing.output !== undefined;
  const required = !missing.success || (side === "output" && isAlwaysSent);
  const { default: fallback, ...schema } = converted;
  // openapi-typescript would take a `default` to mean that the caller must send the field.
  if (!required) return { required, schema, fallback };
  const neverNull = entry.type === "nullish" && fallback !== null;
  return { required, schema: neverNull ? (schema.anyOf?.[0] as JsonSchema) : schema };
}

function describeDefault(fallback: unknown): string | undefined {
  const isWorthSaying = fallback !== "" && ["string", "number", "boolean"].includes(typeof fallback);
  return isWorthSaying ? `By default \`${fallback}\`.` : undefined;
}
