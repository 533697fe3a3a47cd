import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { CallOptions } from '../engine-client';

/** A call made before a page asks for it, so that the engine works while the messages travel and the page loads. */
export class EarlyCall<Params, Result> {
  private readonly cancellation = new vscode.CancellationTokenSource();
  private readonly result: Promise<Result>;
  private onProgress: CallOptions['onProgress'];

  constructor(
    private readonly params: Params,
    call: (params: Params, options: CallOptions) => Promise<Result>,
  ) {
    this.result = call(params, { token: this.cancellation.token, onProgress: (step) => this.onProgress?.(step) });
    // A failure is the concern of whoever takes the call over.
    this.result.catch(() => {});
  }

  /** Undefined if the page wants something else. */
  takeOver(params: Params, { token, onProgress }: CallOptions): Promise<Result> | undefined {
    if (!isDeepStrictEqual(params, this.params)) return void this.cancel();
    this.onProgress = onProgress;
    token?.onCancellationRequested(() => this.cancel());
    return this.result;
  }

  cancel(): void {
    this.cancellation.cancel();
  }
}
