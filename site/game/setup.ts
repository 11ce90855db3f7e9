// The forms that choose a game's rules, its opponent and its hints.

import type { RuleName } from "../../lib/game/rules/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { field, find, write } from "../dom.ts";
import { showSize, typedSize } from "../size.ts";
import { revealStage } from "../status.ts";
import { state } from "../store.ts";
import { adjust, begin } from "./actions.ts";
import { type NamedRules, RENJU } from "./game.ts";
import type { Play } from "./play.ts";
import { playerName, rulesName } from "./words.ts";

const COUNTS = ["rows", "cols", "k"] as const;
const MENUS = ["level", "side", "hints", "effort"] as const;

const main = find("main");
const rulesForm = find<HTMLFormElement>("#rules");
const presets = [...find("#presets").querySelectorAll("button")];
let shownRules: string | undefined;

export function showSetup(play: Play): void {
  const { game, level, numbers } = play;
  if (shownRules !== spelled(game)) showRules(game);
  for (const name of MENUS) field(main, name).value = String(play[name]);
  field(main, "side").disabled = level === 0;
  field(main, "numbers").checked = numbers;
  for (const option of main.querySelectorAll<HTMLOptionElement>(".players option")) {
    option.label = playerName(game, option.index === 0 ? "A" : "B");
  }
}

/** As a preset's button has them. */
function spelled({ rows, cols, k, rule }: NamedRules): string {
  return `${rows} ${cols} ${k} ${rule}`;
}

/** Drops whatever was typed and has not acted. */
function showRules(rules: NamedRules): void {
  shownRules = spelled(rules);
  rulesForm.reset();
  for (const name of COUNTS) showSize(field(rulesForm, name), rules[name]);
  field(rulesForm, "rule").value = rules.rule;
  write("[value=freestyle]", `Freestyle: ${rules.k} or more win`);
  write("[value=standard]", `Standard: exactly ${rules.k} win`);
  write("#rules-note", "");
  for (const preset of presets) preset.ariaCurrent = preset.value === shownRules ? "true" : null;
}

/** The rules in the fields, or why they make no game yet. They can be filled in any order. */
function typedRules(): NamedRules | string {
  const [rows, cols, k] = COUNTS.map((name) => typedSize(field(rulesForm, name), LIMITS.searchedBoardSide));
  if (!rows || !cols || !k) return `Use whole numbers from 1 to ${LIMITS.searchedBoardSide}.`;
  if (k > Math.max(rows, cols)) return `${k} in a row needs a side of ${k} or more.`;
  const rule = field(rulesForm, "rule").value as RuleName;
  return rule === "renju" && k !== RENJU.k
    ? `Renju is played with ${RENJU.k} in a row.`
    : { rows, cols, k, rule };
}

function applyRules(): void {
  const rules = typedRules();
  const { game } = state.game;
  if (typeof rules === "string") write("#rules-note", `${rules} The game is still ${rulesName(game)}.`);
  else if (spelled(rules) === spelled(game)) showRules(game);
  else begin(rules);
}

rulesForm.addEventListener("change", ({ target }) => {
  const menu = field(rulesForm, "rule");
  // Renju comes with its own board, unless the game is five in a row already.
  if (target === menu && menu.value === "renju" && state.game.game.k !== RENJU.k) begin(RENJU);
  else applyRules();
});
for (const preset of presets) {
  preset.addEventListener("click", () => {
    const [rows, cols, k, rule] = preset.value.split(" ");
    const rules = { rows: Number(rows), cols: Number(cols), k: Number(k), rule: rule as RuleName };
    showRules(rules);
    begin(rules);
    revealStage();
  });
}
for (const name of MENUS) {
  const menu = field(main, name);
  // An opponent that is chosen on its own turn moves at once, wherever in the game that is.
  const invitation = name === "level" || name === "side" ? { invited: true } : {};
  menu.addEventListener("input", () =>
    adjust({ [name]: name === "level" ? Number(menu.value) : menu.value, ...invitation }),
  );
}
field(main, "numbers").addEventListener("input", () => adjust({ numbers: field(main, "numbers").checked }));
