import * as vscode from 'vscode';
import { registerCommand } from './commands';
import { uriOfFile } from './folders';
import { isSampleOpen, openSample } from './sample';
import type { Services } from './services';

export const GET_STARTED = 'lectio.getStarted';
export const TRY_STEP = 'lectio.tryOnExample';

export const LAST_BEST_HOPE = { file: '1862 Lincoln.txt', words: /We shall nobly save[^.]*\./ };
const BEFORE_LABOUR_LAWS = { file: '1901 Roosevelt.txt', words: /lacks\sthe\sconstitutional\spower/ };

/** Those of the manifest's walkthrough that are tried on the sample. */
const STEPS = [
  { id: 'intertexts', command: 'findIntertexts', passage: LAST_BEST_HOPE },
  // This turns the heat on, never off, and goes to where there is some.
  { id: 'precocity', command: 'nextPrecociousPassage', passage: BEFORE_LABOUR_LAWS },
  { id: 'trends', command: 'showTrends' },
  { id: 'style', command: 'style' },
];

const execute = (command: string, ...args: unknown[]) => vscode.commands.executeCommand(command, ...args);

export function registerTour(services: Services): void {
  const { context } = services;
  const category = `${context.extension.id}#start`;
  let wayBack: vscode.StatusBarItem | undefined;

  // The editor rejects this until it has loaded its walkthroughs, and would until then open another one than ours.
  const tick = (step: string) => execute('welcome.markStepComplete', `${category}#${step}`).then(undefined, () => {});
  if (isSampleOpen()) void tick('corpus');

  registerCommand(services, GET_STARTED, async (step?: unknown) => {
    wayBack?.dispose();
    if (isSampleOpen()) await makeRoom();
    await execute('workbench.action.openWalkthrough', typeof step === 'string' ? { category, step } : category);
  });

  registerCommand(services, TRY_STEP, async (command: string) => {
    const at = STEPS.findIndex((step) => step.command === command);
    if (at < 0) return;
    if (!isSampleOpen()) return openSample(context, [TRY_STEP, command]);
    const [{ id, passage }, next] = STEPS.slice(at);
    void tick(id);
    wayBack?.dispose();
    if (next) context.subscriptions.push((wayBack = showWayBack(next.id)));
    await makeRoom();
    if (passage) await showExample(passage);
    await execute(`lectio.${command}`);
  });
}

/** Two texts over a list of results leave too little for the walkthrough or a report. */
async function makeRoom(): Promise<void> {
  await execute('workbench.action.closePanel');
  await execute('workbench.action.editorLayoutSingle');
}

/** A notification would cover the results. */
function showWayBack(step: string): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem('tour', vscode.StatusBarAlignment.Left, -1);
  item.name = 'Lectio Tour';
  item.text = 'Continue the Tour $(arrow-right)';
  item.backgroundColor = new vscode.ThemeColor('statusBarItem.warningBackground');
  item.command = { title: item.name, command: GET_STARTED, arguments: [step] };
  item.show();
  return item;
}

export async function showExample({ file, words }: { file: string; words: RegExp }): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uriOfFile(file));
  const { index = 0, 0: found = '' } = words.exec(document.getText()) ?? {};
  const selection = new vscode.Range(document.positionAt(index), document.positionAt(index + found.length));
  await vscode.window.showTextDocument(document, { selection, preview: false });
}
