import * as vscode from 'vscode';

export const log = vscode.window.createOutputChannel('Lectio', { log: true });

/** For work that nobody asked for, whose failure should not interrupt the reader. */
export function logFailure(error: unknown): undefined {
  if (!(error instanceof vscode.CancellationError)) log.error(error instanceof Error ? error : String(error));
}
