import * as vscode from 'vscode';
import { withCitation, type Changes, type PlacedEntry } from '../../features/notebook/api';
import { compareText } from '../../language/span';
import type { Passage } from '../../store/place';
import { openPlace } from '../places';
import { plain } from '../plain';
import type { Services } from '../services';
import { held, isOutside } from '../texts';
import { registerRowCommand } from '../tree';
import type { Found, Notebook } from './notebook';
import { excerpt, pairLabel } from './wording';

/** What a command is run on: a search's result, or an entry of the notebook. */
export type Subject = Found | { entry: PlacedEntry };

/** The input box has one line, so this stands for a line break in it. */
const BREAK = ' ↵ ';

const pairOf = (subject: Subject) => ('entry' in subject ? subject.entry : subject);

export function registerEntryCommands(services: Services, notebook: Notebook): void {
  const entryOf = async (subject: Subject) =>
    'entry' in subject
      ? ((await notebook.contents()).entries.find(({ id }) => id === subject.entry.id) ?? subject.entry)
      : (await notebook.judgements([subject]))[0].entry;
  const apply = async (subject: Subject, changes: Changes) =>
    void (await ('entry' in subject ? notebook.change(subject.entry, changes) : notebook.save(subject, changes)));

  registerRowCommand(services, 'lectio.acceptParallel', (subject: Subject) => apply(subject, { verdict: 'accepted' }));
  registerRowCommand(services, 'lectio.rejectParallel', (subject: Subject) => apply(subject, { verdict: 'rejected' }));

  registerRowCommand(services, 'lectio.noteParallel', async (subject: Subject) => {
    const note = (await entryOf(subject))?.note;
    const typed = await vscode.window.showInputBox({
      title: `Note on ${pairLabel(pairOf(subject))}`,
      value: note?.replace(/\r?\n/g, BREAK),
      ignoreFocusOut: true,
    });
    if (typed !== undefined) await apply(subject, { note: typed.replaceAll(BREAK, '\n'), was: { note } });
  });

  registerRowCommand(services, 'lectio.tagParallel', async (subject: Subject) => {
    const inUse = [...new Set((await notebook.contents()).entries.flatMap(({ tags }) => tags))].sort(compareText);
    const tags = (await entryOf(subject))?.tags;
    const typed = await vscode.window.showInputBox({
      title: `Tags of ${pairLabel(pairOf(subject))}`,
      prompt: `Separate tags by commas.${inUse.length ? ` In use: ${plain(excerpt(inUse.join(', ')))}.` : ''}`,
      value: tags?.join(', '),
      ignoreFocusOut: true,
    });
    if (typed !== undefined)
      await apply(subject, { tags: typed.split(/[,;]/).map((tag) => tag.replace(/^\s*#/, '')), was: { tags } });
  });

  registerRowCommand(services, 'lectio.removeParallel', async (subject: Subject) => {
    const entry = await entryOf(subject);
    if (!entry) return;
    const hasWork = entry.note || entry.tags.length || !entry.found;
    const title = `Remove ${pairLabel(entry)}${entry.note ? ', with its note' : ''}?`;
    if (hasWork && (await vscode.window.showQuickPick(['Remove', 'Keep'], { title })) !== 'Remove') return;
    await notebook.remove(entry);
  });

  registerRowCommand(services, 'lectio.openParallel', async ({ entry: { target, source } }: { entry: PlacedEntry }) => {
    if (target.passage) await openPlace(target.passage, { viewColumn: vscode.ViewColumn.One, preserveFocus: true });
    if (source.passage) await openPlace(source.passage, { viewColumn: vscode.ViewColumn.Two, preserveFocus: true });
  });

  /** A search gives prose with the line breaks of its file. Typed or lost text is quoted as it was found. */
  const asQuoted = async (found: Passage) =>
    isOutside(found.file) ? found : services.call('selectedPassage', { selection: held(found) }).catch(() => found);

  // From the palette it gets nothing, and from the editor's context menu the document's address.
  registerRowCommand(services, 'lectio.copyWithCitation', async (subject?: Subject | vscode.Uri) => {
    const passages =
      !subject || subject instanceof vscode.Uri
        ? [await services.call('selectedPassage', { selection: await services.texts.selection() })]
        : 'entry' in subject
          ? [subject.entry.target, subject.entry.source]
          : await Promise.all([subject.target, subject.source].map(asQuoted));
    await vscode.env.clipboard.writeText(passages.map(withCitation).join('\n\n'));
    vscode.window.setStatusBarMessage(plain(`Copied ${passages.map(({ citation }) => citation).join(' and ')}`), 4000);
  });
}
