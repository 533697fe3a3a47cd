import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { isMetadataTable } from '../../corpus/formats';
import { fileOf } from '../folders';
import { pick, plain } from '../plain';
import type { Services } from '../services';
import { counted } from '../wording';

const HINTS = new Map([
  ['author', 'Separate several with semicolons. Write Anonymous for none.'],
  ['year', 'When the work was written or first published, such as 1851, c. 1600 or 19 BCE.'],
  ['language', 'A name such as Latin, or a code such as la.'],
  ['work', 'Texts that are given the same name here count as parts of one work.'],
]);

async function workBeingRead({ call, texts }: Services): Promise<string> {
  const editor = vscode.window.activeTextEditor;
  const documents = editor ? await texts.documentsAt(editor.document.uri) : [];
  if (documents.length === 1) return documents[0].work;
  const ids = documents.map(({ id }) => id);
  const work = ids.length > 0 && (await call('workAtLine', { ids, line: editor!.selection.active.line }));
  if (work) return work;
  throw new UserError('Open a text of the corpus, or choose a work in the Corpus view.');
}

/** Writing a table that has unsaved edits would cause a save conflict. */
function assertTablesSaved(): void {
  const files = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty).map(({ uri }) => fileOf(uri) ?? '');
  const unsaved = files.find(isMetadataTable);
  if (unsaved) throw new UserError(`${unsaved} has unsaved changes. Save it first.`);
}

/** Edits one field after another of these works, or of the one being read, until the scholar is done. */
export async function editMetadata(services: Services, works: string[]): Promise<void> {
  const { call, corpus } = services;
  const ids = works.length ? works : [await workBeingRead(services)];
  for (let saved = ''; ;) {
    assertTablesSaved();
    const { name, fields } = await call('metadataFields', { ids });
    const title = ids.length > 1 ? counted(ids.length, 'work') : name;
    const field = await pick(
      [
        ...fields.map(({ column, value }) => ({ label: column, description: value ?? '(various)', column, value })),
        { icon: 'add', label: 'New column…', alwaysShow: true, column: undefined, value: '' },
      ],
      {
        title,
        placeHolder: saved
          ? `Saved in ${saved}. Change something else, or press Escape.`
          : 'What do you want to change?',
      },
    );
    const column =
      field &&
      (field.column ?? (await vscode.window.showInputBox({ title, prompt: 'The name of the column, such as genre' })));
    if (!column) return;
    const was = await call('metadataCells', { ids, column });
    // The cell may say more than Lectio has read in it, as “c. 1600” and “19th century” do.
    const shown = field.value !== null && was.length === 1 ? was[0].replace(/\s+/g, ' ') : (field.value ?? '');
    const value = await vscode.window.showInputBox({
      title: `${title}: ${column}`,
      value: shown,
      ignoreFocusOut: true,
      prompt: HINTS.get(column),
      validateInput: async (value) => plain((await call('metadataFault', { column, value })) ?? ''),
    });
    if (value === undefined) return;
    if (value === shown) continue;
    const { tables } = await call('editMetadata', { ids, column, value, was }).finally(() => corpus.update());
    saved = tables.join(' and ');
    // These columns regroup the works, so `ids` no longer name them.
    if (column === 'work' || column === 'language') return;
  }
}
