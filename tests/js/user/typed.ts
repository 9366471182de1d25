import { bimagic, curve, magic, sample, type Tiling } from "squaredance";

const tiling: Tiling = await sample({ order: 200, bias: 0.7, seed: 1n, weights: [new Float64Array(2), [1, 2]] });
export const heights: Float32Array = tiling.heights();
tiling.draw(document.createElement("canvas"), { view: "phases" });
tiling.draw(new OffscreenCanvas(9, 9));
export const squares: number[][][] = [await magic({ order: 5 }), await bimagic({ order: 10, seed: 7 })];
export const [x, y] = (await curve({ twoPeriodic: 0.5 }))[0].points[0];

// @ts-expect-error The order is needed.
await sample({ seed: 1 });
// @ts-expect-error There is no such view.
tiling.draw(new OffscreenCanvas(9, 9), { view: "sideways" });
