// What comes back to the teacher: chats, zips, programs' outputs, and the file that holds it all.

import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { box, search } from "../programs/routes.js";
import { button, downloaded, expect } from "../support/fixtures.js";
import { clipboard, openFile } from "../support/input.js";
import { islandOutput, jump, jumpInDegrees, spiderOutput } from "../support/outputs.js";
import {
  APP,
  entries,
  handOut,
  handOver,
  linkOn,
  names,
  openDesk,
  openEntry,
  openFiles,
  PINNED,
  solveAs,
  start,
  step,
  test,
} from "../support/school.js";

const news = (page) => page.locator(".news");
const seedOf = (link) => ({ seed: /seed=(\d+)/.exec(link)[1] });
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      files.map(([name, content]) => [name, content.buffer ? content : strToU8(content)]),
    ),
  );

async function deleteRow(page, name) {
  await button(page.getByRole("row", { name: new RegExp(`^${name}`) }), "Delete this row").click();
  await button(page, "Delete it for good").press("Enter");
}

test("two classes have a table each, and a paste opens its own", async ({ page, device }) => {
  await openDesk(page);
  const first = await handOut(page, "9b");
  await button(page, "Copy for another class").click();
  await expect(page.getByLabel("Title")).toHaveValue("9b (2)");
  await page.keyboard.type("9a");
  const second = await handOut(page);
  const tablet = await device(first);
  const [kim, ali] = await solveAs(tablet, ["Kim", "Ali"]);
  await tablet.goto(second);
  const [eva] = await solveAs(tablet, ["Eva"]);

  await page.setViewportSize({ width: 1366, height: 650 });
  await handOver(page, kim);
  await expect(openEntry(page)).toContainText("9b");
  await expect(names(page)).toBeInViewport();
  const chat = [
    ["_chat.txt", [kim, ali, eva, eva.slice(0, 80)].join("\n")],
    ["IMG-1.jpg", "x"],
    ["__MACOSX/._a", "x"],
  ];
  await openFiles(page, [["Chat.zip", zip(chat)]]);
  await expect(news(page)).toHaveText(
    /Codes found: 3\. New: 2\. Cut off or changed: 1\. Some went to other tables: 9b\.\s*A picture cannot be read.* IMG-1\.jpg$/,
  );
  await expect(entries(page)).toHaveText([/9a.*1 handed in/s, /9b.*2 handed in/s]);
  await expect(page.getByText("A code from Eva is cut off")).toBeVisible();
  await entries(page).last().click();
  await expect(names(page)).toHaveText(["Ali", "Kim"]);
  await expect(page.getByText("is cut off")).toHaveCount(0);

  await page.goto("about:blank");
  await openDesk(page);
  await expect(names(page)).toHaveText(["Ali", "Kim"]);
});

test("a deleted row stays deleted, and a second tab deletes no other", async ({ page, device }) => {
  await openDesk(page);
  const [kim, ali, eva] = await solveAs(await device(await handOut(page)), ["Kim", "Ali", "Eva"]);
  await handOver(page, `${kim}\n${ali}`);
  const stale = await page.context().newPage();
  await stale.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await openDesk(stale);
  await deleteRow(page, "Ali");
  await handOver(page, [kim, ali, eva].join("\n"));
  await expect(names(page)).toHaveText(["Eva", "Kim"]);
  await expect(news(page)).toContainText("Left out, since you had deleted them: 1.");
  await expect(names(stale)).toHaveText(["Ali", "Kim"]);
  await button(stale.getByRole("row", { name: /^Ali/ }), "Delete this row").click();
  await expect(names(stale)).toHaveText(["Eva", "Kim"]);
  await button(page, "Put them back").click();
  await expect(names(page)).toHaveText(["Ali", "Eva", "Kim"]);
  await deleteRow(stale, "Kim");
  await expect(names(page)).toHaveText(["Ali", "Eva"]);
});

test("a table needs nothing but its codes, and goes only when that is confirmed", async ({
  page,
}) => {
  await openDesk(page);
  await handOver(page, "Hello");
  await expect(news(page)).toContainText("No code was found.");
  await handOver(page, "A code starts with SHORTWAY1X.");
  await expect(news(page)).toHaveText(/^A code is cut off or changed, and not even its name/);
  // As a phone's keyboard pastes.
  await page.keyboard.insertText(PINNED.code.replace(/.{50}/g, "$&\n"));
  await expect(news(page)).toHaveText("Codes found: 1. New: 1.");
  await expect(page.locator("dialog .steps button")).toHaveText(["3 See how it went"]);
  await expect(page.getByText("is cut off")).toHaveCount(0);
  await button(page, "Delete the table").click();
  await expect(page.getByRole("row", { name: /^Kim 70%/ })).toBeVisible();
  await button(page, "Delete it for good").press("Enter");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("only a name that a spreadsheet would misread has an apostrophe", async ({ page, device }) => {
  const plain = ["Müller, Anna", "Kim 2", "9b Ali", "O'Brien", "Jan", "May Lee 3", "李明", "(Eva)"];
  const risky = ["=1+1", "+49", "-x", "@me", '"Bo', "007", "1-2", "1e5", "Jan 2", "3 PM", "TRUE"];
  await openDesk(page);
  const tablet = await device(await handOut(page));
  const texts = await tablet
    .locator("shortway-quiz")
    .evaluate((quiz, all) => all.map((name) => quiz.handIn(name)), [...plain, ...risky]);
  await handOver(page, texts.join("\n"));
  await button(page, "Copy the table").click();
  const copied = (await clipboard(page)).split("\n").map((row) => row.split("\t")[0]);
  expect(copied.sort()).toEqual(["Name", ...plain, ...risky.map((name) => `'${name}`)].sort());
});

test("a student saves the output under a name, and it goes to its own table", async ({
  page,
  device,
}) => {
  await openDesk(page);
  await page.getByLabel("Content").selectOption("spider");
  const first = await handOut(page, "11a: code");
  await button(page, "Copy for another class").click();
  const second = await handOut(page, "11b: code");
  const right = spiderOutput(jump, seedOf(first));

  const computer = await device(first);
  await expect(computer.getByRole("heading", { level: 1 })).toHaveText("11a: code");
  await start(computer, "Jörg / B");
  const withoutNote = (file) => `${file}`.replace(/^Shortway's note.*\n/, "");
  const saved = [];
  for (const output of [right.replace(/.*/, "77"), right]) {
    await openFile(computer.locator("shortway-spider"), "out.txt", Buffer.from(output));
    await expect(computer.locator(".marks")).toContainText(output === right ? "Right!" : "1088");
    await computer.reload();
    await expect(computer.getByText("Send the saved file to your teacher.")).toBeVisible();
    const { name, content } = await downloaded(computer, () =>
      button(computer, "Save the output").click(),
    );
    expect(withoutNote(content)).toBe(output);
    saved.push([name, content]);
  }
  await openFile(computer.locator("shortway-spider"), "oops.txt", Buffer.from("1.4"));
  await expect(computer.getByText("is the one that counts")).toBeVisible();
  await computer.reload();
  const best = await downloaded(computer, () => button(computer, "Save the output").click());
  expect(withoutNote(best.content)).toBe(right);
  await button(computer, "Change pupil").click();
  await start(computer, "Next");
  await expect(computer.locator(".marks")).toHaveCount(0);

  await openFiles(page, [saved[0]]);
  await expect(openEntry(page)).toContainText("11a: code");
  await expect(page.getByRole("row", { name: /^Jörg - B 99%/ })).toContainText(
    "Case 1: The program printed 77.",
  );
  await openFiles(page, [
    ...saved,
    ["Ali.txt", spiderOutput(jump, { seed: "another" })],
    ["Eva.txt", spiderOutput(jump, seedOf(second))],
    ["spider.py", readFileSync("docs/starters/spider.py")],
    ["Report.pdf", "%PDF"],
    ["photo", Uint8Array.of(0x89, 0x50, 0, 0xff)],
    ["chat.txt", "[9:41] Kim: I got 4.635\n[9:42] Ali: me too"],
    ["all.rar", "Rar!"],
    ["cut.zip", zip([["a.txt", right]]).slice(0, 200)],
  ]);
  await expect(page.getByRole("row")).toContainText([/Ali\.txt\s*–\s*No mark/, /Jörg - B\s*100%/]);
  await expect(names(page)).toHaveCount(2);
  await expect(page.locator(".advice")).toHaveText("Programs that pass every case: 1 of 1.");
  await expect(page.locator(".refusal")).toHaveText([
    /A program is not marked.* spider\.py/,
    /A PDF .* Report\.pdf/,
    /no text file.* photo/,
    /too few answers.* chat\.txt/,
    /Unpack it.* all\.rar/,
    /zip is damaged.* cut\.zip/,
  ]);
  await expect(entries(page).first()).toHaveText(/11b: code.*1 handed in/s);

  // A table takes late outputs also after its assignment is gone.
  await button(page, "Delete: 11a: code").click();
  await page.reload();
  await entries(page).first().click();
  await openFiles(page, [["Late.txt", right]]);
  await expect(openEntry(page)).toHaveText(/11a: code.*3 handed in · only the table/s);
});

test("a platform's zip gives a row for each student, once", async ({ page }) => {
  await openDesk(page);
  await page.getByLabel("Content").selectOption("island");
  const seed = seedOf(await handOut(page));
  const right = islandOutput(search, seed);
  const boxed = islandOutput(box, seed);
  const all = zip([
    ["Ali/output.txt", right],
    ["Eva/output.txt", right],
    [
      "Kim/work.zip",
      zip([
        ["out.txt", boxed],
        ["island.py", "pass"],
      ]),
    ],
  ]);
  for (const added of [3, 0]) {
    await openFiles(page, [["class.zip", all]]);
    await expect(news(page)).toContainText(`Outputs found: 3. New: ${added}.`);
  }
  await page.reload();
  await expect(page.getByRole("row")).toContainText([
    /Ali\/output.txt\s*100%/,
    /Eva\/output.txt\s*100%/,
    /Kim\/work.zip\/out.txt.*a rectangle/s,
  ]);
  const tooMany = zip(Array.from({ length: 2001 }, (_, number) => [`${number}.txt`, ""]));
  const tooLong = zipSync({ "chat.txt": new Uint8Array(2 ** 26 + 1) }, { level: 1 });
  await openFiles(page, [
    ["many.zip", tooMany],
    ["long.zip", tooLong],
  ]);
  await expect(news(page)).toHaveText(
    /A zip may have 256 MiB and 2000 files, with 64 MiB.* many\.zip, long\.zip/,
  );
});

test("a program's bug is named as a program's, and a doubt about its output as a doubt", async ({
  page,
}) => {
  await openDesk(page);
  await page.getByLabel("Content").selectOption("spider");
  const seed = seedOf(await handOut(page));
  const squareLast = (...pair) => `${jump(...pair)}\nsquare ${jump(...pair) ** 2}`;
  await openFiles(page, [
    ["Ali.txt", spiderOutput(jumpInDegrees, seed)],
    ["Kim.txt", spiderOutput(squareLast, seed)],
  ]);
  await expect(page.getByRole("row")).toContainText([
    /Ali.*passing degrees to cos/s,
    /Kim.*Check by hand/s,
  ]);
  await expect(page.locator(".advice")).toHaveText(
    "Programs that pass every case: 0 of 2. The commonest recognised mistake is passing degrees to cos (1 of 2).",
  );
});

test("one file takes all assignments and tables to another browser, and adds them there", async ({
  page,
  device,
}) => {
  await openDesk(page);
  const link = await handOut(page, "9b");
  const [kim, ali] = await solveAs(await device(link), ["Kim", "Ali"]);
  await handOver(page, `${kim}\n${ali}`);
  await deleteRow(page, "Ali");
  const file = await downloaded(page, () => button(page, "Save all to a file").click());

  const other = await device(APP);
  await openDesk(other);
  await other.getByLabel("Title").fill("Already here");
  const text = `${file.content}`;
  await openFiles(other, [
    ["cut.json", text.slice(0, -40)],
    ["new.json", text.replace('"version":1', '"version":2')],
  ]);
  await expect(other.locator(".refusal")).toHaveText([/cut off or changed/, /a later release/]);
  for (const added of [1, 0]) {
    await openFiles(other, [[file.name, file.content]]);
    await expect(news(other)).toContainText(`Assignments added: ${added}.`);
  }
  await expect(entries(other)).toHaveText([/Already here/, /9b.*1 handed in/s]);
  await handOver(other, ali);
  await expect(names(other)).toHaveText(["Kim"]);
  expect(await linkOn(other)).toBe(link);
});

test("an output that may be misread reaches the teacher as it was printed", async ({
  page,
  device,
}) => {
  await openDesk(page);
  await page.getByLabel("Content").selectOption("spider");
  const link = await handOut(page, "11a: code");
  const doubtful = spiderOutput(jump, seedOf(link)).replaceAll("\n", "\nangle 99\n");
  const computer = await device(link);
  await start(computer, "Eli");
  const told = computer.getByText("so that your teacher can check it by hand");
  await openFile(
    computer.locator("shortway-spider"),
    "1.txt",
    Buffer.from(spiderOutput(jumpInDegrees, seedOf(link))),
  );
  await expect(computer.locator(".marks")).toContainText("degrees");
  await expect(told).toHaveCount(0);
  await openFile(computer.locator("shortway-spider"), "2.txt", Buffer.from(doubtful));
  await expect(told).toBeVisible();
  await computer.reload();
  const { name, content } = await downloaded(computer, () =>
    button(computer, "Save the output").click(),
  );
  expect(`${content}`.endsWith(doubtful)).toBe(true);
  await openFiles(page, [[name, content]]);
  await expect(page.getByRole("row", { name: /^Eli 18%/ })).toContainText(
    /degrees to cos · Check by hand/,
  );
});

test("a full storage is said in view, and the file still has everything", async ({ page }) => {
  await openDesk(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (let place = 0; ; place++) localStorage[`${size} ${place}`] = "x".repeat(size);
      } catch {}
    }
  });
  await page.getByLabel("Title").fill("9b");
  await step(page, 2);
  await handOver(page, PINNED.code);
  await expect(page.getByRole("dialog").getByText("storage is full")).toBeInViewport({ ratio: 1 });
  const file = await downloaded(page, () => button(page, "Save all to a file").click());
  expect(JSON.parse(file.content)).toMatchObject({ assignments: [{}], codes: [PINNED.code] });
});
