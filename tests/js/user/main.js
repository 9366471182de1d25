import { sample } from "squaredance";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const inWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
Promise.all([sample({ order: 20, seed: 1 }), inWorker]).then(([tiling, inWorker]) => {
  window.found = { inPage: String(tiling), ...inWorker };
});
