import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { UserError } from '../../../base/user-error';
import type { PrintedText } from './extract';

/** With `isSpent`, the process is past a limit and must be killed. */
export type PdfReply = { text: PrintedText } | { refusal: string; isSpent?: boolean };

/** Starting the parser takes longer than reading an article, so its process waits this long for another. */
const KEPT_MS = 2000;

let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

function takeProcess(): ChildProcess {
  const { child, timer } = idle ?? {};
  idle = undefined;
  clearTimeout(timer);
  // This code is bundled into `dist` and into `dist/workers`.
  const script = join(__dirname.replace(/[\\/]workers$/, ''), 'workers', 'pdf.js');
  return child?.connected && !child.killed
    ? child
    : fork(script, { serialization: 'advanced', stdio: 'ignore', execArgv: [] });
}

function keep(child: ChildProcess): void {
  child.channel?.unref();
  idle = { child, timer: setTimeout(() => child.kill('SIGKILL'), KEPT_MS).unref() };
}

/** `extractText`, in the process of `engine/workers/pdf.ts`. */
export async function extractInProcess(bytes: Uint8Array): Promise<PrintedText> {
  const child = takeProcess();
  child.unref();
  child.channel?.ref();
  const reply = await new Promise<PdfReply>((resolve, reject) => {
    const died = () =>
      resolve({ refusal: 'The PDF reader stopped on this file, which may be damaged.', isSpent: true });
    for (const event of ['message', 'disconnect', 'error']) child.removeAllListeners(event);
    child.on('message', resolve).on('disconnect', died).on('error', reject).send(bytes);
  });
  if ('refusal' in reply && reply.isSpent) child.kill('SIGKILL');
  else keep(child);
  if ('refusal' in reply) throw new UserError(reply.refusal);
  return reply.text;
}
