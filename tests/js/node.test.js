// The package in Node, against the terminal program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { project, terminal } from "./setting.js";

const { bimagic, curve, magic, sample } = await import(pathToFileURL(join(project, "library.js")));
const NPY_HEADER_BYTES = 128;

const LAWS = {
  "--bias 0.7": { bias: 0.7 },
  "--two-periodic 0.5": { twoPeriodic: 0.5 },
  "--q 1.1": { q: 1.1 },
  "--random-weights layers:1.5 --weights-seed 4": { randomWeights: "layers:1.5", weightsSeed: 4 },
  "--weights 1:4:2:3,5:9:6:7": { weights: [[1, 2, 5, 6], new Float32Array([3, 4, 7, 9])] },
};

for (const [flags, law] of Object.entries(LAWS)) {
  test(`a sample with ${flags} is the terminal's`, async () => {
    const tiling = await sample({ order: 33, seed: 1, ...law });
    const command = `tile --order 33 --seed 1 ${flags}`;
    assert.equal(tiling.toString(), terminal(command).toString());
    const heights = terminal(`${command} --format heights`).subarray(NPY_HEADER_BYTES);
    assert.deepEqual(tiling.heights(), new Float32Array(new Uint8Array(heights).buffer));
    const { north, south, east, west } = JSON.parse(terminal(`${command} --format stats`));
    assert.deepEqual(tiling.counts(), { north, south, east, west });
  });
}

test("a seed keeps all its digits, and a drawn one can be used again", async () => {
  const seed = 2n ** 64n - 1n;
  const tiling = await sample({ order: 9, seed });
  assert.deepEqual([tiling.seed, String(tiling)], [seed, String(terminal(`tile --order 9 --seed ${seed}`))]);
  const fresh = await sample({ order: 9 });
  assert.equal(String(await sample({ order: 9, seed: fresh.seed })), String(fresh));
});

test("squares and the curve are the terminal's", async () => {
  const rows = (words) => String(terminal(words)).trim().split("\n").map((line) => line.split(" ").map(Number));
  assert.deepEqual(await magic({ order: 6 }), rows("magic --order 6"));
  assert.deepEqual(await magic({ order: 5, method: "bordered" }), rows("magic --order 5 --method bordered"));
  assert.deepEqual(await bimagic({ order: 9, seed: 7 }), rows("bimagic --order 9 --seed 7"));
  const outline = ({ phase, slope, points }) => [phase, slope, points.length, points[3].map((it) => it.toFixed(3))];
  const { regions } = JSON.parse(terminal("curve --bias 0.3"));
  assert.deepEqual((await curve({ bias: 0.3 })).map(outline), regions.map(outline));
});

test("the curve is drawn unless it is turned off", async () => {
  const tiling = await sample({ order: 30, seed: 1, twoPeriodic: 0.5 });
  assert.equal(tiling.pixels(60, 50).length, 60 * 50 * 4);
  assert.notDeepEqual(tiling.pixels(60, 50), tiling.pixels(60, 50, { curve: false }));
});

test("bad input is refused by name, and the module still works", async () => {
  const refusals = [
    [{ order: 10_001 }, /order must be a whole number from 1 to 10,000/],
    [{ order: 2.5 }, /order must be/],
    [{ order: 3, bias: NaN }, /bias must be a number from 0 to 1/],
    [{ order: 3, seed: -1 }, /seed must be/],
    [{ order: 3, seed: 2 ** 60 }, /BigInt/],
    [{ order: 3, weights: [[1, 2], [3]] }, /row 2 has 1/],
    [{ order: 3, weights: [[1, null]] }, /row 1 has NaN in column 2/],
    [{ order: 3, weights: [[1, " "]] }, /row 1 has NaN in column 2/],
    [{ order: 3, weights: [[0]] }, /no tiling of order 3/],
    [{ order: 3, q: 2, twoPeriodic: 2 }, /only one of/],
    [{ order: 3, bais: 0.7 }, /no option “bais”/],
    [3, /must be an object/],
  ];
  for (const [options, message] of refusals) await assert.rejects(sample(options), message);
  await assert.rejects(bimagic({ order: 7 }), RangeError);
  const tiling = await sample({ order: 1, bias: 0 });
  assert.throws(() => tiling.pixels(0, 10), /from 1 to 8,192 pixels/);
  assert.equal(String(tiling), "NN\nSS\n");
});

test("its types fit a user's TypeScript", () => {
  const tsc = fileURLToPath(new URL("../browser/node_modules/typescript/bin/tsc", import.meta.url));
  const options = "--noEmit --strict --skipDefaultLibCheck --target es2022 --module nodenext typed.ts";
  execFileSync(process.execPath, [tsc, ...options.split(" ")], { cwd: project, stdio: "inherit" });
});
