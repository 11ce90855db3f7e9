import type { HttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import type { Distribution } from "aws-cdk-lib/aws-cloudfront";
import type { Table } from "aws-cdk-lib/aws-dynamodb";
import type { Function as Lambda } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { logAccess } from "./access-log.ts";
import { enforceBudget } from "./budget.ts";
import { createCdn } from "./cdn.ts";
import { createFunctions } from "./functions.ts";
import { createGateway } from "./gateway.ts";
import { createAlarms, createDashboard } from "./monitoring.ts";
import { readOptions } from "./options.ts";
import type { GridJudgeApiProps } from "./props.ts";
import { createTable } from "./table.ts";

/** The whole service: an HTTP API, two functions on a solver layer, a cache table, alarms and a dashboard. */
export class GridJudgeApi extends Construct {
  readonly api: HttpApi;
  /** Where the API is served, ending in a slash. */
  readonly url: string;
  readonly table: Table;
  readonly gameFunction: Lambda;
  readonly sheetFunction: Lambda;
  /** Set when `cdn` is. */
  readonly distribution?: Distribution;

  constructor(scope: Construct, id: string, props: GridJudgeApiProps = {}) {
    super(scope, id);
    const options = readOptions(props);
    const table = createTable(this, options);
    const functions = createFunctions(this, table, options);
    const gateway = createGateway(this, functions, options);
    const cdn = createCdn(this, gateway, functions, options);
    const watched = { api: gateway.api, throttled: logAccess(this, gateway, options), functions, table };
    createAlarms(this, watched, options);
    createDashboard(this, watched, enforceBudget(this, watched, options));

    this.api = gateway.api;
    this.url = (cdn ?? gateway).url;
    this.table = table;
    this.gameFunction = functions.game;
    this.sheetFunction = functions.sheet;
    this.distribution = cdn?.distribution;
  }
}
