import * as vscode from 'vscode';
import { getEncoder } from '../get-texts/downloading';
import type { Choices } from './page';

const USUAL_DIMENSIONS = 10;

/** The rankings that are not for every day. Undefined if the scholar thinks better of it. */
export async function pickOtherMethod(current: Choices): Promise<Partial<Choices> | undefined> {
  const detail = 'As Scheirer, Forstall and Coffee published it, for one work or book at a time.';
  const choice = await vscode.window.showQuickPick(
    [
      { label: 'As published: LSI', detail, pick: () => askDimensions(current.dimensions) },
      { label: 'As published: bag of words', detail, pick: () => ({ method: 'bow' as const, dimensions: undefined }) },
      {
        label: 'Meaning, with the sentence encoder',
        detail:
          'Puts the best English results in a better order. It is downloaded once (90 MB); your texts stay on this computer.',
        pick: () => getEncoder('Find Intertexts').then(() => ({ method: 'meaning' as const, dimensions: undefined })),
      },
    ],
    { title: 'Other Methods' },
  );
  return choice?.pick();
}

async function askDimensions(dimensions = USUAL_DIMENSIONS): Promise<Partial<Choices> | undefined> {
  const typed = await vscode.window.showInputBox({
    title: 'LSI: how many dimensions?',
    value: String(dimensions),
    validateInput: (text) => (/^\s*[1-9]\d*\s*$/.test(text) ? undefined : 'Give a whole number from 1.'),
  });
  return typed === undefined ? undefined : { method: 'lsi', dimensions: Number(typed) };
}
