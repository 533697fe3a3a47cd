import * as vscode from 'vscode';
import type { WorkEntry } from '../../features/catalogue/api';
import { registerCommand } from '../commands';
import { uriOfFile } from '../folders';
import { openPlace } from '../places';
import type { Services } from '../services';
import { registerRowCommand } from '../tree';
import { OPEN_WORK } from './items';

type Part = WorkEntry['parts'][number];

/** Commands for the text being read, which a work's menu runs once it has opened the work. */
const ON_OPEN_WORK = {
  'lectio.work.compare': 'lectio.compareWorks',
  'lectio.work.trace': 'lectio.traceQuotations',
  'lectio.work.rollingStyle': 'lectio.rollingStyle',
};

/** A work's right-click menu in the Corpus view. */
export function registerWorkActions(services: Services): void {
  const open = async (part: Part, preserveFocus: boolean) => {
    // A story shares its volume's text, and begins somewhere within it.
    const start = part.key ? await services.call('documentStart', { id: part.id }) : undefined;
    const range = start && { start, end: start };
    await openPlace({ ...part, range }, { viewColumn: vscode.ViewColumn.Active, preserveFocus });
  };
  const onWork = (id: string, run: (part: Part) => unknown) =>
    registerRowCommand(services, id, ({ parts }: WorkEntry) => run(parts[0]));
  const onFile = (command: string) => (part: Part) => vscode.commands.executeCommand(command, uriOfFile(part.file));

  registerCommand(services, OPEN_WORK, (part: Part) => open(part, true));
  onWork('lectio.work.split', onFile('lectio.splitAnthology'));
  onWork('lectio.work.reveal', onFile('revealInExplorer'));
  for (const [id, command] of Object.entries(ON_OPEN_WORK))
    onWork(id, (part) => open(part, false).then(() => vscode.commands.executeCommand(command)));
}
