// A changelog is for users, so it has each change's line, with no commit hashes and no lists of updated siblings.
export default {
  getReleaseLine: ({ summary }) => `- ${summary}`,
  getDependencyReleaseLine: () => "",
};
