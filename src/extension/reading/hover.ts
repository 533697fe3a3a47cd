import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Intertext, Relation } from '../../features/intertexts/api';
import { entryCovering, fullCitation, type PlacedEntry } from '../../features/notebook/api';
import type { HoverSection } from '../hover';
import { logFailure } from '../log';
import { joinMarkdown, md, placeLink, type Markdown } from '../markdown';
import type { Notebook } from '../notebook/notebook';
import { showsHover, showsMarks } from './settings';
import type { Standouts, StrongestParallels } from './strongest';

const MOST_SHOWN = 3;
/** The editor asks for a hover about this long before it shows it. A slower search is kept for the next time. */
const PATIENCE_MS = 200;
const LONGEST_QUOTATION = 110;
const LEAD_IN = 40;

/** What the notebook has accepted is shown from there, and what it has rejected is not offered again. */
export const unjudged = ({ target, parallels }: Standouts, entries: PlacedEntry[]): Intertext[] =>
  target ? parallels.filter((source) => !entryCovering(entries, { target, source })) : [];

/** The linked words in bold. A long passage is cut around the strongest of them. */
function quotation({ text, evidence }: Intertext): Markdown {
  const marks = evidence.links.map(({ source }) => source);
  const wanted = Math.min((marks[0]?.start ?? 0) - LEAD_IN, text.length - LONGEST_QUOTATION);
  const start = wanted > 0 ? text.lastIndexOf(' ', wanted) + 1 : 0;
  const cut = text.indexOf(' ', start + LONGEST_QUOTATION);
  const end = cut < 0 ? text.length : cut;
  const parts: (string | Markdown)[] = [start ? '…' : ''];
  let at = start;
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    if (mark.start < at || mark.end > end) continue;
    parts.push(text.slice(at, mark.start), md`**${text.slice(mark.start, mark.end)}**`);
    at = mark.end;
  }
  return joinMarkdown([...parts, text.slice(at, end), end < text.length ? '…' : ''], '');
}

const RELATIONS: Record<Relation, string> = {
  sources: 'earlier',
  sameWork: 'same work',
  reception: 'later',
  unordered: 'order unknown',
  translations: 'translation',
};

function describe(parallel: Intertext): Markdown {
  const { evidence, relation } = parallel;
  const label = `${evidence.kind}, ${evidence.strength} · ${RELATIONS[relation]}`;
  return md`${placeLink(fullCitation(parallel), parallel)} · ${label}  \n${quotation(parallel)}`;
}

export const parallelsHover =
  (strongest: StrongestParallels, notebook: Notebook): HoverSection =>
  async ({ document, position, selection }) => {
    if (!showsHover()) return undefined;
    const search = () => strongest.find(document, selection, new vscode.Range(position, position)).catch(logFailure);
    const found = strongest.knownAt(document, position) ?? (await Promise.race([search(), sleep(PATIENCE_MS)]));
    // Over a citation tag, the pointer is not on the passage.
    if (!found?.range.contains(position)) return undefined;
    const parallels = unjudged(found, (await notebook.contents()).entries).slice(0, MOST_SHOWN);
    // Notable parallels are too common to interrupt reading, so they are shown only to explain a margin mark.
    const speaks = parallels.some(({ evidence }) => evidence.strength === 'strong' || showsMarks());
    return speaks
      ? joinMarkdown([
          md`
**Possible parallels**
          `,
          ...parallels.map(describe),
        ])
      : undefined;
  };
