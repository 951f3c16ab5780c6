/**
 * One line of the benchmark table.
 * @typedef {object} Figure
 * @property {string} work
 * @property {number} value
 * @property {string} unit
 * @property {{ most: number }} [target]
 * @property {string} [detail] What the value comes from.
 */

/**
 * @param {number[]} values
 * @param {number} [fraction] 0.5 gives the median.
 */
export function percentile(values, fraction = 0.5) {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.ceil(fraction * values.length) - 1] ?? NaN;
}

/**
 * @template {{ value: number }} Measured
 * @param {Measured[]} figures
 */
export function greatest(figures) {
  return figures.reduce((most, figure) => (figure.value > most.value ? figure : most));
}

/** @param {() => unknown} work */
export function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {number} time */
export function ms(time) {
  return `${Number(time.toPrecision(3))} ms`;
}

/** @param {number} bytes */
export function mb(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** @param {Figure} figure */
function targetCell({ value, unit, target }) {
  if (!target) return "";
  const isMet = value <= target.most;
  return `≤ ${target.most}${unit}${isMet ? "" : ", MISSED"}`;
}

/** @param {Figure} figure */
export function tableRow(figure) {
  const { work, value, unit, detail = "" } = figure;
  const measured = `${Number(value.toPrecision(3))}${unit}`;
  return `| ${[work, measured, targetCell(figure), detail].join(" | ")} |`;
}
