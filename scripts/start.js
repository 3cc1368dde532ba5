// `npm start` plays the worked example, and `npm start -- <arguments>` is the `war` command.
await import("./setup.js");

if (process.argv.length === 2) {
  process.argv.push("battle", ..."0 2 3 0 5 1 4 5 1 2".split(" "));
  process.on("exit", () =>
    console.error("\nThat was: npm start -- battle 0 2 3 0 5 1 4 5 1 2\nFor more: npm start -- --help"),
  );
}
// npm runs scripts in the project's root, but file arguments are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/cli/dist/index.js");
