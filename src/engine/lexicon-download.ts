import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../corpus/user-error';
import { NEEDED_FILES, OPTIONAL_FILES } from '../language/collatinus/files';
import type { Call } from './call';
import { LARGEST_LEXICON_FILE, openLexicon } from './dictionary';

const PATIENCE_MS = 180_000;

/** Replaces `folder` with the lexicon at `address`, and only once all of it has arrived and can be read. */
export async function downloadLexicon(call: Call, address: string, folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const arriving = await mkdtemp(`${folder}-`);
  try {
    const names = [...NEEDED_FILES, ...OPTIONAL_FILES];
    for (const [index, name] of names.entries()) {
      call.job.report('Downloading', index / names.length);
      try {
        const signal = AbortSignal.any([call.job.signal, AbortSignal.timeout(PATIENCE_MS)]);
        const response = await fetch(`${address.replace(/\/$/, '')}/${name}`, { signal });
        if (response.status === 404 && index >= NEEDED_FILES.length) continue;
        if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
        await writeFile(join(arriving, name), withinLimit(response.body));
      } catch (error) {
        call.job.signal.throwIfAborted();
        throw new UserError(
          `Lectio could not download ${name} from ${address} (${messageOf(error)}). Try again, or install Collatinus and choose its folder.`,
        );
      }
    }
    await openLexicon(call, arriving);
    await rm(folder, { recursive: true, force: true });
    await rename(arriving, folder);
  } finally {
    await rm(arriving, { recursive: true, force: true });
  }
}

async function* withinLimit(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > LARGEST_LEXICON_FILE) throw new Error('it is far larger than it should be');
    yield chunk;
  }
}
