import { readFileSync } from 'node:fs';
import type { SourceFile } from '../corpus/model';
import { readSource } from '../corpus/read';
import { messageOf } from '../corpus/user-error';
import { digest } from './digest';
import { IndexFolder } from './index-folder';
import { ShardWriter } from './shard-writer';

const writer = new ShardWriter();

async function read(source: SourceFile) {
  const { file, size, instructions } = source;
  try {
    const bytes = readFileSync(source.absolutePath);
    return {
      file: { file, size: bytes.length, instructions, digest: digest(bytes) },
      reading: await readSource(source, bytes),
    };
  } catch (error) {
    const problem = { file, line: null, message: `This file could not be read: ${messageOf(error)}` };
    return { file: { file, size, instructions, digest: null }, reading: { documents: [], problems: [problem] } };
  }
}

/** The work of an indexing thread. */
export const indexer = {
  /** A shard is named by what it holds, so processes that index the same files agree on it. */
  async writeShard(path: string, version: string, sources: SourceFile[]): Promise<{ name: string; fault?: string }> {
    const readings = [];
    for (const source of sources) readings.push(await read(source));
    const name = `${digest(JSON.stringify(readings.map(({ file }) => file)))}.shard`;
    // An error would lose its kind on the way to the other thread.
    return new IndexFolder(path, version).write(name, writer.write(readings)).then(
      () => ({ name }),
      (error) => ({ name, fault: messageOf(error) }),
    );
  },
};

export type Indexer = typeof indexer;
