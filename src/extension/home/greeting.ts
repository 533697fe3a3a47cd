import * as vscode from 'vscode';
import { arrive, type Command } from '../arrival';
import { roots } from '../folders';
import { logFailure } from '../log';
import { openPlace } from '../places';
import type { Services } from '../services';
import { textsInTabs } from '../tabs';
import { LAST_BEST_HOPE, showPassage } from './examples';
import { isSampleOpen } from './sample';
import { GET_STARTED, TRY_STEP } from './tour';

const showHome = () => vscode.commands.executeCommand('workbench.view.extension.lectio');

const isReading = () => textsInTabs().length > 0;

/** The first time that a window is empty, or a folder is taken for a corpus, shows where to begin. */
export async function greet(services: Services): Promise<void> {
  const { context, corpus, call } = services;
  const state = roots().length ? context.workspaceState : context.globalState;
  if (arrive(context)) return state.update('greeted', true);
  if (state.get('greeted')) return;
  if (roots().length && !isSampleOpen())
    await new Promise((indexed) => context.subscriptions.push(corpus.onDidIndex(indexed)));
  await state.update('greeted', true);
  if (isSampleOpen()) return greetInSample(services);
  const first = roots().length ? (await call('overview', {})).first : null;
  if (isReading()) return;
  await showHome();
  // Skips any licence at the top of the file.
  const start = first && (await call('documentStart', { id: first.id }));
  if (start && !isReading())
    await openPlace({ ...first, range: { start, end: start } }, { viewColumn: vscode.ViewColumn.One });
}

async function greetInSample(services: Services): Promise<void> {
  await showHome();
  await showPassage(services, LAST_BEST_HOPE);
  const offers: Record<string, Command> = {
    'Find Intertexts': [TRY_STEP, 'intertexts'],
    'Take the Tour': [GET_STARTED],
  };
  const greeting = 'This is Lectio’s sample. Who else spoke of the “last best hope”?';
  vscode.window
    .showInformationMessage(greeting, ...Object.keys(offers))
    .then((choice) => choice && vscode.commands.executeCommand(...offers[choice]))
    .then(undefined, logFailure);
}
