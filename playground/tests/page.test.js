// The page in a real browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { open, settle, showTab, startBrowser, write } from "./browser.js";

const browser = await startBrowser();
after(() => browser.close());

function scenario(name, body, options) {
  test(name, async () => {
    const { page, faults } = await browser.visit(options);
    await body(page);
    assert.deepEqual(faults, []);
    await page.context().close();
  });
}

/** Waits until the element holds the text. */
function shows(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

function linkTo(work) {
  return `${browser.address}#v1.${deflateSync(JSON.stringify(work)).toString("base64url")}`;
}

const VERSION_1 = { version: 1, start: "blank", main: "A.td", files: { "A.td": 'include "B.td"', "B.td": "def Stored;" }, program: "", bytes: "" };

scenario("the panes follow the text", async (page) => {
  await open(page, "09-instructions");
  await write(page, 'include "09-machine.td"\ndefm LOAD : Modes<7, "load", false>;');
  await page.getByLabel("Filter").fill("offen");
  await settle(page);
  await page.getByRole("button", { name: "string AsmString" }).click();
  await shows(page, "#pane", /LOAD_OFFEN\.AsmString[^]*Steps/);
  await page.getByRole("button", { name: /^09-machine\.td:\d+$/ }).first().click();
  await shows(page, '#files [aria-selected="true"]', "09-machine.td");

  await showTab(page, "Bits");
  assert.match(await page.locator("#pane img").getAttribute("alt"), /LOAD_OFFEN: bits 15 to 11 are 01111/);
  await page.locator("#pane img").evaluate((image) => image.decode());

  await showTab(page, "C");
  await page.getByLabel("Header").selectOption("mini_encoder.h");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download", { exact: true }).click()]);
  assert.equal(download.suggestedFilename(), "mini_encoder.h");
  assert.equal(readFileSync(await download.path(), "utf8"), await page.locator("#pane pre").textContent());
  await shows(page, "#pane pre", "mini_encode(");

  await showTab(page, "Assembler");
  await shows(page, "#pane pre", "5e 79");
  await page.getByLabel("Bytes to disassemble").fill("01 72");
  await shows(page, "#pane pre", "load v2, off offset:4");

  await showTab(page, "Diff");
  await shows(page, "#pane", /Different[^]*STORE_OFFEN/);
});

scenario("every lesson and example evaluates", async (page) => {
  const options = await page.locator("#contents option").evaluateAll((all) => all.map(({ text, value }) => [text, value]));
  for (const [, id] of options.filter(([text]) => !text.includes("○"))) {
    await open(page, id);
    assert.equal(await page.locator("#problems").textContent(), "", id);
    assert.equal((await page.locator(".record").count()) > 0, id !== "blank", id);
  }
  await showTab(page, "Assembler");
  await open(page, "buf");
  await shows(page, "#pane pre", "10 40 5c e0");
  await showTab(page, "C");
  await open(page, "pisa");
  await shows(page, "#pane select", "pisa_printer.h");
});

scenario("every exercise starts with a hint, and takes its solution", async (page) => {
  for (const id of readdirSync("../td/lessons/exercises")) {
    await open(page, id);
    await shows(page, "#verdict", "Not yet");
    await write(page, readFileSync(`../td/lessons/exercises/${id}/solution.td`, "utf8"));
    await shows(page, "#verdict", "That is right");
  }
  await page.reload();
  await shows(page, "#contents", "✓ Describe a store");
});

scenario("the language server marks, completes, describes and leads to another file", async (page) => {
  await write(page, "def A : Missing;");
  await shows(page, ".cm-lintRange-error", "Missing");
  await shows(page, "#problems", "there is no class 'Missing'");
  await open(page, "09-instructions");
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("defm X : Mod");
  await shows(page, ".cm-tooltip-autocomplete", "Modes");
  await write(page, 'include "09-machine.td"\ndefm X :\nModes<1, "x", false>;');
  await page.locator(".cm-line").nth(2).hover({ position: { x: 20, y: 8 } });
  await shows(page, ".cm-tooltip-hover", "multiclass Modes");
  await page.keyboard.press("Home");
  await page.keyboard.press("F12");
  await shows(page, '#files [aria-selected="true"]', "09-machine.td");
});

scenario("work outlasts a reload, and a link carries it without replacing the other reader's", async (page) => {
  page.on("dialog", (dialog) => dialog.accept("Extra.td"));
  await write(page, 'include "Extra.td"');
  await page.getByLabel("Add a file").click();
  await write(page, 'def Mine { string S = "é😀"; }');
  await page.reload();
  await shows(page, "#pane", "def Mine");
  await page.getByText("Share", { exact: true }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const other = (await browser.visit()).page;
  await write(other, "def Theirs;");
  await other.goto(link);
  await shows(other, "#pane", "é😀");
  await open(other, "01-records");
  await shows(other, "#pane", "def Theirs");
  await other.context().close();
});

scenario("version 1 of both formats opens", async (page) => {
  await page.evaluate((work) => localStorage.setItem("tdgen.work.blank", JSON.stringify(work)), VERSION_1);
  await open(page, "blank");
  await shows(page, "#pane", "def Stored");
  await page.goto(linkTo({ ...VERSION_1, files: { "A.td": "def Linked;" } }));
  await shows(page, "#pane", "def Linked");
});

scenario("what is damaged gets a message and loses nothing", async (page) => {
  await write(page, "def Kept;");
  const whole = linkTo(VERSION_1);
  const links = [
    [whole.slice(0, -3), "damaged"],
    [`${browser.address}#v1.!!`, "damaged"],
    [linkTo({ ...VERSION_1, files: { "A.td": "", "../x.td": "" } }), "damaged"],
    [linkTo({ ...VERSION_1, program: " ".repeat(5 << 20) }), "more than 4 MiB"],
    [whole.replace("#v1", "#v2"), "later version"],
  ];
  for (const [link, reason] of links) {
    await page.goto(link);
    await shows(page, "#notice", reason);
    await page.getByText("Close", { exact: true }).click();
    await shows(page, ".cm-content", "def Kept;");
  }
  await page.evaluate(() => localStorage.setItem("tdgen.work.blank", '{"version":2}'));
  await open(page, "blank");
  await shows(page, "#notice", "later version");
  await write(page, "def New;");
  assert.equal(await page.evaluate(() => localStorage.getItem("tdgen.unreadable.blank")), '{"version":2}');
});

scenario("a runaway program ends at a limit or at the button", async (page) => {
  await write(page, "class F<int n> { int R = F<!add(n, 1)>.R; } def A : F<0>;");
  await shows(page, "#problems", /too deep|exceeds the limit/);
  await write(page, "foreach i = 0...9999 in foreach j = 0...9999 in if !lt(i, 0) then def X;");
  await shows(page, "#problems", /exceeds the limit|Stopped after/);

  // The limits end real programs too soon to race with, so these workers never end at all.
  await page.context().route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "for (;;);" }));
  await page.reload();
  await page.getByText("Stop", { exact: true }).click();
  await shows(page, "#problems", "Stopped");
  await page.context().unroute("**/worker.js");
  await write(page, "def Alive : Missing;");
  await shows(page, ".cm-lintRange-error", "Missing");
});

scenario("text stays text", async (page) => {
  const markup = "<img id=planted src=x><b id=planted>";
  const text = `// ${markup} [a](x) ![a](x)\ndef A { string AsmString = "${markup}"; bits<1> Inst = 1; }\ndefvar a =\nA;\ndump "${markup}";`;
  await page.goto(linkTo({ ...VERSION_1, start: markup, files: { "A.td": text }, program: markup }));
  await shows(page, "#problems", markup);
  await page.getByRole("button", { name: "AsmString" }).click();
  await shows(page, "#pane", markup);
  for (const name of ["Records", "Bits", "C", "Assembler", "Diff"]) {
    await showTab(page, name);
    assert.equal(await page.locator("#planted").count(), 0, name);
  }
  await page.locator(".cm-line").nth(3).hover({ position: { x: 9, y: 8 } });
  await shows(page, ".cm-tooltip-hover", "<img");
  assert.equal(await page.locator("#planted, .cm-tooltip img, .cm-tooltip a").count(), 0);
});

scenario("the keyboard passes through the editor and reaches a value's origin", async (page) => {
  await page.locator(".cm-content").focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settle(page);
  };
  await press("Tab", "ArrowLeft");
  await shows(page, "#pane", "Same");
  await press("Home");
  await press("Tab", "Tab", "Tab", "Tab", "Enter");
  await shows(page, "#pane", "load_dword.Mnemonic");
});

scenario(
  "a phone shows one column at a time, and nothing sticks out",
  async (page) => {
    await open(page, "buf");
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    for (const name of ["Lesson", "Code", "Results", "Origin", "Bits", "C", "Assembler", "Diff"]) {
      await showTab(page, name);
      assert.equal(await width(), 375, name);
      assert.equal(await page.locator("main > :visible").count(), 1, name);
    }
  },
  { viewport: { width: 375, height: 700 }, colorScheme: "dark" },
);
