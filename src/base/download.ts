import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskFault } from './disk-fault';
import { withDraft } from './draft';
import type { Job } from './job';
import { messageOf, UserError } from './user-error';

/** Of silence. A slow connection may take as long as it needs. */
const PATIENCE_MS = 60_000;
const WEB_PAGE = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^]*?-->\s*)*<(?:!doctype html|html|head|body|meta|script)\b/i;

export interface Wanted {
  address: string;
  /** Within the folder. */
  name: string;
  /** In bytes. */
  largest: number;
  /** What the file's first 4,000 bytes or so must match, since a server may send its apologies with status 200. */
  opening: RegExp;
  /** Statuses that mean "there is no such file", where that is no failure. */
  absent?: number[];
  onProgress?: (fraction: number) => void;
}

/** False if the file is absent. */
export type FetchFile = (wanted: Wanted) => Promise<boolean>;

/**
 * Makes `folder` out of files from the network. `fill` fetches them into `draft`, and may check or add to them there.
 * The folder appears only once `fill` has ended well. A folder that already holds something is never replaced.
 */
export async function downloadFolder(
  folder: string,
  job: Job,
  fill: (fetchFile: FetchFile, draft: string) => Promise<void>,
): Promise<void> {
  try {
    await mkdir(dirname(folder), { recursive: true });
    await withDraft(folder, async (draft) => {
      await mkdir(draft);
      await fill((wanted) => fetchInto(draft, wanted, job), draft);
      job.signal.throwIfAborted();
      await rename(draft, folder);
    });
  } catch (error) {
    if (!isDiskError(error)) throw error;
    throw new UserError(`Lectio could not save the download as ${folder}. ${diskFault(error)}`);
  }
}

/** Those of the network come wrapped, as a `cause`. */
const isDiskError = (error: unknown) => error instanceof Error && 'syscall' in error;

async function fetchInto(draft: string, wanted: Wanted, job: Job): Promise<boolean> {
  const { address, name, absent } = wanted;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('the server has stopped answering')), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: AbortSignal.any([job.signal, silence.signal]) });
    if (absent?.includes(response.status)) return false;
    if (response.status !== 200) throw new Error(`the server answered ${response.status}`);
    await mkdir(dirname(join(draft, name)), { recursive: true });
    await writeFile(join(draft, name), checkedBody(response, wanted, timer), { flush: true });
    return true;
  } catch (error) {
    job.signal.throwIfAborted();
    if (isDiskError(error)) throw error;
    const cause = messageOf((error as Error).cause ?? error);
    const host = URL.canParse(address) ? new URL(address).host : address;
    throw new UserError(
      `Lectio could not download ${name} from ${host} (${cause}). Nothing incomplete was kept. Check your connection and try again.`,
    );
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

async function* checkedBody({ headers, body }: Response, wanted: Wanted, timer: NodeJS.Timeout) {
  const stated = Number(headers.get('content-length'));
  // Such an answer ends when the connection does, so a part cannot be told from the whole.
  if (headers.get('connection') === 'close' && !headers.has('content-length') && !headers.has('transfer-encoding'))
    throw new Error('the server did not say how long it is');
  let opening = Buffer.alloc(0);
  let size = 0;
  for await (const bytes of body as unknown as AsyncIterable<Uint8Array>) {
    timer.refresh();
    size += bytes.length;
    if (Math.max(size, stated) > wanted.largest) throw new Error('it is far larger than it should be');
    if (opening.length < 4096) opening = Buffer.concat([opening, bytes]).subarray(0, 4096);
    if (stated) wanted.onProgress?.(Math.min(1, size / stated));
    yield bytes;
  }
  const text = new TextDecoder().decode(opening);
  if (WEB_PAGE.test(text)) throw new Error('a web page came instead; the network may want you to sign in');
  if (!wanted.opening.test(text)) throw new Error('something else came instead');
}
