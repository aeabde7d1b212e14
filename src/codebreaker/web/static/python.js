// Starts MicroPython with a bundle of the project's Python files.
// The page, the coach's worker and the tests under Node all start it this way.

export async function startPython(loadMicroPython, wasmUrl, sources) {
  const [python, files] = await Promise.all([loadMicroPython({ url: wasmUrl }), sources]);
  for (const [name, source] of Object.entries(files)) {
    const path = `/lib/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, source);
  }
  return python;
}

export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}
