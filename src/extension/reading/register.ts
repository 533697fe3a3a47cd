import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Notebook } from '../notebook/notebook';
import type { Services } from '../services';
import { parallelsHover } from './hover';
import { Margin } from './margin';
import { Prefetcher } from './prefetch';
import { readingSettings } from './settings';
import { StrongestParallels } from './strongest';

export function registerReading(services: Services, notebook: Notebook): void {
  const strongest = new StrongestParallels(services);
  const margin = new Margin(strongest, notebook);
  const prefetcher = new Prefetcher(services, strongest, (editor) => margin.draw(editor));
  const drawAll = () => vscode.window.visibleTextEditors.forEach((editor) => margin.draw(editor));
  const refresh = () => {
    drawAll();
    prefetcher.restart();
  };
  const startAfresh = () => {
    strongest.forget();
    refresh();
  };
  services.hovers.add(30, parallelsHover(strongest, notebook));
  services.context.subscriptions.push(
    margin,
    prefetcher,
    onDidChangeNotebook(drawAll),
    services.corpus.onDidChange(startAfresh),
    vscode.window.onDidChangeVisibleTextEditors(refresh),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => textEditor.viewColumn && prefetcher.restart()),
    // A search may follow, and should find the engine free.
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor.viewColumn && prefetcher.restart()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('lectio.reading')) refresh();
      else if (event.affectsConfiguration('lectio')) startAfresh();
    }),
  );

  const toggle = async (name: string, what: string) => {
    const settings = readingSettings();
    const isOn = !settings.get(name);
    // A value in the folder's settings would hide one in the user's.
    await settings.update(name, isOn, settings.inspect(name)?.workspaceValue === undefined);
    vscode.window.setStatusBarMessage(`${what} ${isOn ? 'on' : 'off'}`, 4000);
  };
  registerCommand(services, 'lectio.toggleParallelsHover', () => toggle('hover', 'Parallels in hovers are'));
  registerCommand(services, 'lectio.toggleMarginMarks', () => toggle('marginMarks', 'Margin marks are'));
}
