import { sum } from 'simple-statistics';
import type { SourceDocument } from '../../../corpus/model';
import type { TokenCounts } from '../../../corpus/readers/extracted-features';
import { namesApparatus, readsAsCriticism } from '../apparatus';
import { castChange, castsOf } from '../cast';
import { asOneWork, setAsideMatter, type Proposal, type ProposedPart } from '../proposal';
import { blocksOf, linesOf, type Block } from './blocks';
import { isRule } from './headings';
import { isOneWork } from './one-work';
import { openingsOf } from './openings';

const PAGE_WORDS = 300;
/** The log odds added when all the names are new, against the usual third. */
const NAMES_WEIGHT = 4;
const USUAL_CHANGE = 0.6;
const LONGEST_COLOPHON = 60;

/** Divides a full text into stories by its headings, its contents and its changes of names. */
export function proposeByText(document: SourceDocument): Proposal {
  const blocks = blocksOf(linesOf(document));
  if (!blocks.length) return { parts: [], chapters: [], steps: [] };
  const { openings, hasContents } = openingsOf(blocks);
  const indexOf = new Map(blocks.map((block, at) => [block, at]));
  const openingAt = new Map(openings.map((opening) => [indexOf.get(opening.block)!, opening]));
  const firsts = pageStarts(blocks, openingAt);
  const pages = firsts.map((first, i) => countsOf(blocks.slice(first, firsts[i + 1])));
  const casts = castsOf(pages);
  const steps = firsts.map((first, i) => {
    const { enter, leave } = castChange(casts, i);
    const layout = openingAt.get(first)?.odds ?? -Infinity;
    return {
      at: blocks[first].lines[0].number,
      length: blocks.slice(first, firsts[i + 1]).reduce((sum, { words }) => sum + words.length, 0),
      likeness: i ? 1 - (enter + leave) / 2 : null,
      confidence: 1 / (1 + Math.exp(-layout - NAMES_WEIGHT * (enter + leave - USUAL_CHANGE))),
    };
  });

  let inApparatus = false;
  const starts = [...steps.keys()].filter((i) => {
    const opening = openingAt.get(firsts[i]);
    // A preface ends at the first chapter, however unlike a story's beginning that is.
    const begins = steps[i].confidence >= 0.5 || (inApparatus && opening?.isChapter);
    if (begins) inApparatus = namesApparatus(opening!.title);
    return begins;
  });
  const wordsBefore = steps.slice(0, starts[0]).reduce((sum, { length }) => sum + length, 0);
  const firstOpening = Math.max(
    0,
    firsts.findIndex((first) => openingAt.has(first)),
  );
  const wordsBeforeOpening = steps.slice(0, firstOpening).reduce((sum, { length }) => sum + length, 0);
  // Text before the first boundary is a part too, unless it is only the title page and the contents.
  const lead = hasContents || wordsBeforeOpening < PAGE_WORDS / 2 ? firstOpening : 0;
  if (!starts.length || (lead < starts[0] && wordsBefore - (lead ? wordsBeforeOpening : 0) > PAGE_WORDS / 3))
    starts.unshift(lead);

  const colophon = colophonOf(blocks, firsts[starts.at(-1)!]);
  const lastLineBefore = (block: number) => blocks[block - 1].lines.at(-1)!.number;
  const parts = starts.map((start, i): ProposedPart => {
    const title = openingAt.get(firsts[start])?.title ?? '';
    const end = lastLineBefore(firsts[starts[i + 1]] ?? colophon);
    // A preface that takes up half the book is one whose end was missed.
    const setAside = namesApparatus(title) && (starts[i + 1] ?? pages.length) - start < pages.length / 2;
    return { start: steps[start].at, end, title, setAside, confidence: start ? steps[start].confidence : 1 };
  });
  setAsideMatter(parts, ({ start, end }) =>
    readsAsCriticism(pages.filter((_, i) => steps[i].at >= start && steps[i].at <= end)),
  );

  const stories = starts.flatMap((firstPage, i) => {
    const words = sum(steps.slice(firstPage, starts[i + 1]).map(({ length }) => length));
    const opening = openingAt.get(firsts[firstPage]);
    return parts[i].setAside ? [] : { opening, firstPage, firstLine: parts[i].start, words };
  });
  const endPage = starts[parts.findLastIndex(({ setAside }) => !setAside) + 1] ?? pages.length;
  const isWhole = stories.length > 1 && isOneWork({ blocks, openings, hasContents, casts, stories, endPage });
  const after = blocks.slice(colophon, colophon + 1).map(({ lines: [{ number }] }) => ({
    start: number,
    end: lastLineBefore(blocks.length),
    title: '',
    setAside: true,
    confidence: 0,
  }));
  return {
    parts: [...(isWhole || stories.length === 1 ? asOneWork(parts, document.metadata.title ?? '') : parts), ...after],
    chapters: isWhole ? [...parts, ...after] : [],
    steps,
  };
}

/** The blocks with which stretches of about a page begin; every opening begins one. */
function pageStarts(blocks: Block[], openings: Map<number, unknown>): number[] {
  let words = Infinity;
  return [...blocks.keys()].filter((at) => {
    const begins = words >= PAGE_WORDS || openings.has(at);
    words = (begins ? 0 : words) + blocks[at].words.length;
    return begins;
  });
}

/** Without the first word of each sentence, whose capital would pass for a name's. */
function countsOf(blocks: Block[]): TokenCounts {
  const counts = new Map<string, number>();
  const sentences = blocks.flatMap(({ text }) => text.split(/(?<!\b(?:Mrs?|Ms|Dr|St))[.?!:“]/));
  for (const sentence of sentences)
    for (const word of sentence.match(/[\p{L}\p{M}]+/gu)?.slice(1) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts];
}

/** The block at which a few closing lines of the printer's begin, or the end. */
function colophonOf(blocks: Block[], lastStart: number): number {
  let colophon = blocks.length;
  for (
    let at = blocks.length - 1, words = 0;
    at > lastStart && words < LONGEST_COLOPHON;
    words += blocks[at--].words.length
  ) {
    const { text } = blocks[at];
    if (/^(the end|finis)\.?$|^(printed|transcriber)/i.test(text) || (isRule(blocks[at]) && colophon === at + 1))
      colophon = at;
  }
  return colophon;
}
