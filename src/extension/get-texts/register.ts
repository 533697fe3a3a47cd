import { homedir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { COLLECTIONS, downloadCollection, type Collection } from '../../features/get-texts/api';
import { openFolder, SHOW_WORKS, type Command } from '../arrival';
import { registerCommand } from '../commands';
import { withinRoot } from '../folders';
import type { Services } from '../services';
import { counted } from '../wording';
import { whileDownloading } from './downloading';

const textsAddress = () => vscode.workspace.getConfiguration('lectio').get('textsAddress', '');
const sizeOf = ({ megabytes }: Collection) => `${megabytes} MB from ${vscode.Uri.parse(textsAddress()).authority}`;

export function registerGetTexts(services: Services): void {
  const { context, corpus } = services;
  // The tour names a collection, and what to do once it is open.
  registerCommand(services, 'lectio.getTexts', async (asked?: { collection?: string; then?: Command }) => {
    const collection = COLLECTIONS.find(({ id }) => id === asked?.collection) ?? (await chooseCollection());
    const parent = collection && (await chooseParent(collection));
    if (!parent) return;
    const places = { address: textsAddress(), parent, waiting: join(context.globalStorageUri.fsPath, 'downloads') };
    const folder = await whileDownloading(`Getting ${collection.name}`, (job) =>
      downloadCollection(collection, places, job),
    );
    const command: Command = asked?.then ?? [SHOW_WORKS];
    if (withinRoot(folder) === undefined) return openFolder(context, folder, command);
    corpus.update();
    await vscode.commands.executeCommand(...command);
  });
}

async function chooseCollection(): Promise<Collection | undefined> {
  const choices = COLLECTIONS.map((collection) => ({
    collection,
    label: collection.name,
    description: `${counted(collection.texts.length, 'poem')}, ${sizeOf(collection)}`,
    detail: [...new Set(collection.texts.map(({ author }) => author))].join(', '),
  }));
  const placeHolder = 'Choose texts to download from the Perseus Digital Library';
  return (await vscode.window.showQuickPick(choices, { title: 'Get Texts', placeHolder }))?.collection;
}

async function chooseParent(collection: Collection): Promise<string | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: `Where should the new folder “${collection.name}” go? (${sizeOf(collection)})`,
    openLabel: 'Download Here',
    defaultUri: vscode.Uri.file(homedir()),
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return chosen?.[0].fsPath;
}
