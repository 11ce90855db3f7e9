// The forms that choose a game's rules, its opponent and its hints.

import { LIMITS } from "../../lib/limits.ts";
import { field, find, showNumber, write } from "../dom.ts";
import { revealStage } from "../status.ts";
import { state } from "../store.ts";
import { adjust, begin } from "./actions.ts";
import type { NamedRules } from "./game.ts";
import type { Play } from "./play.ts";
import { playerName } from "./words.ts";

const COUNTS = ["rows", "cols", "k"] as const;
const MENUS = ["level", "side", "hints", "effort"] as const;

const main = find("main");
const rulesForm = find("#rules");

export function showSetup(play: Play): void {
  const { game, level, numbers } = play;
  for (const name of COUNTS) showNumber(field(rulesForm, name), game[name]);
  field(rulesForm, "exactly").checked = game.rule === "standard";
  write("#exactly", `Exactly ${game.k}: a longer line does not win`);
  write("#rules-note", objection(typedRules()));
  for (const name of MENUS) field(main, name).value = String(play[name]);
  field(main, "side").disabled = level === 0;
  field(main, "numbers").checked = numbers;
  for (const option of main.querySelectorAll<HTMLOptionElement>(".players option")) {
    option.label = playerName(game, option.index === 0 ? "A" : "B");
  }
}

function typedRules(): NamedRules {
  const [rows, cols, k] = COUNTS.map((name) => field(rulesForm, name).valueAsNumber);
  return { rows, cols, k, rule: field(rulesForm, "exactly").checked ? "standard" : "freestyle" };
}

/** Why the fields make no game yet. They can be filled in any order, so none is changed to suit another. */
function objection({ rows, cols, k }: NamedRules): string {
  if (!COUNTS.every((name) => field(rulesForm, name).validity.valid)) {
    return `Use whole numbers from 1 to ${LIMITS.searchedBoardSide}.`;
  }
  return k > Math.max(rows, cols) ? `${k} in a row needs a side of ${k} or more.` : "";
}

/** Rules take effect as they are typed. Waiting for the field to be left would swallow the click that leaves it. */
function applyRules(): void {
  const rules = typedRules();
  const { game } = state.game;
  const isNew = rules.rule !== game.rule || COUNTS.some((name) => rules[name] !== game[name]);
  if (isNew && objection(rules) === "") begin(rules);
  else showSetup(state.game);
}

for (const name of COUNTS) field(rulesForm, name).max = String(LIMITS.searchedBoardSide);
rulesForm.addEventListener("input", applyRules);
for (const preset of rulesForm.querySelectorAll("button")) {
  preset.addEventListener("click", () => {
    const counts = preset.value.split(" ");
    for (const [index, name] of COUNTS.entries()) field(rulesForm, name).value = counts[index];
    begin(typedRules());
    revealStage();
  });
}
for (const name of MENUS) {
  const menu = field(main, name);
  menu.addEventListener("input", () =>
    adjust({ [name]: name === "level" ? Number(menu.value) : menu.value }),
  );
}
field(main, "numbers").addEventListener("input", () => adjust({ numbers: field(main, "numbers").checked }));
