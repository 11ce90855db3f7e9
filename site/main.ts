import { apiUrl } from "./api/request.ts";
import { copyOnClick, find } from "./dom.ts";
import { showGame } from "./game/index.ts";
import { address, startHistory } from "./history.ts";
import { showSheets } from "./sheet/index.ts";
import { showNotice } from "./status.ts";
import { change, onChange, PUZZLES, state } from "./store.ts";

function show(): void {
  const { puzzle, game, sheet, notice } = state;
  for (const each of PUZZLES) find(`#${each}-tab`).ariaCurrent = each === puzzle ? "page" : null;
  for (const part of document.querySelectorAll<HTMLElement>("[data-puzzle]")) {
    part.hidden = part.dataset.puzzle !== puzzle;
  }
  if (puzzle === "game") showGame(game);
  else showSheets(sheet);
  showNotice(notice);
}

function addressOrExcuse(): string | undefined {
  const link = address();
  if (link === undefined) {
    change({ notice: { text: "This is too large for a link. Copy it as text instead." } });
  }
  return link;
}

find<HTMLAnchorElement>("#openapi").href = apiUrl("openapi.json").href;
copyOnClick(find("#copy-link"), addressOrExcuse);
// A page that shrinks while scrolled to its end would slide the grid from under the pointer.
addEventListener("scroll", () => {
  document.body.style.minHeight = `${Math.min(scrollY + innerHeight, document.body.offsetHeight)}px`;
});
startHistory();
onChange(show);
show();
