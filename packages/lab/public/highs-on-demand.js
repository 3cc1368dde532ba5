// The solver is large, so Node and webpack load it on demand. Other browser bundles import it outright, because Vite 7
// cannot build a worker that has a dynamic import. The manifest's `#highs` chooses.
export default async () => (await import("./highs.js")).default();
