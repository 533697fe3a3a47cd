import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';

/** A page that can run its own script and nothing else. The style sheet is inline, for the saved report to copy. */
export function pageHtml(webview: vscode.Webview, folder: vscode.Uri, name: string): string {
  const nonce = randomBytes(16).toString('hex');
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const style = readFileSync(vscode.Uri.joinPath(folder, `${name}.css`).fsPath, 'utf8');
  const script = webview.asWebviewUri(vscode.Uri.joinPath(folder, `${name}.js`)).toString();
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style id="panel-style" nonce="${nonce}">${style}</style>
  </head>
  <body><script nonce="${nonce}" src="${script}"></script></body>
</html>`;
}
