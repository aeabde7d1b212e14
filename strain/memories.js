// Runs before the page's or the worker's scripts, and keeps each WebAssembly memory where it can be measured.

globalThis.memories = [];
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (...parts) => {
    const made = await instantiate(...parts);
    const exported = Object.values((made.instance ?? made).exports);
    memories.push(...exported.filter((value) => value instanceof WebAssembly.Memory));
    return made;
  };
}
