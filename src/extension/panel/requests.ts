import * as vscode from 'vscode';
import { messageOf, UserError } from '../../base/user-error';
import type { MethodName } from '../../engine/protocol';
import type { Ask, CallOptions } from '../engine-client';
import { logFailure } from '../log';
import { commonActions } from './common-actions';
import type { Actions, Request, ToPanel } from './messages';

export interface Permissions {
  /** The engine's methods that the panel may call. */
  methods: readonly MethodName[];
  /** What else it may ask, besides the common actions. */
  actions?: Actions;
}

/** Answers one panel's requests. */
export class Requests {
  private readonly running = new Map<number, vscode.CancellationTokenSource>();

  constructor(
    private readonly call: Ask,
    private readonly permissions: Permissions,
    private readonly post: (message: ToPanel) => void,
  ) {}

  async answer(request: Request): Promise<void> {
    const { id } = request;
    const source = new vscode.CancellationTokenSource();
    const { token } = source;
    const reply = (message: ToPanel) => void (token.isCancellationRequested || this.post(message));
    this.running.set(id, source);
    try {
      const result = await this.run(
        request,
        { token, onProgress: (progress) => reply({ kind: 'progress', id, progress }) },
        (text) => reply({ kind: 'piece', id, text }),
      );
      reply({ kind: 'result', id, result });
    } catch (error) {
      const expected = error instanceof UserError || error instanceof vscode.CancellationError;
      if (!expected) logFailure(error);
      reply({ kind: 'error', id, message: expected ? error.message : `Lectio could not finish: ${messageOf(error)}` });
    } finally {
      if (this.running.get(id) === source) this.running.delete(id);
    }
  }

  cancel(id: number): void {
    this.running.get(id)?.cancel();
  }

  cancelAll(): void {
    for (const source of this.running.values()) source.cancel();
  }

  private run({ target, name, params }: Request, options: CallOptions, onPiece: (text: string) => void): unknown {
    const method = this.permissions.methods.find((each) => each === name);
    if (target === 'engine' && method) return this.call(method, params as never, { ...options, onPiece });
    const actions: Actions = { ...commonActions, ...this.permissions.actions };
    if (target === 'host' && Object.hasOwn(actions, name)) return actions[name](params as never, options);
    throw new Error(`This panel may not ask for “${name}”.`);
  }
}
