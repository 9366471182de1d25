// The package's public functions, which index.d.ts describes. The work is done in Rust, by src/js/mod.rs.
import * as core from "./core.js";
import { load } from "./load.js";

/** @import * as Types from "./index.d.ts" */

const KINDS_OF_WEIGHTS = /** @type {const} */ (["weights", "twoPeriodic", "q", "randomWeights"]);
const LAW_OPTIONS = ["bias", ...KINDS_OF_WEIGHTS, "weightsSeed"];
/** A drawn seed is below this, as in the terminal, so that it is an ordinary number. */
const FRESH_SEEDS = 1e15;

/** @implements {Types.Tiling} */
class Tiling {
  #recipe;
  #dominoes;

  /**
   * @param {{ order: number, bias: number, seed: bigint }} settings
   * @param {Uint8Array} recipe
   */
  constructor({ order, bias, seed }, recipe) {
    this.order = order;
    this.bias = bias;
    this.seed = seed <= Number.MAX_SAFE_INTEGER ? Number(seed) : seed;
    this.#recipe = recipe;
    this.#dominoes = core.sample(recipe, order);
    Object.freeze(this);
  }

  toString() {
    return core.text(this.#dominoes);
  }

  heights() {
    const heights = new Float32Array((2 * this.order + 1) ** 2);
    core.fill_heights(this.#dominoes, heights);
    return heights;
  }

  counts() {
    const [north, south, east, west] = core.counts(this.#dominoes);
    return { north, south, east, west };
  }

  /** @type {Types.Tiling["pixels"]} */
  pixels(width, height, options = {}) {
    checkOptions(options, ["view", "palette", "curve", "frozen"]);
    if (![width, height].every((side) => side === side >>> 0)) {
      throw new RangeError(`each side of the picture must be a whole number of pixels, not ${width} x ${height}`);
    }
    const { view = "colours", palette = "classic", curve = true, frozen = false } = options;
    const look = core.look(String(view), String(palette), Boolean(curve), Boolean(frozen));
    const bytes = core.paint(this.#recipe, this.#dominoes, look, width, height);
    return new Uint8ClampedArray(/** @type {ArrayBuffer} */ (bytes.buffer));
  }

  /** @type {Types.Tiling["draw"]} */
  draw(canvas, options) {
    const context = canvas?.getContext?.("2d");
    if (!context) throw new TypeError("draw needs a canvas that can give a 2D context");
    const pixels = this.pixels(canvas.width, canvas.height, options);
    const image = context.createImageData(canvas.width, canvas.height);
    image.data.set(pixels);
    context.putImageData(image, 0, 0);
  }
}

/** @type {typeof Types.sample} */
export async function sample(options) {
  checkOptions(options, ["order", "seed", ...LAW_OPTIONS]);
  await load();
  const order = core.checked_order(String(options.order));
  const bias = readBias(options);
  const seed = readSeed(options.seed);
  return new Tiling({ order, bias, seed }, core.recipe(bias, seed, readWeights(options)));
}

/** @type {typeof Types.curve} */
export async function curve(options = {}) {
  checkOptions(options, LAW_OPTIONS);
  await load();
  const regions = core.curve(core.recipe(readBias(options), 0n, readWeights(options)));
  return regions.map(([phase, slope, points]) => ({ phase, slope, points }));
}

/** @type {typeof Types.magic} */
export async function magic(options) {
  checkOptions(options, ["order", "method"]);
  await load();
  return inRows(core.magic(String(options.order), options.method?.toString()));
}

/** @type {typeof Types.bimagic} */
export async function bimagic(options) {
  checkOptions(options, ["order", "seed", "trimagic"]);
  await load();
  return inRows(core.bimagic(String(options.order), readSeed(options.seed), Boolean(options.trimagic)));
}

/**
 * A misspelt option would otherwise give a wrong result without a word.
 * @param {object} options
 * @param {string[]} known
 */
function checkOptions(options, known) {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`the options must be an object, with any of ${known.join(", ")}`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`there is no option “${unknown}”: the options are ${known.join(", ")}`);
}

/** @param {Types.Law} law */
function readBias({ bias }) {
  return core.checked_bias(String(bias ?? 0.5));
}

/** @param {Types.Seed} [seed] */
function readSeed(seed) {
  return core.checked_seed(seedText(seed ?? Math.floor(Math.random() * FRESH_SEEDS)));
}

/** @param {Types.Seed} seed */
function seedText(seed) {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new RangeError("a seed above 2^53 - 1 loses digits as a number: give it as a BigInt or a string");
  }
  return String(seed);
}

/** @param {Types.Law} law */
function readWeights(law) {
  const given = KINDS_OF_WEIGHTS.filter((kind) => law[kind] != null);
  if (given.length > 1) throw new RangeError(`give only one of ${given.join(" and ")}`);
  const { weights, twoPeriodic, q, randomWeights, weightsSeed } = law;
  if (twoPeriodic != null) return core.two_periodic_weights(Number(twoPeriodic));
  if (q != null) return core.volume_weights(Number(q));
  if (randomWeights != null) return core.random_weights(String(randomWeights), seedText(weightsSeed ?? 0));
  if (weights == null) return undefined;
  if (!Array.isArray(weights) || !Array.from(weights).every((row) => Array.isArray(row) || ArrayBuffer.isView(row))) {
    throw new TypeError("the weights must be an array of rows, each an array of numbers");
  }
  // Number() would read a missing entry as 0, which forbids its domino.
  const number = (/** @type {unknown} */ entry) => (entry === null || String(entry).trim() === "" ? NaN : Number(entry));
  return core.domino_weights(weights.map((row) => Float64Array.from(row, number)));
}

/** @param {Uint32Array} cells */
function inRows(cells) {
  const order = Math.sqrt(cells.length);
  return Array.from({ length: order }, (_, row) => Array.from(cells.subarray(row * order, (row + 1) * order)));
}
