import { overlaps, type Span } from '../../language/span';
import type { Reading, SourceDocument } from '../model';
import { bodyOf, offsetOfPart } from './anchors';
import type { StoryInstructions } from './saved';

/** The column that marks a story as one counted elsewhere. */
export const REPRINT_OF = 'reprint of';

/** Puts a volume's accepted stories in its place. If they no longer fit it, it stays whole and a problem says why. */
export function splitIntoStories(file: string, reading: Reading, stories?: StoryInstructions): Reading {
  if (!stories || !reading.documents.length) return reading;
  const unsplit = (reason: string): Reading => {
    const message = `${reason}, so this file counts as one work. Run Split Anthology to mend its stories.`;
    return { ...reading, problems: [...reading.problems, { file, line: null, message }] };
  };
  const [volume] = reading.documents;
  if (reading.documents.length > 1 || (stories.volumeId && stories.volumeId !== volume.metadata.id))
    return unsplit('The stories saved under this file’s name are those of another volume');
  const placed = [];
  for (const part of stories.parts) {
    const start = offsetOfPart(volume, part);
    if (start === undefined)
      return unsplit(`The beginning of “${part.title || part.opening || part.page}” cannot be found`);
    placed.push({ part, start });
  }
  placed.sort((a, b) => a.start - b.start);
  const ends = [...placed.slice(1).map(({ start }) => start), bodyOf(volume).end];
  if (placed.some(({ start }, i) => start === ends[i])) return unsplit('Two stories begin at the same place');

  const after = (page = Infinity, start: number) =>
    volume.loci?.find(({ label, offset }) => offset > start && Number(label) > page)?.offset ?? Infinity;
  const collection = volume.metadata.title ?? file;
  const documents = placed
    .map(({ part, start }, i) => ({ part, span: { start, end: Math.min(ends[i], after(part.lastPage, start)) } }))
    .filter(({ part }) => !part.setAside)
    .map(({ part: { key, title, authors, year, reprintOf }, span }, i) => ({
      ...(volume.counts ? pagesOf(volume, span) : stretchOf(volume, span)),
      key,
      metadata: {
        story: true,
        title: title || `${collection}, story ${i + 1}`,
        authors,
        year,
        language: volume.metadata.language,
        columns: { collection, ...(reprintOf ? { [REPRINT_OF]: reprintOf } : {}) },
      },
    }));
  return documents.length ? { ...reading, documents } : unsplit('Every part is set aside');
}

/** Shares the volume's text, so that offsets and lines stay those of the file. */
function stretchOf(volume: SourceDocument, body: Span): SourceDocument {
  const within = (span: Span) => overlaps(span, body);
  return {
    ...volume,
    body,
    markup: volume.markup?.filter(within),
    verse: volume.verse?.filter(within),
    damaged: volume.damaged?.filter(within),
    loci: volume.loci?.filter(({ offset }, i, all) => within({ start: offset, end: all[i + 1]?.offset ?? Infinity })),
  };
}

function pagesOf(volume: SourceDocument, pages: Span): SourceDocument {
  const shifted = <Entry extends { offset: number }>(entries: Entry[] = []) =>
    entries
      .filter(({ offset }) => offset >= pages.start && offset < pages.end)
      .map((entry) => ({ ...entry, offset: entry.offset - pages.start }));
  return {
    ...volume,
    text: volume.text.slice(pages.start, pages.end),
    loci: shifted(volume.loci),
    counts: shifted(volume.counts),
    markup: volume.markup
      ?.filter((span) => overlaps(span, pages))
      .map(({ start, end }) => ({ start: start - pages.start, end: end - pages.start })),
  };
}
