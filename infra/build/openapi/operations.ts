import * as z from "zod";
import {
  type CaseGenerator,
  type Fields,
  type Format,
  formatsOf,
  LIMITS,
  type Puzzle,
  render,
} from "#solvers";
import type { DocumentRoute, Route } from "../../../functions/routes.ts";
import { parameterSchemas, type Schemas } from "../parameter-schemas.ts";
import type { HeaderName } from "./headers.ts";
import { inlineSchema, schemaNamed } from "./schemas.ts";

/** What is particular to one route. */
interface Operation {
  readonly description: string;
  readonly parameters?: readonly object[];
  readonly body?: object;
  readonly answer: {
    readonly description: string;
    readonly headers: readonly HeaderName[];
    readonly content: object;
    readonly "x-other-formats"?: object;
  };
}

export function operationOf(route: Route): Operation {
  switch (route.kind) {
    case "single":
      return singleOperation(route.puzzle);
    case "batch":
      return batchOperation(route.puzzle);
    case "generator":
      return generatorOperation(route.generator);
    case "document":
      return documentOperation(route);
    case "health":
      return {
        description:
          "Says that a function runs, and which release it is. It does not call the cache's table.",
        answer: { description: "The API is up.", headers: [], content: json("Health") },
      };
  }
}

function formatOf(puzzle: Puzzle): z.ZodType {
  return z
    .enum(formatsOf(puzzle))
    .default("json")
    .describe("The form of the answer. Read any but `json` as text. Errors are always JSON.");
}

function queryParameters(schemas: Schemas, example: Fields = {}): object[] {
  return Object.entries(schemas).map(([name, field]) => {
    const { description, ...schema } = inlineSchema(field);
    return { name, in: "query", description, schema, example: example[name] };
  });
}

function json(schemaName: string, example?: unknown): object {
  return { "application/json": { schema: schemaNamed(schemaName), example } };
}

function text(description: string, example?: string): object {
  return { schema: { type: "string", description }, example };
}

/** Solves a puzzle's example once, for showing in any format. */
function exampleAnswer(puzzle: Puzzle): (format: Format) => string {
  const question = puzzle.read(puzzle.example.request);
  const solution = puzzle.solve(question);
  return (format) => render(puzzle, question, solution, format);
}

function singleOperation(puzzle: Puzzle): Operation {
  const { schemas, example, parameters } = puzzle;
  const { title, about, textForm, textAnswer } = puzzle.manual;
  const answerAs = exampleAnswer(puzzle);
  return {
    description: about,
    parameters: queryParameters({
      ...parameterSchemas(schemas.request, parameters),
      format: formatOf(puzzle),
    }),
    body: {
      description: "JSON or text, whatever its `Content-Type` says. Its fields win over the query's.",
      content: { ...json(`${title}Request`, example.request), "text/plain": text(textForm, example.text) },
    },
    answer: {
      description:
        "The answer. With `format=svg` it is a picture (`image/svg+xml`), " +
        `and with \`format=text\` it is \`text/plain\`: ${textAnswer}`,
      headers: ["Cache-Status"],
      content: json(`${title}Answer`, JSON.parse(answerAs("json"))),
      // OpenAPI cannot tie a media type to a parameter. In `content`, these would make a generated client
      // type every answer as perhaps a string.
      "x-other-formats": {
        "text/plain": text(textAnswer, answerAs("text")),
        "image/svg+xml": text("A picture of the answer."),
        "application/x-go-sgf": puzzle.sgf && text("An SGF record, with variations.", answerAs("sgf")),
      },
    },
  };
}

function batchOperation(puzzle: Puzzle): Operation {
  const { schemas, example, parameters, manual } = puzzle;
  const answer = JSON.parse(exampleAnswer(puzzle)("json"));
  return {
    description:
      `Answers up to ${LIMITS.batchItems} requests, each as it would be alone. One bad item never fails the others. ` +
      "An item for which time or room ran out gets `not_reached`: send it again by itself.",
    parameters: queryParameters(parameterSchemas(schemas.request, parameters)),
    body: {
      description: "The query's fields are defaults for every item.",
      content: json(`${manual.title}BatchRequest`, { items: [example.request, example.text] }),
    },
    answer: {
      description: "An answer or an error for each item.",
      headers: ["Cache-Status"],
      content: json(`${manual.title}BatchAnswer`, { results: [answer, answer] }),
    },
  };
}

function generatorOperation(generator: CaseGenerator): Operation {
  const { schemas, example, parameters, manual } = generator;
  return {
    description: manual.about,
    parameters: queryParameters(parameterSchemas(schemas.request, parameters), example.request),
    answer: {
      description: "The cases.",
      headers: [],
      content: json(`${manual.title}Answer`, generator.generate(example.request)),
    },
  };
}

function documentOperation({ summary, mediaType }: DocumentRoute): Operation {
  const schema = { type: mediaType === "application/json" ? "object" : "string" };
  return {
    description: `${summary}.`,
    answer: { description: "The document.", headers: [], content: { [mediaType]: { schema } } },
  };
}
