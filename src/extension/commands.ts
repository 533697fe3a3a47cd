import * as vscode from 'vscode';
import type { Progress } from '../base/job';
import { messageOf, UserError } from '../base/user-error';
import type { CallOptions } from './engine-client';
import { log, logFailure } from './log';
import { plain } from './plain';
import type { Services } from './services';

/** The command's failures are shown by `showFailure`. */
export function registerCommand<Arguments extends unknown[]>(
  { context }: Pick<Services, 'context'>,
  id: string,
  run: (...args: Arguments) => unknown,
): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(id, async (...args: Arguments) => {
      try {
        return await run(...args);
      } catch (error) {
        showFailure(error);
      }
    }),
  );
}

/** Sets `lectio.NAME`, by which the manifest shows only the commands that apply. */
export const setContext = (name: string, value: boolean): void =>
  void vscode.commands.executeCommand('setContext', `lectio.${name}`, value);

/** A UserError is shown as it stands, a cancellation not at all, and anything else as a fault of ours. */
export function showFailure(error: unknown): void {
  if (error instanceof vscode.CancellationError) return;
  // Without a button, the editor shows only the first few words.
  if (error instanceof UserError) return void vscode.window.showWarningMessage(plain(error.message), 'OK');
  logFailure(error);
  void vscode.window
    .showErrorMessage(`Lectio could not finish: ${plain(messageOf(error))}`, 'Show Details')
    .then((choice) => choice && log.show());
}

/** Runs `work` under a notification with a Cancel button. Pass its options on to each call. */
export async function withProgress<Result>(
  title: string,
  work: (options: Required<CallOptions>) => Promise<Result>,
): Promise<Result> {
  const location = vscode.ProgressLocation.Notification;
  return vscode.window.withProgress({ title: plain(title), location, cancellable: true }, (progress, token) =>
    work({
      token,
      onProgress: (step) => progress.report({ message: plain(describeProgress(step)) }),
    }),
  );
}

export const describeProgress = ({ message, fraction }: Progress): string =>
  fraction === undefined ? `${message}…` : `${message}… ${Math.floor(100 * fraction)}%`;
