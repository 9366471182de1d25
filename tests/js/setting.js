// scripts/test-packages copies user/ out of the checkout, and installs the tarball there.
import { execFileSync } from "node:child_process";

export const project = process.env.USER_PROJECT;

/** What the terminal program prints. */
export const terminal = (words) => execFileSync(process.env.SQUAREDANCE, words.split(" "));
