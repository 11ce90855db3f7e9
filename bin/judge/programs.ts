import { join } from "node:path";

/** The build puts the programs of ./programs here, beside the command's own bundle. */
export const PROGRAMS = join(__dirname, "judge", "programs");

export const ourProgram = (name: string): string => join(PROGRAMS, name);
