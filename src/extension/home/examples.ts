import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { Command } from '../arrival';
import { roots } from '../folders';
import { openPlace } from '../places';
import type { Services } from '../services';
import { isSampleOpen, openSample } from './sample';

interface Passage {
  file: string;
  words: RegExp;
}

export const LAST_BEST_HOPE: Passage = { file: '1862 Lincoln.txt', words: /We shall nobly save[^.]*\./ };
const EVE_OF_WAR: Passage = { file: '1939 Roosevelt.txt', words: /Mr\. Vice President/ };
const AENEAS_IN_THE_STORM: Passage = { file: 'Vergil - Aeneid.xml', words: /O terque quaterque[^]*?corpora volvit/ };
const BIBLE = 'King James Bible.tess';

/** The texts of an example: whether this window has them, and how to open them and then run a command. */
interface Texts {
  areOpen(): boolean;
  open(context: vscode.ExtensionContext, then: Command): Thenable<unknown>;
}

const SAMPLE: Texts = { areOpen: isSampleOpen, open: openSample };
const EPIC: Texts = {
  areOpen: () => roots().some((root) => existsSync(join(root, AENEAS_IN_THE_STORM.file))),
  open: (_, then) => vscode.commands.executeCommand('lectio.getTexts', { collection: 'epic', then }),
};

const running = (command: string, passage?: Passage, options?: object) => async (services: Services) => {
  if (passage) await showPassage(services, passage);
  await vscode.commands.executeCommand(`lectio.${command}`, options);
};

const searching = (passage: Passage, language: string, relation: string) =>
  running('findIntertexts', passage, { openAt: { language, relation } });

/** By the ids of the manifest's walkthrough, in its order. */
export const EXAMPLES = [
  { step: 'quotations', texts: SAMPLE, show: traceTheBible },
  { step: 'intertexts', texts: SAMPLE, show: searching(LAST_BEST_HOPE, 'en', 'reception') },
  // This turns the heat on, never off, and goes to where there is some.
  { step: 'precocity', texts: SAMPLE, show: running('nextPrecociousPassage', EVE_OF_WAR) },
  { step: 'trends', texts: SAMPLE, show: running('showTrends') },
  { step: 'style', texts: SAMPLE, show: running('style') },
  { step: 'homer', texts: EPIC, show: searching(AENEAS_IN_THE_STORM, 'grc', 'sources') },
];

async function traceTheBible({ context, corpus }: Services): Promise<void> {
  await cp(context.asAbsolutePath(`dist/bible/${BIBLE}`), join(roots()[0], BIBLE), { force: false });
  corpus.update();
  const sides = { source: { kind: 'works', works: [BIBLE] }, target: { kind: 'others' } };
  await vscode.commands.executeCommand('lectio.traceQuotations', sides);
}

export async function showPassage({ call }: Services, { file, words }: Passage): Promise<void> {
  const [text] = await call('documents', { file });
  if (!text) throw new UserError(`The example needs ${file}, which is no longer in this folder.`);
  const editor = await openPlace(text, { viewColumn: vscode.ViewColumn.One });
  const { document } = editor;
  const { index = 0, 0: found = '' } = words.exec(document.getText()) ?? {};
  editor.selection = new vscode.Selection(document.positionAt(index), document.positionAt(index + found.length));
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenter);
  await vscode.commands.executeCommand('workbench.action.keepEditor');
}
