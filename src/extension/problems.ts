import * as vscode from 'vscode';
import { uriOfFile } from './folders';
import type { Services } from './services';

/** Shows what could not be read in the Problems view. */
export function registerProblems({ context, corpus }: Services): void {
  const collection = vscode.languages.createDiagnosticCollection('lectio');
  const refresh = () => {
    collection.clear();
    collection.set(
      (corpus.summary?.problems ?? []).map(({ file, line, message }): [vscode.Uri, vscode.Diagnostic[]] => {
        const at = new vscode.Position((line ?? 1) - 1, 0);
        const diagnostic = new vscode.Diagnostic(new vscode.Range(at, at), message, vscode.DiagnosticSeverity.Warning);
        return [uriOfFile(file), [Object.assign(diagnostic, { source: 'Lectio' })]];
      }),
    );
  };
  context.subscriptions.push(collection, corpus.onDidIndex(refresh));
}
