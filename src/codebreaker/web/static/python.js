// Starts MicroPython with a bundle of the project's Python, as tools/build_python.py packs it.
// The page, the coach's worker and the tests under Node all start it this way.

const MOST_GARBAGE = 512 * 1024;
const IDLE_MS = 60;

export async function startPython(loadMicroPython, wasmUrl, bundle) {
  const [python, packed] = await Promise.all([loadMicroPython({ url: wasmUrl }), bundle]);
  python.FS.mkdirTree("/lib");
  python.FS.writeFile("/lib/bundle.mpy", new Uint8Array(packed));
  python.pyimport("bundle");
  return python;
}

// Left alone, MicroPython collects garbage at the end of every command, before it is drawn.
export function collectWhenIdle(python) {
  const { collect, threshold } = python.pyimport("gc");
  threshold(MOST_GARBAGE);
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => collect(), IDLE_MS);
  };
}

export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}
