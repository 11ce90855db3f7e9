import {
  analysisPuzzle,
  type CaseGenerator,
  gameCases,
  movePuzzle,
  type Puzzle,
  proofPuzzle,
  refereePuzzle,
  reviewPuzzle,
  sheetCases,
  sheetPuzzle,
} from "#solvers";

export type FunctionName = "game" | "sheet";

interface RouteBase {
  readonly path: string;
  readonly methods: readonly ("GET" | "POST")[];
  readonly function: FunctionName;
  /** The route's name in logs and in OpenAPI. */
  readonly name: string;
  readonly summary: string;
  /** One request can take a second or more, or get megabytes back, so the route is throttled harder. */
  readonly costly?: boolean;
}

/** Answers one request, or a batch of them, through the cache. */
export interface PuzzleRoute extends RouteBase {
  readonly kind: "single" | "batch";
  readonly puzzle: Puzzle;
}

/** Makes its JSON from the query alone. */
export interface GeneratorRoute extends RouteBase {
  readonly kind: "generator";
  readonly generator: CaseGenerator;
}

/** Serves the response that the build wrote under the route's name. */
export interface DocumentRoute extends RouteBase {
  readonly kind: "document";
  readonly mediaType: string;
}

/** Says that the function runs, without calling the table. */
export interface HealthRoute extends RouteBase {
  readonly kind: "health";
}

export type Route = PuzzleRoute | GeneratorRoute | DocumentRoute | HealthRoute;

function singleAndBatch(route: Omit<PuzzleRoute, "kind">): PuzzleRoute[] {
  const { path, name, summary } = route;
  return [
    { ...route, kind: "single" },
    {
      ...route,
      kind: "batch",
      path: `${path}/batch`,
      methods: ["POST"],
      name: `${name}Batch`,
      summary: `${summary}, for many requests at once`,
      costly: true,
    },
  ];
}

/** The one list of routes. The handlers, the CDK construct, the local gateway and OpenAPI all read it. */
export const ROUTES: readonly Route[] = [
  ...singleAndBatch({
    path: "/v1/tic-tac-toe",
    methods: ["POST", "GET"],
    function: "game",
    name: "referee",
    summary: "Referee a game",
    puzzle: refereePuzzle,
  }),
  ...singleAndBatch({
    path: "/v1/tic-tac-toe/analysis",
    methods: ["POST", "GET"],
    function: "game",
    name: "analyze",
    summary: "Prove the value of a position and of every move",
    puzzle: analysisPuzzle,
    costly: true,
  }),
  ...singleAndBatch({
    path: "/v1/tic-tac-toe/move",
    methods: ["POST", "GET"],
    function: "game",
    name: "chooseMove",
    summary: "Play one move at a chosen level",
    puzzle: movePuzzle,
    costly: true,
  }),
  ...singleAndBatch({
    path: "/v1/tic-tac-toe/review",
    methods: ["POST", "GET"],
    function: "game",
    name: "review",
    summary: "Judge every move of a game",
    puzzle: reviewPuzzle,
    costly: true,
  }),
  ...singleAndBatch({
    path: "/v1/tic-tac-toe/proof",
    methods: ["POST", "GET"],
    function: "game",
    name: "prove",
    summary: "Prove a position's outcome, with a certificate",
    puzzle: proofPuzzle,
    costly: true,
  }),
  {
    kind: "generator",
    path: "/v1/tic-tac-toe/cases",
    methods: ["GET"],
    function: "game",
    name: "gameCases",
    summary: "Generate tricky LeetCode 1275 test cases, with answers",
    generator: gameCases,
  },
  ...singleAndBatch({
    path: "/v1/ideal-sheet",
    methods: ["POST"],
    function: "sheet",
    name: "solveSheet",
    summary: "Decide an Ideal Sheet puzzle",
    puzzle: sheetPuzzle,
    costly: true,
  }),
  {
    kind: "generator",
    path: "/v1/ideal-sheet/cases",
    methods: ["GET"],
    function: "sheet",
    name: "sheetCases",
    summary: "Generate tricky Ideal Sheet test cases, with answers",
    generator: sheetCases,
    costly: true,
  },
  {
    kind: "document",
    path: "/",
    methods: ["GET"],
    function: "game",
    name: "playground",
    summary: "The playground, a page that tries both puzzles against this API",
    mediaType: "text/html",
  },
  {
    kind: "document",
    path: "/openapi.json",
    methods: ["GET"],
    function: "game",
    name: "openapi",
    summary: "The OpenAPI description of this API",
    mediaType: "application/json",
  },
  {
    kind: "health",
    path: "/health",
    methods: ["GET"],
    function: "game",
    name: "health",
    summary: "Check that the API is up",
  },
];

export function routeAt(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}

/** Every method that a route answers: `HEAD` works wherever `GET` does. */
export function methodsOf({ methods }: Route): readonly ("GET" | "HEAD" | "POST")[] {
  return methods.includes("GET") ? [...methods, "HEAD"] : methods;
}

/** Where other requests go, to get a 404 or 405 in our format. `OPTIONS` stays with the gateway, for CORS. */
export const FALLBACK = {
  function: "game",
  methods: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
} as const;

/** What a browser on another origin may send and read. */
export const CORS = {
  allowHeaders: ["content-type", "authorization", "if-none-match"],
  exposeHeaders: ["cache-status", "server-timing", "etag"],
  maxAgeSeconds: 7200,
} as const;
