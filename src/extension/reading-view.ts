import * as vscode from 'vscode';
import { UserError } from '../base/user-error';
import type { DocumentInfo } from '../corpus/model';
import { registerCommand } from './commands';
import { registerLock } from './lock';
import { logFailure } from './log';
import { OPEN_PLACE } from './markdown';
import { FOLLOW_PLACE, openPlace, type Destination } from './places';
import { pick } from './plain';
import { registerReadingFiles } from './reading-files';
import type { Services } from './services';
import { allTabs, textOf } from './tabs';
import { activeEditor } from './texts';
import { byline } from './wording';

const OPEN_READING_VIEW = 'lectio.openReadingView';
/** Formats of which the editor itself can show nothing. */
const BINARY = /\.(epub|docx|odt|pdf|bz2|gz|zip|xlsx)$/i;

/** The clean, read-only text of documents whose files are not plain text, and the ways into it. */
export function registerReadingView(services: Services): void {
  const { context, corpus, texts } = services;
  const readableAt = async (uri: vscode.Uri) => (await texts.documentsAt(uri)).filter(({ view }) => view === 'reading');

  const replaceBinaryTab = async (tab: vscode.Tab) => {
    const uri = textOf(tab);
    if (uri?.scheme !== 'file' || !BINARY.test(uri.path)) return;
    if (corpus.state.kind !== 'ready' && corpus.state.kind !== 'indexing') return;
    const documents = await readableAt(uri);
    const chosen = documents.length && tab.isActive && (await choose(documents));
    if (!chosen) return;
    await openPlace(chosen, { viewColumn: tab.group.viewColumn });
    await vscode.window.tabGroups.close(allTabs().filter((each) => textOf(each)?.path === uri.path));
  };

  context.subscriptions.push(
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
      for (const tab of opened) replaceBinaryTab(tab).catch(logFailure);
    }),
    // Markup and tables stay as they are, since they may have been opened to be edited.
    vscode.languages.registerCodeLensProvider(
      { scheme: 'file' },
      {
        onDidChangeCodeLenses: corpus.onDidChange,
        async provideCodeLenses({ uri }) {
          if (!corpus.isReady || !(await readableAt(uri)).length) return [];
          const command = {
            title: '$(book) Open in Lectio’s reading view',
            command: OPEN_READING_VIEW,
            arguments: [uri],
          };
          return [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command)];
        },
      },
    ),
  );

  registerReadingFiles(services);
  registerLock(services);
  context.subscriptions.push(
    vscode.commands.registerCommand(FOLLOW_PLACE, async (place: Destination) => (await texts.follow([place]))[0]),
  );
  registerCommand(services, OPEN_PLACE, async (destination: Destination) => void (await openPlace(destination)));
  registerCommand(services, OPEN_READING_VIEW, async (uri: vscode.Uri = activeEditor().document.uri) => {
    const documents = await texts.documentsAt(uri);
    if (!documents.length) throw new UserError('This file is not among the texts that Lectio has read.');
    const chosen = await choose(documents);
    if (chosen) await openPlace(chosen, { viewColumn: vscode.ViewColumn.Active });
  });
}

async function choose(documents: DocumentInfo[]): Promise<DocumentInfo | undefined> {
  if (documents.length === 1) return documents[0];
  const items = documents.map((document) => ({
    label: document.title,
    description: byline(document),
    document,
  }));
  const placeHolder = 'This file holds several texts. Which would you like to read?';
  return (await pick(items, { placeHolder, matchOnDescription: true }))?.document;
}
