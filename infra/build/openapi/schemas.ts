import * as z from "zod";
import {
  type CaseGenerator,
  type ErrorCode,
  gameCases,
  LIMITS,
  PROBLEMS,
  type Puzzle,
  sheetCases,
} from "#solvers";
import type { Route } from "../../../functions/routes.ts";
import type { Problem } from "../../../functions/shared/problem.ts";
import { moveValue } from "../../../lib/game/answers.ts";
import { variation } from "../../../lib/game/proof/answer.ts";
import { cellObject, effort, level, move, moveList } from "../../../lib/game/request.ts";
import { reviewedMove } from "../../../lib/game/review/answer.ts";
import { placement, reason } from "../../../lib/sheet/answers.ts";
import type { Schemas } from "../parameter-schemas.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

export const ERROR_CODES = Object.keys(PROBLEMS) as ErrorCode[];

const problem = z.object({
  title: z.string(),
  status: z.int().describe("The HTTP status."),
  detail: z.string().describe("What is wrong, where, and how to mend it."),
  code: z.enum(ERROR_CODES),
  moveIndex: z.int().optional().describe("The move at fault, counted from 0."),
  field: z.string().optional().describe("The request field at fault."),
  line: z.int().optional().describe("The line of text at fault, counted from 1."),
} satisfies Record<keyof Problem, z.core.$ZodType>);

const batchError = z.object({ error: problem });

function puzzleSchemas({ manual, schemas }: Puzzle): Schemas {
  const { title, textForm } = manual;
  const { request, answer } = schemas;
  const bareMoves = "moves" in request.shape ? [moveList] : [];
  const item = z.union([request, ...bareMoves, z.string().describe(textForm)]);
  const result = z.union([answer, batchError]);
  return {
    [`${title}Request`]: request,
    [`${title}Answer`]: answer,
    [`${title}BatchItem`]: item,
    [`${title}BatchResult`]: result,
    [`${title}BatchRequest`]: z.strictObject({ items: z.array(item).max(LIMITS.batchItems) }),
    [`${title}BatchAnswer`]: z.object({ results: z.array(result).describe("One for each item, in order.") }),
  };
}

function routeSchemas(route: Route): Schemas {
  if (route.kind === "single") return puzzleSchemas(route.puzzle);
  if (route.kind !== "generator") return {};
  return { [`${route.generator.manual.title}Answer`]: route.generator.schemas.answer };
}

function caseOf({ schemas }: CaseGenerator): z.core.$ZodType {
  return (schemas.answer.shape.cases as z.core.$ZodArray)._zod.def.element;
}

/** Parts that a generated client should have a name for. Any other is written out where it is used. */
const NAMED_PARTS: Schemas = {
  Move: move,
  CellObject: cellObject,
  Effort: effort,
  Level: level,
  MoveValue: moveValue,
  ReviewedMove: reviewedMove,
  Variation: variation,
  Placement: placement,
  Reason: reason,
  GameCase: caseOf(gameCases),
  SheetCase: caseOf(sheetCases),
  Problem: problem,
  ErrorCode: problem.shape.code,
  BatchError: batchError,
  GatewayError: z.object({ message: z.string() }),
  Health: z.object({ status: z.literal("ok"), version: z.string() }),
};

/** `prefixItems` makes it a pair in a client's types, and `items` serves the generators that do not know that. */
const CELL: JsonSchema = {
  description: "[row, col], counted from 0 at the top left.",
  type: "array",
  prefixItems: [{ type: "integer" }, { type: "integer" }],
  items: { type: "integer" },
  minItems: 2,
  maxItems: 2,
};

export function schemaNamed(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** Takes out of zod's output what only gets in a client generator's way. */
function simplify({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.prefixItems?.length !== 2) return;
  for (const keyword of ["type", "prefixItems", "items", "minItems", "maxItems"]) delete jsonSchema[keyword];
  Object.assign(jsonSchema, schemaNamed("Cell"));
}

/** Some generators make a field that has a `default` required, and others send it, overriding the query. */
function withDefaultsInWords(schema: JsonSchema): JsonSchema {
  for (const field of Object.values(schema.properties ?? {}) as JsonSchema[]) {
    if (field.default !== undefined) field.description += ` Default: \`${field.default}\`.`;
    delete field.default;
  }
  return schema;
}

/** As input, an answer's schema stays open to the fields that a later release may add. */
const CONVERSION = { io: "input", override: simplify } as const;

function embedded({ $schema, $id, ...schema }: JsonSchema): JsonSchema {
  return schema;
}

export function inlineSchema(schema: z.core.$ZodType): JsonSchema {
  return embedded(z.toJSONSchema(schema, CONVERSION));
}

export function componentSchemas(routes: readonly Route[]): Record<string, JsonSchema> {
  const named: Schemas = Object.assign({}, NAMED_PARTS, ...routes.map(routeSchemas));
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...CONVERSION, uri: (id) => schemaNamed(id).$ref });
  const converted = Object.entries(schemas).map(([name, schema]) => [
    name,
    withDefaultsInWords(embedded(schema)),
  ]);
  return { Cell: CELL, ...Object.fromEntries(converted) };
}
