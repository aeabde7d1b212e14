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
  return python.pyimport("codebreaker.coach.service").serve;
}

const started = start().catch((error) => {
  const tooOld = error instanceof WebAssembly.CompileError;
  postMessage({ failure: tooOld ? "this browser lacks WebAssembly SIMD" : "its files would not load" });
});

onmessage = async ({ data }) => {
  const serve = await started;
  try {
    if (serve) postMessage({ reply: serve(data) });
  } catch {
    postMessage({ failure: "it stopped unexpectedly" });
  }
};
