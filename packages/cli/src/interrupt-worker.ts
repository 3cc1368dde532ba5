// This thread waits for Ctrl-C, which it hears even while a plugin keeps the main thread busy. It posts one message
// when it is listening, and another when the signal has come.
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const PATIENCE_MS = 2000;

const heard = workerData as Int32Array;

function listen(): void {
  parentPort?.postMessage("listening");
  Atomics.wait(heard, 0, 0);
}

try {
  // A thread gets no signal events, but Ctrl-C does break off a script that is run in this way.
  runInNewContext("listen()", { listen }, { breakOnSigint: true });
} catch {
  parentPort?.postMessage("interrupted");
  if (Atomics.wait(heard, 0, 0, PATIENCE_MS) === "timed-out") process.kill(process.pid, "SIGINT");
}
