// The coach's worker: a second MicroPython, with coach/ and the WebAssembly kernel.

import { addKernel } from "./kernel.js";
import { loadMicroPython } from "./micropython.js";
import { download, startPython } from "./python.js";

async function start() {
  const [python, kernel, book] = await Promise.all([
    startPython(
      loadMicroPython,
      new URL("micropython.wasm", import.meta.url).href,
      download("coach.bin"),
    ),
    download("kernel.wasm"),
    download("book.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
  ]);
  await addKernel(python, kernel, book);
  return python.pyimport("coach_service").serve;
}

const started = start().catch((error) => {
  postMessage({ failure: error instanceof WebAssembly.CompileError ? "simd" : "files" });
});

onmessage = async ({ data }) => {
  const serve = await started;
  try {
    if (serve) postMessage({ reply: serve(data) });
  } catch {
    postMessage({ failure: "crashed" });
  }
};
