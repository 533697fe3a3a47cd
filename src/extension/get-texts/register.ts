import { homedir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { Job } from '../../base/job';
import { COLLECTIONS, downloadCollection, type Collection } from '../../features/get-texts/api';
import { openFolder, SHOW_WORKS } from '../arrival';
import { registerCommand, withProgress } from '../commands';
import { withinRoot } from '../folders';
import type { Services } from '../services';
import { counted } from '../wording';

const textsAddress = () => vscode.workspace.getConfiguration('lectio').get('textsAddress', '');

export function registerGetTexts(services: Services): void {
  const { context, corpus } = services;
  registerCommand(services, 'lectio.getTexts', async () => {
    const collection = await chooseCollection();
    const parent = collection && (await chooseParent(collection));
    if (!parent) return;
    const folder = await download(collection, parent, join(context.globalStorageUri.fsPath, 'downloads'));
    if (withinRoot(folder) === undefined) return openFolder(context, folder, [SHOW_WORKS]);
    corpus.update();
    await vscode.commands.executeCommand(SHOW_WORKS);
  });
}

async function chooseCollection(): Promise<Collection | undefined> {
  const { authority } = vscode.Uri.parse(textsAddress());
  const choices = COLLECTIONS.map((collection) => ({
    collection,
    label: collection.name,
    description: `${counted(collection.texts.length, 'poem')}, ${collection.megabytes} MB from ${authority}`,
    detail: [...new Set(collection.texts.map(({ author }) => author))].join(', '),
  }));
  const placeHolder = 'Choose texts to download from the Perseus Digital Library';
  return (await vscode.window.showQuickPick(choices, { title: 'Get Texts', placeHolder }))?.collection;
}

async function chooseParent({ name }: Collection): Promise<string | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: `Where should the new folder “${name}” go?`,
    openLabel: 'Download Here',
    defaultUri: vscode.Uri.file(homedir()),
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return chosen?.[0].fsPath;
}

/** The engine serves a folder, and there may be none yet. This only waits for the network and the disk. */
const download = (collection: Collection, parent: string, waiting: string) =>
  withProgress(`Getting ${collection.name}`, ({ token, onProgress }) => {
    const cancelled = new AbortController();
    token.onCancellationRequested(() => cancelled.abort(new vscode.CancellationError()));
    const places = { address: textsAddress(), parent, waiting };
    return downloadCollection(collection, places, new Job(cancelled.signal, onProgress));
  });
