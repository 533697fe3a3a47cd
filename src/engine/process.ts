import { setTimeout } from 'node:timers/promises';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
  type CancellationToken,
} from 'vscode-jsonrpc/node';
import { Job, throttled } from '../base/job';
import { UserError } from '../base/user-error';
import { Engine, type Params } from './engine';
import {
  CALL,
  CANCELLED,
  OPEN,
  PIECE,
  PROGRESS,
  USER_ERROR,
  type CallMessage,
  type OpenMessage,
  type PieceMessage,
  type ProgressMessage,
} from './protocol';

const PIECE_LENGTH = 2 ** 17;
/** Pieces that arrive together are handled in one turn of the extension host. */
const BETWEEN_PIECES_MS = 5;
const BETWEEN_REPORTS_MS = 100;

const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
let engine: Engine;

connection.onRequest(OPEN, (options: OpenMessage) => {
  engine = new Engine({ ...options, distFolder: __dirname });
  return engine.call('indexFolder', {});
});

connection.onRequest(
  CALL,
  async ({ callId, name, params, inPieces }: CallMessage, token: CancellationToken): Promise<unknown> => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    const report = throttled(BETWEEN_REPORTS_MS, (progress) => {
      void connection.sendNotification(PROGRESS, { callId, ...progress } satisfies ProgressMessage);
    });
    const job = new Job(controller.signal, report);
    try {
      const result = await engine.call(name, params as Params<typeof name>, job);
      const json = inPieces ? JSON.stringify(result ?? null) : '';
      if (json.length <= PIECE_LENGTH) return result;
      for (let at = 0; at < json.length; at += PIECE_LENGTH) {
        const text = json.slice(at, at + PIECE_LENGTH);
        await connection.sendNotification(PIECE, { callId, text } satisfies PieceMessage);
        await setTimeout(BETWEEN_PIECES_MS, undefined, { signal: controller.signal });
      }
    } catch (error) {
      if (controller.signal.aborted) return new ResponseError(CANCELLED, 'Cancelled');
      if (error instanceof UserError) return new ResponseError(USER_ERROR, error.message);
      console.error(error);
      throw error;
    }
  },
);

process.on('disconnect', () => process.exit());
connection.listen();
