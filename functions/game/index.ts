import { createHandler, type Handler } from "../shared/handler.ts";

export const handler: Handler = createHandler(process.env);
