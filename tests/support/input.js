// Real input events from a mouse, a pen, fingers and a keyboard.

import { settled, spotsOf } from "./widget.js";

export async function mouseDrag(page, [first, ...rest], options) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down(options);
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up(options);
}

export async function dragCells(island, cells, options) {
  await mouseDrag(island.page(), await spotsOf(island, cells), options);
}

export async function clickCells(island, cells) {
  for (const cell of cells) await dragCells(island, [cell]);
}

export async function tapCells(island, cells) {
  for (const cell of cells) {
    const [{ x, y }] = await spotsOf(island, [cell]);
    await island.page().touchscreen.tap(x, y);
  }
}

export async function penDrag(page, spots) {
  const session = await page.context().newCDPSession(page);
  const pen = { pointerType: "pen", button: "left", clickCount: 1 };
  const send = (type, spot, buttons) =>
    session.send("Input.dispatchMouseEvent", { type, ...spot, ...pen, buttons });
  await send("mousePressed", spots[0], 1);
  for (const spot of spots.slice(1)) await send("mouseMoved", spot, 1);
  await send("mouseReleased", spots.at(-1), 0);
}

/** Each moment lists where the fingers are. More may join, and all lift at the end. */
export async function touch(page, moments) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of moments) {
    const touchPoints = fingers.map((spot, id) => ({ ...spot, id }));
    const type = fingers.length > down ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await settled(page);
    down = fingers.length;
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/** The moments of fingers that each move in a line. */
export function swipe(...lines) {
  return [0, 0.2, 0.4, 0.6, 0.8, 1, 1].map((share) =>
    lines.map(([from, to]) => ({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    })),
  );
}

/** Such as "ArrowUp Space". */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Reaches a control with the Tab key alone. */
export async function tabTo(target) {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

/** Pastes through the system's clipboard into whatever has the focus. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function clipboard(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function dropFile(page, spot, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, ...spot, data });
  }
}

/** Through "Open file", whose panel must be open. */
export async function openFile(island, name, buffer) {
  const [chooser] = await Promise.all([
    island.page().waitForEvent("filechooser"),
    island.getByRole("button", { name: "Open file" }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

/** A person reads before the next tap. Without that, two taps close together are one double tap. */
export const pauseToRead = (page) => page.waitForTimeout(600);
