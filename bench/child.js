// The process that apart.js starts.
import { json } from "node:stream/consumers";
import * as jobs from "./jobs.js";

const { job, args } = /** @type {{ job: keyof typeof jobs, args: unknown[] }} */ (await json(process.stdin));
console.log(JSON.stringify(await /** @type {Function} */ (jobs[job])(...args)));
