import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import type { Services } from '../services';
import { EXAMPLES } from './examples';
import type { Row } from './rows';
import { isSampleOpen } from './sample';

export const GET_STARTED = 'lectio.getStarted';
export const TRY_STEP = 'lectio.tryOnExample';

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

  constructor(private readonly services: Services) {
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
    registerCommand(services, TRY_STEP, (step: string) => this.tryStep(step));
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
    const step = this.next ?? (isSampleOpen() ? EXAMPLES[0].step : undefined);
    if (step) await makeRoom();
    await this.mark(step ?? 'corpus', 'Incomplete');
    await execute('workbench.action.openWalkthrough', step ? { category, step } : category);
    if (this.next === LAST_STEP) await this.setNext();
  }

  private async tryStep(id: string): Promise<void> {
    const at = EXAMPLES.findIndex(({ step }) => step === id);
    if (at < 0) return;
    const [{ texts, show }, next] = EXAMPLES.slice(at);
    if (!texts.areOpen()) {
      // The tour goes on in the new window. If the scholar declines it, only the last step is left here.
      if (this.next) await this.setNext(LAST_STEP);
      return void (await texts.open(this.context, [TRY_STEP, id]));
    }
    void this.mark(id, 'Complete');
    await this.setNext(next?.step ?? LAST_STEP);
    await makeRoom();
    await show(this.services);
  }
}

/** On a laptop, the walkthrough hides its pictures unless it has the whole window. */
async function makeRoom(): Promise<void> {
  for (const action of ['closePanel', 'closeSidebar', 'editorLayoutSingle'])
    await execute(`workbench.action.${action}`);
}
