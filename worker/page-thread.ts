import { expose } from "comlink";
import { serve } from "./serve.ts";

expose(serve);
