import { sample } from "squaredance";

sample({ order: 20, seed: 1 }).then((tiling) => {
  const canvas = new OffscreenCanvas(40, 40);
  tiling.draw(canvas);
  const opacity = canvas.getContext("2d").getImageData(20, 20, 1, 1).data[3];
  postMessage({ inWorker: String(tiling), isDrawn: opacity > 0 });
});
