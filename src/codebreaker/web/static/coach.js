// The page's end of the coach's worker, which starts when it is first wanted.
// A failure is sent as its cause: "worker", "files", "simd", "crashed" or "silent".

// Far longer than a slow phone needs to fetch the coach, or for its hardest question.
const PATIENCE_MS = 30_000;

export function connectCoach(send) {
  let worker = null;
  let unanswered = 0;
  let timer;

  function awaitAnswers(count) {
    unanswered = count;
    clearTimeout(timer);
    if (count > 0) timer = setTimeout(() => fail("silent"), PATIENCE_MS);
  }

  function stop() {
    awaitAnswers(0);
    if (!worker) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
  }

  function fail(cause) {
    stop();
    send("coach-failed", cause);
  }

  function receive({ data }) {
    if (data.failure) return fail(data.failure);
    awaitAnswers(unanswered - 1);
    send("reply", data.reply);
  }

  function warmUp() {
    if (worker) return;
    try {
      const name = document.documentElement.lang;
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    } catch {
      return queueMicrotask(() => fail("worker"));
    }
    worker.onmessage = receive;
    worker.onerror = () => fail("worker");
  }

  return {
    warmUp,
    stop,
    ask(question) {
      warmUp();
      worker?.postMessage(question);
      awaitAnswers(unanswered + 1);
    },
    // A worker that is busy hears nothing, so the only way to stop it is to replace it.
    cancel() {
      stop();
      warmUp();
    },
  };
}
