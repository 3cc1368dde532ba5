// The thread pool loads its entry with `require`, and Node aborts the whole process if a thread is ended while it
// requires an ES module. So the entry is CommonJS, and imports the real one.
module.exports = import("./worker.js").then((worker) => worker.default);
