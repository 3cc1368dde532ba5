/** A module and all that it imports, as the text of one script. build.js provides it. */
declare module "*?bundle" {
  const code: string;
  export default code;
}

/** A page of the manual as HTML. build.js provides it. */
declare module "*.md?html" {
  const html: string;
  export default html;
}
