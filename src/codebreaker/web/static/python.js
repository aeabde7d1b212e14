// Starts MicroPython with a bundle of the project's Python files.
// The page, the coach's worker and the tests under Node all start it this way.

export async function startPython(loadMicroPython, wasmUrl, sources) {
  const python = await loadMicroPython({ url: wasmUrl });
  addSources(python, await sources);
  return python;
}

export function addSources(python, sources) {
  for (const [name, source] of Object.entries(sources)) {
    const path = `/lib/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, source);
  }
}
