// The page's end of the coach's worker, which starts when it is first wanted.

export function connectCoach(send) {
  let worker = null;

  function stop() {
    if (!worker) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
  }

  function fail(reason) {
    stop();
    send("coach-failed", reason);
  }

  function warmUp() {
    if (worker) return;
    try {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      return queueMicrotask(() => fail("this browser would not start its worker"));
    }
    worker.onmessage = ({ data }) => (data.reply ? send("reply", data.reply) : fail(data.failure));
    worker.onerror = () => fail("its worker would not start");
  }

  return {
    warmUp,
    ask(question) {
      warmUp();
      worker?.postMessage(question);
    },
    // A worker that is busy hears nothing, so the only way to stop it is to replace it.
    cancel() {
      stop();
      warmUp();
    },
  };
}
