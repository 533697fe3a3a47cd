import { randomBytes } from 'node:crypto';
import { assertUnchanged } from '../../base/change-file';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { readUserFile, updateUserFile } from '../../corpus/user-file';
import { compareText, overlaps } from '../../language/span';
import { NOTEBOOK, type End, type Entry, type Verdict } from './format';
import { entryFor, type Pair, type PlacedEntry, type Stretch } from './placed';
import { NotebookTexts, type Unsaved } from './texts';

export type Writing = Partial<Pick<Entry, 'note' | 'tags'>>;

/** What is left out stays as it is. */
export interface Changes extends Writing {
  verdict?: Verdict;
  /** The note and tags from which the scholar began, if there were any. */
  was?: Writing;
}

interface WithUnsaved {
  unsaved?: Unsaved;
}

/** In the order of the passages commented on; the lost come last. */
export async function notebook(call: Call, { unsaved }: WithUnsaved): Promise<PlacedEntry[]> {
  const { entries } = await readUserFile(call.workspace.roots[0], NOTEBOOK);
  if (!entries.length) return [];
  const corpus = await call.corpus();
  const placed = await new NotebookTexts(corpus, unsaved).placeAll(entries, call.job);
  const order = new Map(corpus.documents.map(({ info }, index) => [info.id, index]));
  const byEnd = ({ passage: a }: PlacedEntry[End], { passage: b }: PlacedEntry[End]) =>
    a && b ? (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0) || a.start - b.start : Number(!a) - Number(!b);
  return placed.sort((a, b) => byEnd(a.target, b.target) || byEnd(a.source, b.source));
}

export async function verdicts(
  call: Call,
  { pairs, unsaved }: { pairs: Pair<Stretch>[] } & WithUnsaved,
): Promise<(Verdict | null)[]> {
  const entries = await notebook(call, { unsaved });
  return pairs.map((pair) => entryFor(entries, pair)?.verdict ?? null);
}

/** Adds a parallel, accepted unless it says otherwise, or changes the entry that it has. Returns that entry. */
export async function saveParallel(
  call: Call,
  params: Pair<Stretch> & { found?: Entry['found']; changes: Changes } & WithUnsaved,
): Promise<PlacedEntry> {
  const { found, changes, unsaved } = params;
  const texts = new NotebookTexts(await call.corpus(), unsaved);
  const [target, source] = [texts.anchor(params.target), texts.anchor(params.source)];
  refuseSelfLink(params.target, params.source);
  const now = {
    target: texts.place(target).passage ?? params.target,
    source: texts.place(source).passage ?? params.source,
  };
  // Placing the entries first keeps the lock short: under it they come from the cache.
  await notebook(call, { unsaved });
  let saved: Entry = {
    id: randomBytes(5).toString('hex'),
    verdict: 'accepted',
    note: '',
    tags: [],
    found,
    target,
    source,
  };
  await change(call, (entries) => {
    const known = entryFor(
      entries.map((entry) => texts.placeEntry(entry)),
      now,
    );
    saved = changed(entries.find(({ id }) => id === known?.id) ?? saved, changes);
    if (known) return entries.map((entry) => (entry.id === saved.id ? saved : entry));
    // Added in order rather than at the end, two people's entries seldom collide in a merge.
    const next = entries.findIndex(
      ({ target: other }) => (compareText(other.file, target.file) || other.start - target.start) > 0,
    );
    return entries.toSpliced(next < 0 ? entries.length : next, 0, saved);
  });
  return texts.placeEntry(saved);
}

export const changeEntry = (call: Call, { id, changes }: { id: string; changes: Changes }): Promise<void> =>
  replace(call, id, (entry) => [changed(entry, changes)]);

export const removeEntry = (call: Call, { id, was }: { id: string; was?: Writing }): Promise<void> =>
  replace(call, id, ({ note, tags }) => {
    assertUnchanged('The note', note, [was?.note ?? '']);
    assertUnchanged('The list of tags', tags.join(', '), [was?.tags?.join(', ') ?? '']);
    return [];
  });

export async function reattachEntry(
  call: Call,
  { id, end, passage, unsaved }: { id: string; end: End; passage: Stretch } & WithUnsaved,
): Promise<void> {
  const texts = new NotebookTexts(await call.corpus(), unsaved);
  const anchor = texts.anchor(passage);
  await replace(call, id, (entry) => {
    refuseSelfLink(passage, texts.place(entry[end === 'target' ? 'source' : 'target']).passage);
    return [{ ...entry, [end]: anchor }];
  });
}

function refuseSelfLink(a: Stretch, b: Stretch | null): void {
  if (a.file === b?.file && a.key === b.key && overlaps(a, b))
    throw new UserError('These two passages overlap. Select the other passage of the parallel.');
}

const tidy = (tags: string[] = []) => tags.map((tag) => tag.trim()).filter(Boolean);

/** Tags that were added or removed elsewhere meanwhile stay so. Two notes cannot be joined like that. */
function changed(
  entry: Entry,
  { verdict = entry.verdict, was = {}, note = was.note, tags = was.tags }: Changes,
): Entry {
  const [noteBefore, noteAfter] = [was.note?.trim() ?? '', note?.trim() ?? ''];
  if (noteAfter !== noteBefore) assertUnchanged('The note', entry.note.trim(), [noteBefore, noteAfter]);
  const [before, after, saved] = [was.tags, tags, entry.tags].map(tidy);
  const stays = (tag: string) => !before.includes(tag) || (after.includes(tag) && saved.includes(tag));
  return {
    ...entry,
    verdict,
    note: noteAfter === noteBefore ? entry.note : noteAfter,
    tags: [...new Set([...after, ...saved])].filter(stays),
  };
}

const replace = (call: Call, id: string, by: (entry: Entry) => Entry[]) =>
  change(call, (entries) => {
    if (!entries.some((entry) => entry.id === id)) throw new UserError('This parallel is no longer in the notebook.');
    return entries.flatMap((entry) => (entry.id === id ? by(entry) : [entry]));
  });

const change = ({ workspace }: Call, how: (entries: Entry[]) => Entry[]) =>
  updateUserFile(workspace.roots[0], NOTEBOOK, (content) => ({ ...content, entries: how(content.entries) }));
