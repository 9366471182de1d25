// node serve.js FOLDER PORT
import { startHost } from "./host.js";

await startHost({ folder: process.argv[2], port: Number(process.argv[3]) });
