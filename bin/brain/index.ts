import * as z from "zod/mini";
import { verify } from "../../lib/game/certificate/index.ts";
import { described } from "../../lib/schema.ts";
import { readCertificate } from "../certificate-file.ts";
import type { Subcommand } from "../command.ts";
import { UsageError } from "../errors.ts";
import { converse } from "./conversation.ts";
import { K } from "./game.ts";

export const brain: Subcommand = {
  summary: "Play five in a row over the Gomocup protocol.",
  details: `It reads a manager's commands on stdin, and answers on stdout. It plays free
style, exactly five and renju, on boards of up to 32 a side. It is also
installed as pbrain-gridjudge, the name that tournament managers look for.`,
  flags: {
    certificate: described(
      z.string(),
      "A file of gridjudge prove. It is checked first, and then played from while the game is inside it.",
    ),
  },
  async run({ certificate: file }) {
    const certificate = file === undefined ? undefined : verify(await readCertificate(file));
    if (certificate && certificate.k !== K) {
      throw new UsageError(
        `The certificate is about ${certificate.k} in a row, and the brain plays only five.`,
      );
    }
    await converse(certificate);
  },
};
