import { UserError } from '../../base/user-error';
import { anchorAt, offsetOfPart } from '../../corpus/stories/anchors';
import { keysOf } from '../../corpus/stories/instructions';
import type { SavedPart, SavedVolume } from '../../corpus/stories/saved';
import { lastAtMost } from '../../numeric/arrays';
import { lastPageOf, leavesOf } from './pages/layout';
import type { Part } from './proposal';
import { linesOf } from './text/blocks';
import type { Volume } from './volume';

/** A part as the scholar corrects it. */
export interface EditedPart extends Part, Pick<SavedPart, 'authors' | 'year' | 'sameStory'> {
  /** Its saved beginning is no longer in the text, so `start` is a guess. */
  isLost?: boolean;
}

/** Turns pages and lines into what can be found again. Fields that were added by hand pass through. */
export function toSaved({ scan, document }: Volume, edited: EditedPart[]): SavedPart[] {
  const parts = edited.toSorted((a, b) => a.start - b.start);
  const leaves = scan ? leavesOf(scan.pages) : [];
  const lines = document ? linesOf(document) : [];
  const places = scan ? leaves.map(({ seq }) => seq) : lines.map(({ number }) => number);
  const indices = parts.map(({ start }) => places.indexOf(start));
  return parts.map(({ start, title, setAside, authors, isLost, ...others }, i) => {
    const at = indices[i];
    if (at < 0) throw new UserError(scan ? `This scan has no page ${start}.` : `There is no text on line ${start}.`);
    if (at === indices[i - 1]) throw new UserError(`Two parts begin at ${start}. Move or remove one.`);
    const next = indices[i + 1] ?? places.length;
    const last = scan && !setAside ? lastPageOf(leaves, at, next) : next - 1;
    return {
      title: title.trim(),
      ...(setAside ? { setAside } : {}),
      ...(authors?.length ? { authors } : {}),
      ...others,
      ...(document ? { line: start, ...anchorAt(document, lines[at].offset) } : { page: start }),
      ...(last < next - 1 ? { lastPage: places[last] } : {}),
    };
  });
}

/** A part whose beginning is gone is put where a part of its title is now proposed, or else where it was. */
export function fromSaved({ scan, document }: Volume, saved: SavedPart[], proposed: Part[]): EditedPart[] {
  const lines = document ? linesOf(document) : [];
  const places = scan ? scan.pages.map(({ seq }) => seq) : lines.map(({ number }) => number);
  const offsets = lines.map(({ offset }) => offset);
  return saved
    .map((part): EditedPart => {
      const { key, page, lastPage, opening, occurrence, line, setAside = false, ...others } = part;
      const offset = document && offsetOfPart(document, part);
      const start =
        offset === undefined ? scan && places.find((seq) => seq === page) : places[lastAtMost(offsets, offset)];
      if (start !== undefined) return { ...others, setAside, start };
      const namesake = proposed.find(({ title }) => title && title === part.title);
      const guess = namesake?.start ?? places[Math.max(0, lastAtMost(places, page ?? line ?? 0))];
      return { ...others, setAside, start: guess, isLost: true };
    })
    .sort((a, b) => a.start - b.start);
}

/** A story keeps its id when it is retitled or moved, so that rows, filters and notes about it still hold. */
export function withKeysKept(parts: SavedPart[], before?: SavedVolume): SavedPart[] {
  if (!before) return parts;
  const keys = keysOf(before.parts);
  const unclaimed = new Set(before.parts.filter((part, at) => keys[at] && (part.key || !before.draft)));
  const claim = (isSame: (old: SavedPart) => boolean) => {
    const old = [...unclaimed].find(isSame);
    return old && unclaimed.delete(old) ? keys[before.parts.indexOf(old)] : undefined;
  };
  const placeOf = ({ page, opening, occurrence }: SavedPart) => page ?? `${opening} ${occurrence?.[0]}`;
  const kept = parts
    .map((part) => claim((old) => old.title === part.title && placeOf(old) === placeOf(part)))
    .map((key, at) => key ?? claim(({ title }) => title !== '' && title === parts[at].title))
    .map((key, at) => key ?? claim((old) => placeOf(old) === placeOf(parts[at])));
  const usual = keysOf(parts);
  return kept.some((key, at) => key && key !== usual[at])
    ? parts.map((part, at) => ({ ...part, key: kept[at] }))
    : parts;
}
