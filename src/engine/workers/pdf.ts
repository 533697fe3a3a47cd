// A process that reads PDFs. The parser runs in a thread, so that the main thread is free to watch what it takes.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../../base/user-error';
import { extractText } from '../../corpus/readers/pdf/extract';
import type { PdfReply } from '../../corpus/readers/pdf/process';

const MEGABYTE = 2 ** 20;
/** Beyond the copies of the file itself. */
const MOST_MEMORY = 512 * MEGABYTE;
/** Processor time, so that a busy machine refuses no more than an idle one. */
const SECONDS = { always: 8, perMegabyte: 60 };
const WATCH_MS = 25;

const secondsUsed = () => process.cpuUsage().user / 1e6;

function supervise(): void {
  let watch: NodeJS.Timeout | undefined;
  const reply = (message: PdfReply) => {
    clearInterval(watch);
    process.send?.(message);
  };
  const refuse = (reason: string) =>
    reply({ refusal: `This PDF takes far more ${reason} to read than any book of its size.`, isSpent: true });
  const parser = new Worker(__filename).on('message', reply);
  process.on('message', (bytes: Uint8Array) => {
    const memory = process.memoryUsage.rss() + MOST_MEMORY + 4 * bytes.length;
    const deadline = secondsUsed() + SECONDS.always + (SECONDS.perMegabyte * bytes.length) / MEGABYTE;
    watch = setInterval(() => {
      if (process.memoryUsage.rss() > memory) refuse('memory');
      else if (secondsUsed() > deadline) refuse('time');
    }, WATCH_MS);
    parser.postMessage(bytes);
  });
  // An ordinary exit would wait for the parser.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
}

const answer = (bytes: Uint8Array): Promise<PdfReply> =>
  extractText(bytes).then(
    (text) => ({ text }),
    (error) => ({ refusal: messageOf(error) }),
  );

if (isMainThread) supervise();
else
  parentPort?.on('message', (bytes: Uint8Array) => void answer(bytes).then((reply) => parentPort?.postMessage(reply)));
