import { PuzzleError } from "gridjudge";
import { verify } from "gridjudge/verify";
import { createEngine } from "gridjudge/worker";

Object.assign(globalThis, { PuzzleError, verify, createEngine });
