import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { digest } from '../base/digest';
import { messageOf } from '../base/user-error';
import type { SourceFile } from '../corpus/model';
import { readSource } from '../corpus/read';
import { IndexFolder } from './index-folder';
import { ShardWriter } from './shard-writer';

const writer = new ShardWriter();

async function read(source: SourceFile, refusal?: string) {
  const { file, size, instructions } = source;
  const refused = (message: string) => ({ documents: [], problems: [{ file, line: null, message }] });
  try {
    const bytes = readFileSync(source.absolutePath);
    const reading = refusal ? refused(refusal) : await readSource(source, bytes);
    return { file: { file, size: bytes.length, instructions, digest: digest(bytes) }, reading };
  } catch (error) {
    const reading = refused(`This file could not be read: ${messageOf(error)}`);
    return { file: { file, size, instructions, digest: null }, reading };
  }
}

async function readAll(sources: SourceFile[], refusal?: string) {
  const readings = [];
  for (const source of sources) readings.push(await read(source, refusal));
  return readings;
}

/** The work of an indexing thread. */
export const indexer = {
  /**
   * No name is used twice, since Windows cannot replace a file that is open. Names sort by age, so of two processes
   * that index the same files, both keep the shard that came first.
   * With a `refusal`, it holds only that, as each file's problem.
   */
  async writeShard(
    path: string,
    version: string,
    sources: SourceFile[],
    refusal?: string,
  ): Promise<{ name: string; fault?: string }> {
    const readings = await readAll(sources, refusal);
    const name = `${Date.now().toString(16).padStart(12, '0')}${randomBytes(2).toString('hex')}.shard`;
    // An error would lose its kind on the way to the other thread.
    return new IndexFolder(path, version).write(name, writer.write(readings)).then(
      () => ({ name }),
      (error) => ({ name, fault: messageOf(error) }),
    );
  },

  warmUp: async (sources: SourceFile[]): Promise<void> => void writer.write(await readAll(sources)),
};

export type Indexer = typeof indexer;
