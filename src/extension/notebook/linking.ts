import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { End, PlacedEntry } from '../../features/notebook/api';
import type { Passage } from '../../store/place';
import { registerCommand, setContext } from '../commands';
import { pick, plain } from '../plain';
import type { Services } from '../services';
import { activeEditor } from '../texts';
import { registerRowCommand } from '../tree';
import type { Notebook } from './notebook';
import { excerpt, pairLabel } from './wording';

/** Linking two passages by hand, and re-attaching one end of an entry. */
export function registerLinking(services: Services, notebook: Notebook): void {
  const selected = async () => {
    const { call, texts } = services;
    const selection = await texts.selection();
    if (!(await texts.queryIfInCorpus(activeEditor().document)))
      throw new UserError('The notebook links passages of this folder’s texts. Choose a passage in one of them.');
    return call('selectedPassage', { selection });
  };
  const status = vscode.window.createStatusBarItem('lectio.linking', vscode.StatusBarAlignment.Left);
  status.name = 'Lectio: Linking';
  status.command = 'lectio.cancelLink';
  status.tooltip = 'Select the other passage and run “Link to the Marked Passage”. Click here to cancel.';
  services.context.subscriptions.push(status);

  let marked: Passage | undefined;
  const mark = (passage?: Passage) => {
    marked = passage;
    status.text = `$(link) Linking ${plain(passage?.citation ?? '')}: select the other passage $(close)`;
    if (passage) status.show();
    else status.hide();
    setContext('linking', Boolean(passage));
  };

  registerCommand(services, 'lectio.beginLink', async () => mark(await selected()));
  registerCommand(services, 'lectio.cancelLink', () => mark());
  registerCommand(services, 'lectio.finishLink', async () => {
    if (!marked) throw new UserError('First select a passage and run “Link This Passage to Another”.');
    const entry = (await notebook.save({ target: marked, source: await selected() }, {}))!;
    mark();
    const [state, offer, command] =
      entry.verdict === 'accepted'
        ? ['is in your notebook', 'Add a Note', 'lectio.noteParallel']
        : ['is in your notebook already, as rejected', 'Accept It', 'lectio.acceptParallel'];
    void vscode.window
      .showInformationMessage(plain(`${pairLabel(entry)} ${state}.`), offer)
      .then((chosen) => chosen && vscode.commands.executeCommand(command, { entry }));
  });

  registerRowCommand(services, 'lectio.reattachParallel', async ({ entry }: { entry: PlacedEntry }) => {
    const passage = await selected();
    const ends = (['target', 'source'] satisfies End[])
      .map((end) => ({
        end,
        label: entry[end].citation,
        description: entry[end].passage ? '' : 'lost',
        detail: excerpt(entry[end].text),
      }))
      .sort((a, b) => b.description.length - a.description.length);
    const chosen = await pick(ends, {
      title: `Which passage is now ${passage.citation}?`,
      placeHolder: `You have selected: ${excerpt(passage.text, 80)}`,
    });
    if (chosen) await notebook.reattach(entry.id, chosen.end, passage);
  });
}
