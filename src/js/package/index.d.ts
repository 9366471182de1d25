/** From 0 to 2^64 - 1. One above 2^53 - 1 must be a BigInt or a string. */
export type Seed = number | bigint | string;

/** What makes some tilings more likely than others: a bias, and at most one kind of weights. */
export interface Law {
  /** The probability that a hole gets two vertical dominoes. At 0.5, the default, neither kind is favoured. */
  bias?: number;
  /**
   * A domino table. Entries [2i][2j], [2i][2j + 1], [2i + 1][2j] and [2i + 1][2j + 1] are the north, east,
   * west and south dominoes of block (i, j). A small table repeats, and 0 forbids a domino.
   */
  weights?: readonly ArrayLike<number>[];
  /** Weighs alternate blocks by this and by 1. */
  twoPeriodic?: number;
  /** Weighs a tiling by this to the power of its volume. */
  q?: number;
  /** Draws the weights at random: "each:S", "layers:S" or "gamma:A,B". */
  randomWeights?: string;
  /** The seed of the random weights. The default is 0. */
  weightsSeed?: Seed;
}

export interface SampleOptions extends Law {
  /** From 1 to 10,000, or to 2,000 under weights that have a 0 or do not repeat within 8 x 8 blocks. */
  order: number;
  /** Without one, a seed is drawn, and kept as the tiling's `seed`. */
  seed?: Seed;
}

export interface DrawOptions {
  /** The default is "colours". */
  view?: "colours" | "arrows" | "phases" | "paths" | "height" | "surface" | "chances" | "fluctuations";
  /** "classic", "bright", "print", "plain", or four hexadecimal colours with commas: north, south, east, west. */
  palette?: string;
  /** Whether to draw the arctic ellipse or curve, where there is one. The default is to draw it. */
  curve?: boolean;
  /** Whether to outline the frozen regions. */
  frozen?: boolean;
}

/** An HTMLCanvasElement or an OffscreenCanvas. It is spelt out so that Node needs no DOM types. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  getContext(kind: "2d"): {
    createImageData(width: number, height: number): { data: Uint8ClampedArray };
    putImageData(image: { data: Uint8ClampedArray }, x: number, y: number): void;
  } | null;
}

/** A domino tiling of the Aztec diamond. It is an ordinary object, and needs no freeing. */
export interface Tiling {
  readonly order: number;
  readonly bias: number;
  /** It is a BigInt only if it is too large for a number. */
  readonly seed: number | bigint;
  /** 2n lines of 2n characters: the direction of the domino on each cell, or a dot outside the diamond. */
  toString(): string;
  /** The height at each corner of each cell: 2n + 1 rows of 2n + 1, from the north, with NaN outside. */
  heights(): Float32Array;
  /** How many dominoes move each way. */
  counts(): { north: number; south: number; east: number; west: number };
  /** Replaces all that is on the canvas with the tiling, centred on a transparent ground. */
  draw(canvas: Canvas, options?: DrawOptions): void;
  /** The same picture as red, green, blue and opacity, row by row. Each side can be 8,192 pixels. */
  pixels(width: number, height: number, options?: DrawOptions): Uint8ClampedArray;
}

/** A part of a large diamond in which the mean height is a plane. */
export interface CurveRegion {
  /** In a frozen region one pattern repeats without a fault. A smooth one has small faults. */
  phase: "frozen" | "smooth";
  /** In one period: the mean number of east or south dominoes in a column of blocks, and of west or south in a row. */
  slope: [number, number];
  /** Its curved border, in the diamond |x| + |y| <= 1 with y upward. */
  points: [x: number, y: number][];
}

export interface MagicOptions {
  /** 1, or from 3 to 5,000. */
  order: number;
  /** The default is "siamese", "complement" or "lux", whichever fits the order. */
  method?: "siamese" | "middle-right" | "complement" | "lux" | "pandiagonal" | "most-perfect" | "bordered";
}

export interface BimagicOptions {
  /** From 8 to 128. */
  order: number;
  /** The same order and seed always give the same square. Without one, a seed is drawn. */
  seed?: Seed;
  /** Makes it magic when cubed too. The order must then be 32, 64, 81, 125 or 128. */
  trimagic?: boolean;
}

/** An exact random tiling of the Aztec diamond. A seed gives the same one as in the terminal program. */
export function sample(options: SampleOptions): Promise<Tiling>;

/** The arctic curve of a bias, or of positive weights that repeat within 8 x 8 blocks. */
export function curve(law?: Law): Promise<CurveRegion[]>;

/** The rows of a magic square of the numbers 1 to n². */
export function magic(options: MagicOptions): Promise<number[][]>;

/** The rows of a square that is still magic when its entries are squared. */
export function bimagic(options: BimagicOptions): Promise<number[][]>;
