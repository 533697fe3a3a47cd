import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, resolve } from 'node:path';

const known = readdirSync('test/bench')
  .filter((name) => name.endsWith('.mjs'))
  .map((name) => basename(name, '.mjs'));
const [folder, ...names] = process.argv.slice(2);
// npm runs scripts in the package's folder, not the one where the command was typed.
const data = folder && resolve(process.env.INIT_CWD ?? '.', folder);

if (!data || !existsSync(data) || names.some((name) => !known.includes(name))) {
  console.error(
    `Usage: npm run bench -- DATA_FOLDER [${known.join(' | ')}]…\nSee docs/development/README.md for the data.`,
  );
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of names.length ? names : known) {
  console.log(`\n== ${name}`);
  if (spawnSync(process.execPath, [`test/bench/${name}.mjs`, data], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
