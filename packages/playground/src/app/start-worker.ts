import workerCode from "./lab-worker.ts?bundle";

let url: string | undefined;

/** A worker for the lab. It runs the script of the user's game first, as the page did. */
export function startLabWorker(): Worker {
  const game = document.getElementById("game")?.textContent ?? "";
  return new Worker((url ??= URL.createObjectURL(new Blob([game, "\n", workerCode], { type: "text/javascript" }))));
}
