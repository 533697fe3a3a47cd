import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { activeEditor } from '../texts';
import type { Heat } from './heat';

/** Goes to the next passage that is ahead of its time, or to the previous one; at the end it starts again. */
export async function jump(heat: Heat, direction: 1 | -1): Promise<void> {
  const editor = activeEditor();
  const { document, selection } = editor;
  const { passages } = await heat.turnOn(editor);
  const from = (least: number) => passages.filter(({ level, isEdited }) => level >= least && !isEdited);
  const marked = from(1).filter(({ sentences }) => sentences.length);
  // A passage may fill several screens, so the place to go to is its first coloured sentence.
  const ahead = ([marked, from(2), from(1)].find(({ length }) => length) ?? []).map(
    (passage) => passage.sentences.toSorted((a, b) => a.start - b.start).at(0) ?? passage,
  );
  if (direction < 0) ahead.reverse();
  const cursor = document.offsetAt(selection.start);
  const next = ahead.find(({ start }) => direction * (start - cursor) > 0) ?? ahead.at(0);
  if (!next) throw new UserError('No passage of this text is ahead of its time.');
  const start = document.positionAt(next.start);
  editor.selection = new vscode.Selection(start, start);
  editor.revealRange(new vscode.Range(start, document.positionAt(next.end)), vscode.TextEditorRevealType.InCenter);
}
