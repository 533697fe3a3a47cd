import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
  type CancellationToken,
} from 'vscode-jsonrpc/node';
import { UserError } from '../corpus/user-error';
import { Job } from '../store/job';
import { Engine, type Params } from './engine';
import {
  CALL,
  CANCELLED,
  OPEN,
  PROGRESS,
  USER_ERROR,
  type CallMessage,
  type OpenMessage,
  type ProgressMessage,
} from './protocol';

const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
let engine: Engine;

connection.onRequest(OPEN, (options: OpenMessage) => {
  engine = new Engine({ ...options, distFolder: __dirname });
});

connection.onRequest(
  CALL,
  async ({ callId, name, params }: CallMessage, token: CancellationToken): Promise<unknown> => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    const job = new Job(controller.signal, (progress) => {
      void connection.sendNotification(PROGRESS, { callId, ...progress } satisfies ProgressMessage);
    });
    try {
      return await engine.call(name, params as Params<typeof name>, job);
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
