import { readFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import type { SourceFile } from '../corpus/model';
import { readSource } from '../corpus/read';
import { messageOf } from '../corpus/user-error';
import { digest } from './digest';
import { ShardWriter } from './shard-writer';

const writer = new ShardWriter();

async function read(source: SourceFile) {
  const { absolutePath, ...file } = source;
  try {
    const bytes = await readFile(absolutePath);
    return { file: { ...file, digest: digest(bytes) }, reading: await readSource(source, bytes) };
  } catch (error) {
    const problem = { file: file.file, line: null, message: `This file could not be read: ${messageOf(error)}` };
    return { file: { ...file, digest: null }, reading: { documents: [], problems: [problem] } };
  }
}

/** The work of an indexing thread. */
export const indexer = {
  async writeShard(path: string, version: string, sources: SourceFile[]): Promise<void> {
    const readings = [];
    for (const source of sources) readings.push(await read(source));
    // A cache need not wait for the disk: a shard cut short by a crash is noticed and rebuilt.
    await writeFileAtomic(path, writer.write(version, readings), { fsync: false });
  },
};

export type Indexer = typeof indexer;
