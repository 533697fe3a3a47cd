import * as vscode from 'vscode';
import { messageOf, UserError } from '../base/user-error';
import { columnBeside } from './places';

const HEADING = 'Lectio could not save what follows.\nKeep this page until you have entered it again.\n';

/** Keeps what could not be saved on an untitled page, which the editor backs up and will not close without asking. */
class Rescue {
  private page?: vscode.TextDocument;
  private readonly kept = new Map<string, string>();
  private turn: Promise<unknown> = Promise.resolve();

  /** Gives the error to show in place of `failure`. With `isRevision`, `text` replaces the last one kept for `subject`. */
  async keep(failure: unknown, subject: string, text: string, isRevision = false): Promise<UserError> {
    const write = () => this.write(subject, text, isRevision);
    await (this.turn = this.turn.then(write, write));
    return new UserError(`${messageOf(failure)} What you wrote is kept on an untitled page.`);
  }

  private async write(subject: string, text: string, isRevision: boolean): Promise<void> {
    if (!this.page || this.page.isClosed) {
      this.page = await vscode.workspace.openTextDocument({ content: HEADING, language: 'plaintext' });
      const { viewColumn, tabs } = vscode.window.tabGroups.activeTabGroup;
      const beside = tabs.length ? columnBeside(viewColumn) : viewColumn;
      await vscode.window.showTextDocument(this.page, { viewColumn: beside, preserveFocus: true, preview: false });
    }
    const { page } = this;
    const lineEnd = page.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n';
    const block = `\n${subject}\n${text}\n`.replace(/\r\n?|\n/g, lineEnd);
    // A note is saved repeatedly while it is typed: replace the earlier copy only if the new one extends it.
    const former = this.kept.get(subject);
    const at = former && (isRevision || block.startsWith(former.trimEnd())) ? page.getText().lastIndexOf(former) : -1;
    const [start, end] = at < 0 ? [page.getText().length, page.getText().length] : [at, at + former!.length];
    const edit = new vscode.WorkspaceEdit();
    edit.replace(page.uri, new vscode.Range(page.positionAt(start), page.positionAt(end)), block);
    await vscode.workspace.applyEdit(edit);
    this.kept.set(subject, block);
  }
}

export const rescue = new Rescue();
