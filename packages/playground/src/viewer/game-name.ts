/** What the page adds to a game in order to play it. Its exports list them. */
const OF_THE_PAGE = ["the Workshop", "the sheet's rules"];

/** What to call the game that some plugins make. A sheet and its rules may share a name, which is then given once. */
export function gameName(plugins: readonly string[] = []): string {
  const own = plugins
    .filter((name) => !name.startsWith("@war/") && !OF_THE_PAGE.includes(name))
    .map((name) => name.replace(/(?<=.)\.\w{2,3}$/, ""));
  const names = [...new Set(own)].join(", ");
  if (!names) return "Animal War";
  return plugins.includes("@war/animals") ? `Animal War with ${names}` : names;
}
