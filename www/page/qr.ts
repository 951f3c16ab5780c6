import { encode } from "uqr";

/** The side of one of the code's squares. A phone still reads this from a photocopy. */
const MODULE_MM = 0.55;
/** No camera would read the code for a longer link from a screen. */
export const LONGEST_LINK = 1500;

function shape(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  return element;
}

/** Dark Reader overrules a `fill` attribute, and a code in its colours does not scan. */
function painted(element: SVGElement, colour: string): SVGElement {
  element.style.setProperty("fill", colour, "important");
  return element;
}

/** One path, so that no seams show between the modules. */
export function qrCode(link: string, label: string): SVGElement {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const side = `${size * MODULE_MM}mm`;
  const picture = shape("svg", {
    role: "img",
    "aria-label": label,
    width: side,
    height: side,
    viewBox: `0 0 ${size} ${size}`,
  });
  picture.append(
    painted(shape("rect", { width: size, height: size }), "#fff"),
    painted(shape("path", { d: squares.join("") }), "#000"),
  );
  return picture;
}
