import { expect, test } from "vitest";
import { usePlayground } from "./playground.ts";

const open = usePlayground();

test.each([
  ["tic-tac-toe", "XXX\nOO.\n..."],
  ["tic-tac-toe/analysis", "[[0,0],[0,1]]"],
  ["tic-tac-toe/move", "[[0,0]]"],
  ["ideal-sheet", "1 2 ## 1 2 ## 1 4 ###."],
  ["ideal-sheet", "1 2 ## 1 1 # 1 3 #.#"],
  ["ideal-sheet", `1 1 # 1 1 # 1 100 #${".".repeat(98)}#`],
])("Chromium draws the picture from %s of %j, with no see-through part", async (route, body) => {
  const page = await open("#game?hints=none");
  const response = await fetch(new URL(`v1/${route}?format=svg`, page.url()), { method: "POST", body });
  const source = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  const { colours, leastOpacity } = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const pixels = [
      ...new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)),
    ];
    return { colours: pixels.length, leastOpacity: Math.min(...pixels.map((pixel) => pixel >>> 24)) };
  }, source);
  expect(colours).toBeGreaterThan(2);
  expect(leastOpacity).toBe(255);
});
