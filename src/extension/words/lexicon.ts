import { join } from 'node:path';
import * as vscode from 'vscode';
import { downloadLexicon } from '../../features/get-texts/api';
import { registerCommand, withProgress } from '../commands';
import { whileDownloading } from '../get-texts/downloading';
import { plain } from '../plain';
import type { Services } from '../services';
import { counted } from '../wording';

const settings = () => vscode.workspace.getConfiguration('lectio', vscode.workspace.workspaceFolders?.[0]);

export const lexiconFolder = (): string => settings().get('latinLexicon', '');

export function registerLexicon(services: Services): void {
  const { call, context } = services;

  async function use(folder: string): Promise<void> {
    const { lemmas } = await withProgress('Latin lexicon', (options) => call('checkLexicon', { folder }, options));
    await saveFolder(folder);
    void vscode.window.showInformationMessage(`${counted(lemmas, 'headword')}. Point at a Latin word to look it up.`);
  }

  async function chooseFolder(): Promise<void> {
    const chosen = await vscode.window.showOpenDialog({
      title: 'The folder of Collatinus, or of its data',
      openLabel: 'Use This Lexicon',
      canSelectFiles: false,
      canSelectFolders: true,
    });
    if (chosen) await use(chosen[0].fsPath);
  }

  async function download(): Promise<void> {
    const folder = join(context.globalStorageUri.fsPath, 'collatinus');
    const address = settings().get('latinLexiconAddress', '');
    const check = (draft: string) => call('checkLexicon', { folder: draft });
    await whileDownloading('Latin lexicon', (job) => downloadLexicon(address, folder, job, check));
    await use(folder);
  }

  registerCommand(services, 'lectio.chooseLatinLexicon', async () => {
    const { authority } = vscode.Uri.parse(settings().get('latinLexiconAddress', ''));
    const choices = [
      {
        label: '$(cloud-download) Download Collatinus’s lexicon',
        description: 'by Yves Ouvrard and Philippe Verkerk',
        detail: `About 7 MB from ${authority}, under the GNU GPL.`,
        run: download,
      },
      {
        label: '$(folder-opened) Choose a folder…',
        detail: 'If Collatinus is installed on this computer.',
        run: chooseFolder,
      },
      ...(lexiconFolder()
        ? [
            {
              label: '$(close) Stop using the lexicon',
              detail: plain(lexiconFolder()),
              run: () => saveFolder(undefined),
            },
          ]
        : []),
    ];
    const choice = await vscode.window.showQuickPick(choices, {
      title: 'Choose Latin Lexicon',
      placeHolder: 'A lexicon adds dictionary entries to the hover, and lemmas and synonyms to searches',
    });
    await choice?.run();
  });
}

/** For all of the scholar's folders, unless this one has a lexicon of its own. */
async function saveFolder(folder: string | undefined): Promise<void> {
  const { workspaceValue, workspaceFolderValue } = settings().inspect('latinLexicon') ?? {};
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const target =
    workspaceFolderValue !== undefined ? WorkspaceFolder : workspaceValue !== undefined ? Workspace : Global;
  await settings().update('latinLexicon', folder ?? (target === Global ? undefined : ''), target);
}
