// Preloaded in a process, it kills that process just as it is about to rename a draft to a file ending in KILL_AT.
const { promises } = require('node:fs');
const { rename } = promises;

promises.rename = (draft, path) =>
  path.endsWith(process.env.KILL_AT) ? process.kill(process.pid, 'SIGKILL') : rename(draft, path);
