#!/usr/bin/env node
import { join } from "node:path";

const { startServer }: typeof import("../infra/local/server.ts") = require(
  join(__dirname, "../infra/local/server.js"),
);
startServer({
  port: Number(process.env.PORT ?? 3000),
  dataFolder: process.env.GRIDJUDGE_DATA ?? ".gridjudge",
}).then(({ url }) => console.log(`gridjudge is listening on ${url}`));
