import { randomBytes } from 'node:crypto';
import { assertUnchanged } from '../../base/change-file';
import { UserError } from '../../base/user-error';
import type { Anchor } from '../../context/anchor/anchor';
import type { HeldPlace } from '../../context/anchor/follow';
import type { Unsaved } from '../../context/anchor/texts';
import type { Call } from '../../context/call';
import { readUserFile, updateUserFile } from '../../corpus/user-file';
import { compareText, overlaps } from '../../language/span';
import { NOTEBOOK, type End, type Entry, type Verdict } from './format';
import type { Pair, PlacedEntry } from './placed';
import { entryAt, entryCovering, entryFor } from './same-parallel';
import { NotebookTexts } from './texts';

export type Writing = Partial<Pick<Entry, 'note' | 'tags'>>;

/** What is left out stays as it is. */
export interface Changes extends Writing {
  verdict?: Verdict;
  /** The note and tags from which the scholar began, if there were any. */
  was?: Writing;
}

export interface Judgement {
  entry: PlacedEntry | null;
  /** The verdict of its own entry, or of an entry that overlaps both its passages. */
  verdict: Verdict | null;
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

/** For each result, wherever edits have since moved it, its own entry and the verdict that holds for it. */
export async function judgements(
  call: Call,
  { pairs, unsaved }: { pairs: Pair<HeldPlace>[] } & WithUnsaved,
): Promise<Judgement[]> {
  const entries = await notebook(call, { unsaved });
  const texts = new NotebookTexts(await call.corpus(), unsaved);
  const placeOf = (held: HeldPlace) => {
    const spot = texts.find(held);
    return spot?.document.place(spot.document.spanOfTokens(spot.tokens));
  };
  const judged: Judgement[] = [];
  for (const pair of pairs) {
    await call.job.yieldOrCancel();
    const [target, source] = entries.length ? [pair.target, pair.source].map(placeOf) : [];
    const covering = target && source && entryCovering(entries, { target, source });
    const entry = covering && entryFor([covering], { target, source });
    judged.push({ entry: entry ?? null, verdict: covering?.verdict ?? null });
  }
  return judged;
}

/**
 * Adds a parallel, accepted unless it says otherwise, or changes the entry that it has. Returns that entry, or null
 * where the changes say nothing of a result that has none. Without `found`, it is a link made by hand.
 */
export async function saveParallel(
  call: Call,
  params: Pair<HeldPlace> & { found?: Entry['found']; changes: Changes } & WithUnsaved,
): Promise<PlacedEntry | null> {
  const { found, changes, unsaved } = params;
  const texts = new NotebookTexts(await call.corpus(), unsaved);
  const [target, source] = [texts.anchor(params.target), texts.anchor(params.source)];
  refuseSelfLink(target, source);
  const now = { target: texts.place(target).passage!, source: texts.place(source).passage! };
  const ownOf = (entries: PlacedEntry[]) => (found ? entryFor : entryAt)(entries, now);
  const isBlank = !changes.verdict && !changes.note?.trim() && !tidy(changes.tags).length;
  // Placing the entries first also keeps the lock short: under it they come from the cache.
  if (!ownOf(await notebook(call, { unsaved })) && found && isBlank) return null;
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
    const placed = entries.map((entry) => texts.placeEntry(entry));
    const known = ownOf(placed);
    // A note on one line of a rejected passage does not accept that line.
    const verdict = (found && entryCovering(placed, now)?.verdict) || saved.verdict;
    saved = changed(entries.find(({ id }) => id === known?.id) ?? { ...saved, verdict }, changes);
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
  { id, end, passage, unsaved }: { id: string; end: End; passage: HeldPlace } & WithUnsaved,
): Promise<void> {
  const texts = new NotebookTexts(await call.corpus(), unsaved);
  const anchor = texts.anchor(passage);
  await replace(call, id, (entry) => {
    refuseSelfLink(anchor, texts.place(entry[end === 'target' ? 'source' : 'target']).passage);
    return [{ ...entry, [end]: anchor }];
  });
}

function refuseSelfLink(a: Anchor, b: Pick<Anchor, 'file' | 'key' | 'start' | 'end'> | null): void {
  if (a.file === b?.file && (a.key ?? '') === (b.key ?? '') && overlaps(a, b))
    throw new UserError('These two passages overlap. Select the other passage of the parallel.');
}

const tidy = (tags: string[] = []) => tags.map((tag) => tag.trim()).filter(Boolean);

/** A three-way merge of the tags. A note that was changed elsewhere meanwhile is a conflict. */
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
