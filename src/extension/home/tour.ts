import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { uriOfFile } from '../folders';
import type { Services } from '../services';
import type { Row } from './rows';
import { isSampleOpen, openSample } from './sample';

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

const MOST_TRIES = 30;
const LAST_STEP = 'own';

const execute = (command: string, ...args: unknown[]) => vscode.commands.executeCommand(command, ...args);

const NEXT_STEP = 'tour.next';

/** The walkthrough, its examples, and the way back to it, which outlasts a reload. */
export class Tour {
  private readonly moved = new vscode.EventEmitter<void>();
  readonly onDidMove = this.moved.event;
  /** In the status bar, since a notification would cover the results. */
  private readonly wayBack = vscode.window.createStatusBarItem('tour', vscode.StatusBarAlignment.Left, -1);
  private readonly context: vscode.ExtensionContext;
  private readonly category: string;

  constructor(services: Services) {
    this.context = services.context;
    this.category = `${this.context.extension.id}#start`;
    this.context.subscriptions.push(
      Object.assign(this.wayBack, {
        name: 'Lectio Tour',
        text: 'Continue the Tour $(arrow-right)',
        backgroundColor: new vscode.ThemeColor('statusBarItem.warningBackground'),
        command: GET_STARTED,
      }),
    );
    if (this.next) this.wayBack.show();
    if (isSampleOpen()) void this.mark('corpus', 'Complete');
    registerCommand(services, GET_STARTED, () => this.open());
    registerCommand(services, TRY_STEP, (command: string) => this.tryStep(command));
  }

  get row(): Row {
    const label = this.next ? 'Continue the tour' : 'Take the tour';
    return { icon: 'compass', label, tooltip: 'A few minutes, with examples.', command: [GET_STARTED] };
  }

  private get next(): string | undefined {
    return this.context.workspaceState.get(NEXT_STEP);
  }

  private async setNext(step?: string): Promise<void> {
    await this.context.workspaceState.update(NEXT_STEP, step);
    if (step) this.wayBack.show();
    else this.wayBack.hide();
    this.moved.fire();
  }

  /** The editor loads its walkthroughs at first need, and until then rejects this and opens another one than ours. */
  private async mark(step: string, as: 'Complete' | 'Incomplete'): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      try {
        return void (await execute(`welcome.markStep${as}`, `${this.category}#${step}`));
      } catch {
        await setTimeout(100);
      }
    }
  }

  private async open(): Promise<void> {
    const { category } = this;
    const step = this.next ?? (isSampleOpen() ? STEPS[0].id : undefined);
    if (step) await makeRoom();
    await this.mark(step ?? 'corpus', 'Incomplete');
    await execute('workbench.action.openWalkthrough', step ? { category, step } : category);
    if (this.next === LAST_STEP) await this.setNext();
  }

  private async tryStep(command: string): Promise<void> {
    const at = STEPS.findIndex((step) => step.command === command);
    if (at < 0) return;
    if (!isSampleOpen()) return openSample(this.context, [TRY_STEP, command]);
    const [{ id, passage }, next] = STEPS.slice(at);
    void this.mark(id, 'Complete');
    await this.setNext(next?.id ?? LAST_STEP);
    await makeRoom();
    if (passage) await showExample(passage);
    await execute(`lectio.${command}`);
  }
}

/** On a laptop, the walkthrough hides its pictures unless it has the whole window. */
async function makeRoom(): Promise<void> {
  for (const action of ['closePanel', 'closeSidebar', 'editorLayoutSingle'])
    await execute(`workbench.action.${action}`);
}

export async function showExample({ file, words }: { file: string; words: RegExp }): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uriOfFile(file));
  const { index = 0, 0: found = '' } = words.exec(document.getText()) ?? {};
  const selection = new vscode.Range(document.positionAt(index), document.positionAt(index + found.length));
  await vscode.window.showTextDocument(document, { selection, preview: false });
}
