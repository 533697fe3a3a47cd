import * as vscode from 'vscode';

import { UserError } from '../../base/user-error';
import { registerCommand } from '../commands';
import { fileOf, roots } from '../folders';
import { pickOneOf } from '../long-pick';
import { Panel } from '../panel/panel';
import { readingOf } from '../places';
import type { Services } from '../services';
import { counted } from '../wording';
import { correctionSaver } from './saving';

const actionsFor = (services: Services) => ({
  saveCorrection: correctionSaver(services),

  /** The text of a table of contents that the scholar chooses. */
  async chooseContents(): Promise<string | undefined> {
    const [uri] =
      (await vscode.window.showOpenDialog({
        title: 'Import a table of contents',
        defaultUri: vscode.Uri.file(roots()[0]),
        filters: { 'Tables and text': ['csv', 'tsv', 'txt'] },
      })) ?? [];
    return uri && services.call('contentsText', { path: uri.fsPath });
  },
});

export type AnthologyActions = ReturnType<typeof actionsFor>;

export function register(services: Services): void {
  const panel = new Panel<{ file: string }>(services, {
    name: 'anthologies',
    title: 'Split Anthology',
    methods: [
      'anthology',
      'anthologyPlace',
      'readCredit',
      'partsFromContents',
      'savedStories',
      'refitStories',
      'forgetStoryRefit',
    ],
    actions: actionsFor(services),
  });
  registerCommand(services, 'lectio.splitAnthology', async (target?: unknown) => {
    const file = (target instanceof vscode.Uri ? fileOf(target) : undefined) ?? (await chooseFile(services));
    if (file === undefined) return;
    if (vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && fileOf(uri) === file))
      throw new UserError(`Save ${file} first: stories are placed in the saved text.`);
    panel.show({ file });
  });
}

/** The text being read is offered first. */
async function chooseFile(services: Services): Promise<string | undefined> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const active = uri && (readingOf(uri)?.file ?? fileOf(uri));
  const find = async (typed: string) => {
    const { items, count } = await services.call('splittableFiles', { typed, read: active });
    if (!count && !typed)
      throw new UserError(
        'There is nothing to split here. Add a HathiTrust Extracted Features file or a collection in full text.',
      );
    const rows = items.map(({ file, title, stories }) => ({
      id: file,
      label: title,
      description: stories ? `${file} · split into ${counted(stories, 'work')}` : file,
    }));
    return { items: rows, count };
  };
  return (await pickOneOf(find, { title: 'Split Anthology', placeHolder: 'Which volume?' }))?.id;
}
