import { randomBytes } from 'node:crypto';
import { UserError } from '../../corpus/user-error';
import { readUserFile, updateUserFile } from '../../corpus/user-file';
import { NOTEBOOK, type End, type Entry, type Verdict } from '../../intertexts/notebook/format';
import { entryFor, type Pair, type PlacedEntry, type Stretch } from '../../intertexts/notebook/placed';
import { compareText, overlaps } from '../../language/span';
import type { Call } from '../call';
import { NotebookTexts, type Unsaved } from './notebook-texts';

/** What is left out stays as it is. */
export type Changes = Partial<Pick<Entry, 'verdict' | 'note' | 'tags'>>;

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

export const removeEntry = (call: Call, { id }: { id: string }): Promise<void> => replace(call, id, () => []);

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

const changed = (entry: Entry, { verdict = entry.verdict, note = entry.note, tags = entry.tags }: Changes): Entry => ({
  ...entry,
  verdict,
  note: note.trim(),
  tags: [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))],
});

const replace = (call: Call, id: string, by: (entry: Entry) => Entry[]) =>
  change(call, (entries) => {
    if (!entries.some((entry) => entry.id === id)) throw new UserError('This parallel is no longer in the notebook.');
    return entries.flatMap((entry) => (entry.id === id ? by(entry) : [entry]));
  });

const change = ({ workspace }: Call, how: (entries: Entry[]) => Entry[]) =>
  updateUserFile(workspace.roots[0], NOTEBOOK, (content) => ({ ...content, entries: how(content.entries) }));
