// Loaded before a command, to print its peak memory. `--import` would slow the start of every worker thread.
if (require('node:worker_threads').isMainThread)
  process.on('exit', () => console.error(process.resourceUsage().maxRSS));
