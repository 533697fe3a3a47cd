// Times `lectio segment` beside htrc-feature-reader's load of the same volumes. Set PYTHON to an interpreter that has it.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(process.argv[2], 'anthologies');
const files = readdirSync(folder).map((name) => join(folder, name));
const load = 'import sys\nfrom htrc_features import Volume\nfor path in sys.argv[1:]: Volume(path)';
const python = process.env.PYTHON ?? 'python3';
const programs = {
  'Lectio: load and split': [process.execPath, 'dist/cli.js', 'segment', '--json'],
  'htrc-feature-reader: load': [python, '-c', load],
};

function seconds([command, ...args], volumes) {
  const began = performance.now();
  const { status } = spawnSync(command, [...args, ...volumes]);
  return status === 0 ? (performance.now() - began) / 1000 : NaN;
}

const rows = Object.entries(programs).map(([program, command]) => {
  const batch = Math.min(seconds(command, files), seconds(command, files));
  if (Number.isNaN(batch)) return { program, 'a volume, in a batch': 'could not be run' };
  const alone = files.map((file) => seconds(command, [file])).sort((a, b) => a - b);
  return {
    program,
    'a volume, in a batch': (batch / files.length).toFixed(2),
    'alone, median': alone[alone.length >> 1].toFixed(2),
    'alone, slowest': alone.at(-1).toFixed(2),
  };
});
console.log(`Seconds, with the start of the program, on ${files.length} volumes`);
console.table(rows);
