// Serves one folder from memory, in this process alone. Every other path still leads to the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fs as memory } from 'memfs';

const ROOT = resolve('/lectio-memory');
/** memfs counts its descriptors down from 2³¹. */
const isInMemory = (file) => (typeof file === 'number' ? file > 2 ** 30 : String(file).startsWith(ROOT));

const routed = (onDisk, inMemory) =>
  Object.assign((file, ...rest) => (isInMemory(file) ? inMemory : onDisk)(file, ...rest), onDisk);

/** Unlike Node, memfs takes no iterable. */
async function writePieces(path, content, options) {
  const isWhole = typeof content === 'string' || ArrayBuffer.isView(content);
  return memory.promises.writeFile(path, isWhole ? content : await buffer(Readable.from(content)), options);
}

if (!process.env.LECTIO_TEST_FOLDER) {
  const { native } = fs.realpathSync;
  for (const [disk, other] of [
    [fs, memory],
    [fs.promises, memory.promises],
  ]) {
    for (const name of Object.keys(disk))
      if (/^[a-z]/.test(name) && typeof other[name] === 'function')
        disk[name] = routed(disk[name], other[name].bind(other));
  }
  fs.promises.writeFile = routed(fs.promises.writeFile, writePieces);
  fs.copyFileSync = (from, to) => fs.writeFileSync(to, fs.readFileSync(from));
  fs.realpathSync.native = routed(native, memory.realpathSync);
  syncBuiltinESMExports();
  memory.mkdirSync(ROOT);
  process.env.LECTIO_TEST_FOLDER = ROOT;
}
