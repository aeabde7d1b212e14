// The coach's worker: a second MicroPython, with coach/ and the WebAssembly kernel.

import { addKernel } from "./kernel.js";
import { loadMicroPython } from "./micropython.js";
import { download, startPython } from "./python.js";

const downloadJson = async (file) => JSON.parse(new TextDecoder().decode(await download(file)));

async function start() {
  const [python, kernel, book, messages] = await Promise.all([
    startPython(
      loadMicroPython,
      new URL("micropython.wasm", import.meta.url).href,
      download("coach.bin"),
    ),
    download("kernel.wasm"),
    downloadJson("book.json"),
    self.name === "en" ? {} : downloadJson(`${self.name}.coach.json`), // it is named for its language
  ]);
  await addKernel(python, kernel, book);
  python.pyimport("language_compact").speak((key) => messages[key] ?? "");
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
