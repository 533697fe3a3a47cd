import type * as vscode from 'vscode';
import type { PlacedEnd, PlacedEntry } from '../../features/notebook/api';
import type { HoverSection } from '../hover';
import { joinMarkdown, md } from '../markdown';
import { shows, toEditorRange } from '../places';
import type { Notebook } from './notebook';
import { describeEnd, describeNote } from './wording';

const MOST_SHOWN = 5;

/** The accepted parallels with an end in a document: where that end is, and the other one. */
export function savedIn(
  entries: PlacedEntry[],
  document: vscode.TextDocument,
): { entry: PlacedEntry; range: vscode.Range; other: PlacedEnd }[] {
  return entries
    .filter(({ verdict }) => verdict === 'accepted')
    .flatMap((entry) =>
      [
        [entry.target, entry.source],
        [entry.source, entry.target],
      ].flatMap(([{ passage }, other]) =>
        passage && shows(document, passage) ? [{ entry, range: toEditorRange(passage.range), other }] : [],
      ),
    );
}

export const savedParallelsHover =
  (notebook: Notebook): HoverSection =>
  async ({ document, position }) => {
    const here = savedIn((await notebook.contents()).entries, document).filter(({ range }) => range.contains(position));
    if (!here.length) return undefined;
    return joinMarkdown([
      md`
**In your notebook**
      `,
      ...here.slice(0, MOST_SHOWN).flatMap(({ entry, other }) => [describeEnd(other), ...describeNote(entry)]),
      ...(here.length > MOST_SHOWN ? [`And ${here.length - MOST_SHOWN} more in the Notebook view.`] : []),
    ]);
  };
