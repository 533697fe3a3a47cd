import { readFileSync } from 'node:fs';
import { transfer } from 'comlink';
import type { SourceFile } from '../corpus/model';
import { readSource } from '../corpus/read';
import { messageOf } from '../corpus/user-error';
import { digest } from './digest';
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
  async makeShard(sources: SourceFile[]): Promise<{ name: string; bytes: Uint8Array }> {
    const readings = [];
    for (const source of sources) readings.push(await read(source));
    const name = `${digest(JSON.stringify(readings.map(({ file }) => file)))}.shard`;
    const bytes = writer.write(readings);
    return transfer({ name, bytes }, [bytes.buffer as ArrayBuffer]);
  },
};

export type Indexer = typeof indexer;
