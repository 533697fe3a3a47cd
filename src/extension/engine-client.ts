import { fork, type ChildProcess } from 'node:child_process';
import * as vscode from 'vscode';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import type { Progress } from '../base/job';
import { UserError } from '../base/user-error';
import {
  CALL,
  CANCELLED,
  OPEN,
  PIECE,
  PROGRESS,
  USER_ERROR,
  type CallMessage,
  type MethodName,
  type OpenMessage,
  type Params,
  type PieceMessage,
  type ProgressMessage,
  type Result,
} from '../engine/protocol';
import { requireRoots } from './folders';
import { log, logFailure } from './log';

export interface CallOptions {
  token?: vscode.CancellationToken;
  onProgress?: (progress: Progress) => void;
}

interface Forwarding {
  /** Gets a long result as pieces of JSON text, in place of the call: parsing it would hold up the editor. */
  onPiece?: (text: string) => void;
}

/** Rejects with a UserError for what the scholar can mend, and with a CancellationError once cancelled. */
export type Ask = <Name extends MethodName>(
  name: Name,
  params: Params<Name>,
  options?: CallOptions & Forwarding,
) => Promise<Result<Name>>;

interface Manifest {
  contributes: { configuration: { properties: object } };
}

/** The engine's process, started by the first call and again by the first call after its death. */
export class EngineClient implements vscode.Disposable {
  private running?: { child: ChildProcess; connection: MessageConnection };
  private readonly listeners = new Map<number, CallOptions & Forwarding>();
  private nextCallId = 0;
  private readonly died = new vscode.EventEmitter<void>();
  readonly onDidDie = this.died.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get isBusy(): boolean {
    return this.listeners.size > 0;
  }

  readonly call: Ask = async (name, params, { token, onProgress, onPiece } = {}) => {
    if (token?.isCancellationRequested) throw new vscode.CancellationError();
    const running = (this.running ??= this.start());
    const message: CallMessage = { callId: this.nextCallId++, name, params, inPieces: Boolean(onPiece) };
    this.listeners.set(message.callId, { onProgress, onPiece });
    try {
      const result = await running.connection.sendRequest<never>(CALL, ...(token ? [message, token] : [message]));
      if (token?.isCancellationRequested) throw new vscode.CancellationError();
      return result;
    } catch (error) {
      const code = error instanceof ResponseError ? error.code : undefined;
      if (code === CANCELLED || token?.isCancellationRequested) throw new vscode.CancellationError();
      if (code === USER_ERROR) throw new UserError((error as Error).message);
      if (!running.child.connected) throw new UserError('Lectio was interrupted before it finished. Try again.');
      throw error;
    } finally {
      this.listeners.delete(message.callId);
    }
  };

  sendSettings(): void {
    if (this.running) this.call('configure', { settings: this.settings() }).catch(logFailure);
  }

  /** The next call starts a new engine. */
  dispose(): void {
    const running = this.running;
    this.running = undefined;
    if (running?.child.connected) running.child.disconnect();
    running?.connection.dispose();
    running?.child.kill();
  }

  private start(): NonNullable<EngineClient['running']> {
    const opening: OpenMessage = { roots: requireRoots(), settings: this.settings() };
    // The host's own arguments, such as its debugging port, are not for the engine.
    const child = fork(this.context.asAbsolutePath('dist/engine.js'), { execArgv: [], silent: true });
    log.info(`Started the engine as process ${child.pid}.`);
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (data) => log.warn(String(data).trimEnd()));
    const onDeath = (reason: unknown) => {
      if (this.running?.child !== child) return;
      log.error(`The engine stopped (${String(reason)}).`);
      this.dispose();
      this.died.fire();
    };
    child.on('error', onDeath).on('exit', (code, signal) => onDeath(signal ?? code));

    const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
    connection.onNotification(PROGRESS, ({ callId, ...progress }: ProgressMessage) =>
      this.listeners.get(callId)?.onProgress?.(progress),
    );
    connection.onNotification(PIECE, ({ callId, text }: PieceMessage) => this.listeners.get(callId)?.onPiece?.(text));
    connection.listen();
    connection.sendRequest<string>(OPEN, opening).then((folder) => log.info(`The index is in ${folder}`), logFailure);
    return { child, connection };
  }

  private settings(): OpenMessage['settings'] {
    const declared = (this.context.extension.packageJSON as Manifest).contributes.configuration.properties;
    const configuration = vscode.workspace.getConfiguration(undefined, vscode.workspace.workspaceFolders?.[0]);
    return Object.fromEntries(
      [...Object.keys(declared), 'files.exclude'].map((name) => [name, configuration.get(name)]),
    );
  }
}
