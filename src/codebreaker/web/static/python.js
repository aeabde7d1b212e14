// Starts MicroPython with a bundle of the project's Python, as tools/build_python.py packs it.
// The page, the coach's worker and the tests under Node all start it this way.

export async function startPython(loadMicroPython, wasmUrl, bundle) {
  const [python, packed] = await Promise.all([loadMicroPython({ url: wasmUrl }), bundle]);
  const bytes = new Uint8Array(packed);
  let start = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const folder of new Set(index.map(([name]) => name.replace(/[^/]*$/, "")))) {
    python.FS.mkdirTree(`/lib/${folder}`);
  }
  for (const [name, size] of index) {
    python.FS.writeFile(`/lib/${name}`, bytes.subarray(start, (start += size)));
  }
  return python;
}

export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}
