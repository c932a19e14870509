// The page asks nothing of the oldest browsers that they lack, and tells older ones what it needs.
import { scriptProblems, validateWasm } from "../compat/scripts.js";
import { styleProblems } from "../compat/styles.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const NEEDS = /Safari 16\.4.*Chrome 100.*Firefox 115/;

test("every script and module that is served keeps to the oldest browsers", async ({ server }) => {
  const get = async (path) => Buffer.from(await (await fetch(server.url + path)).arrayBuffer());
  const serviceWorker = String(await get("/service-worker.js"));
  expect(scriptProblems(serviceWorker)).toEqual([]);
  const [, assets, list] = /assets: "(.+?)", files: (\[.+?\])/.exec(serviceWorker);
  const files = JSON.parse(list);
  expect(files).toEqual(expect.arrayContaining(["page.js", "page_bg.wasm", "worker.js", "worker_bg.wasm"]));
  for (const name of files) {
    const bytes = await get(`${assets}/${name}`);
    if (name.endsWith(".js")) expect.soft(scriptProblems(String(bytes)), name).toEqual([]);
    if (name.endsWith(".wasm")) await validateWasm(bytes);
  }
});

test("the checks find what is too new", async () => {
  const found = (css) => styleProblems(css).map(({ name }) => name);
  for (const [css, name] of [
    ["a { --ink: light-dark(#000, #fff) }", "light-dark()"],
    ["a { width: calc(2 * round(down, 50%, 1px)) }", "round()"],
    ["a { width: unheard-of(1px) }", "unheard-of()"],
    ["a:not(:has(b)) { color: red }", ":has"],
    ["a { & b { color: red } }", "nesting"],
    ["a { b { color: red } }", "this rule"],
    ["a { height: 100svh }", "svh"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["a { scale: 2 }", "scale"],
    ["a { user-select: none }", "user-select"],
    ["@media (width < 1px) { a { color: red } }", "a range in a query"],
    ["@container (min-width: 1px) { a { color: red } }", "@container"],
    ["@supports (height: 1dvh) { a { height: 1lh } }", "lh"],
    ["@supports not (height: 1dvh) { a { height: 1dvh } }", "dvh"],
    ["@supports (height: 1dvh) { a { color: red } } a { height: 1dvh }", "dvh"],
  ]) {
    expect(found(css), css).toContain(name);
  }
  expect(found("@supports (height: 1dvh) { a:is(b, i) { height: min(1dvh, 2em) } }")).toEqual([]);

  for (const script of ["AbortSignal.timeout(1)", "menu.showPopover()", "list.toSorted()", "new URLPattern()"]) {
    expect(scriptProblems(script), script).toHaveLength(1);
  }
  const callingItself = (call) => Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 0, call, 0, 11);
  const [plainCall, tailCall] = [0x10, 0x12];
  await validateWasm(callingItself(plainCall));
  await expect(validateWasm(callingItself(tailCall))).rejects.toThrow();
});

const OLD_BROWSERS = {
  "no WebAssembly": () => delete window.WebAssembly,
  "no SIMD": () => (WebAssembly.Module = function () { throw new WebAssembly.CompileError("invalid opcode 0xfd"); }),
  "no dialogs": () => delete window.HTMLDialogElement,
  "no module workers": () => (window.Worker = class {}),
  "a compiler that refuses the page": () => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError())),
};

for (const [lack, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with ${lack} is told what it needs`, async ({ player }) => {
    await player.page.addInitScript(makeOld);
    await player.page.goto(`/p/${PUZZLES.easy.line}`);
    await expect(player.page.getByText(NEEDS)).toBeInViewport({ ratio: 1 });
    await expect(player.page.getByText("reloading")).toBeHidden();
  });
}

for (const file of ["start.js", "page.js", "page_bg.wasm"]) {
  test(`if ${file} does not arrive, the page says to reload, and that works`, async ({ player }) => {
    await player.page.route(`**/${file}`, (route) => route.abort());
    await player.page.goto(`/p/${PUZZLES.easy.line}`);
    await expect(player.page.getByText("Try reloading.")).toBeVisible();
    await expect(player.page.getByText(NEEDS)).toBeHidden();
    await player.page.unrouteAll();
    await player.reload();
  });
}
