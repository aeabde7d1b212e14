// The Node half of micropython.py: a job on standard input, its results on standard output.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { addKernel } from "../../src/codebreaker/web/static/kernel.js";
import { startPython } from "../../src/codebreaker/web/static/python.js";

const built = (name) => fileURLToPath(new URL(`../../src/codebreaker/_built/${name}`, import.meta.url));
const job = JSON.parse(readFileSync(0, "utf8"));
try {
  const python = await startPython(loadMicroPython, built("micropython.wasm"), Buffer.from(job.bundle, "base64"));
  const book = readFileSync(new URL("../../src/codebreaker/coach/engine/book.json", import.meta.url));
  await addKernel(python, readFileSync(built("kernel.wasm")), JSON.parse(book));
  python.runPython(job.main);
  python.runPython("import json\ndef _call(text): return json.dumps(run(json.loads(text)))");
  const call = python.globals.get("_call");
  console.log(`[${job.inputs.map((item) => call(JSON.stringify(item))).join(",")}]`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
