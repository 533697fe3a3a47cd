import { markSentences } from '../language/sentences';
import { AFTER_PAUSE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, CAPITALISED, IN_VERSE, type Tokens } from '../language/tokens';
import type { Vocabulary } from '../language/vocabulary';
import { markFragments } from './fragments';
import { linesOf, measureLines, share, type Line } from './lines';

/** No line of verse is longer, in characters, and no wrapped line of prose. */
const LONGEST_VERSE = 95;
const WIDEST_WRAP = 200;
/** Below this width lines are about as long as verses, and only exact filling shows them to be wrapped. */
const USUAL_WRAP = 58;
const LONG_LINE = 40;
/** Editors print this verse without capitals, and fewer hexameters than this often fill their lines by chance. */
const CLASSICAL = ['la', 'grc'];
const CHANCE_FILLING = 16;
/** Fewer lines than this, each after a blank one, may be as many paragraphs. */
const DOUBLE_SPACED = 8;
/** Cited lines of fewer words than this, on average, may be verse. */
const CITED_VERSE = 20;

/** How many line ends are needed to tell whether they fall at random, and how many are looked at. */
const SAMPLED_BREAKS = { least: 12, most: 400 };

interface Words {
  tokens: Tokens;
  vocabulary: Vocabulary;
}

/**
 * Roughly the log odds that a few lines which fill their width do so by wrapping, and not by chance. A verse seldom ends
 * in a particle or a very long word, and a poem's last line is as long as the others.
 */
function oddsOfWrapping(lines: Line[], breaks: Line[], width: number, { tokens, vocabulary }: Words): number {
  const endsOddly = ({ end }: Line) => {
    const form = vocabulary.forms.word(tokens.forms[end - 1]);
    const isParticle = form.length <= 3 && form !== 'est' && vocabulary.profile.stopWords.has(form);
    return isParticle || (form.length >= 11 && vocabulary.profile.tag === 'la');
  };
  const ofBreak = (line: Line) => (line.endsAtPause ? -0.5 : endsOddly(line) ? 2.5 : 0.2);
  const endsShort = lines[lines.length - 1].length < 0.7 * width;
  return breaks.reduce((sum, line) => sum + ofBreak(line), endsShort ? 2.5 : -0.5);
}

/** A printer's line ends anywhere, so pauses and particles are as common at its end as within it. A poet's does not. */
function endAtRandom(breaks: Line[], { tokens: { forms, flags, lengths }, vocabulary }: Words): boolean {
  const stride = Math.ceil(breaks.length / SAMPLED_BREAKS.most);
  const sample = breaks.filter((_, at) => at % stride === 0);
  const last = sample.map(({ end }) => end - 1);
  const inner = sample.flatMap(({ first, end }) => Array.from({ length: end - first - 1 }, (_, i) => first + i));
  const isPause = (token: number) => Boolean(flags[token + 1] & AFTER_PAUSE);
  const isParticle = (token: number) =>
    lengths[token] <= 3 && !isPause(token) && vocabulary.profile.stopWords.has(vocabulary.forms.word(forms[token]));
  const [pauses, particles] = [isPause, isParticle].map((test) => share(inner, test));
  return (
    sample.length >= SAMPLED_BREAKS.least &&
    pauses + particles > 0.1 &&
    share(last, isPause) < pauses + 0.15 &&
    share(last, isParticle) >= 0.6 * particles
  );
}

const sortedLengths = (lines: Line[]) => new Uint32Array(lines.map(({ length }) => length)).sort();

/** Counted in characters, a scanned page fills its lines only roughly, and its measure may change. */
function roughWrapping(breaks: Line[], telling: Line[], words: Words) {
  const width = sortedLengths(breaks)[breaks.length >> 1];
  const isFull = (line: Line) => line.withNextWord > 0.75 * width;
  const fits = width <= WIDEST_WRAP && share(telling, isFull) > 0.85 && share(breaks, (line) => line.capitalised) < 0.7;
  return fits && endAtRandom(breaks.filter(isFull), words) ? isFull : undefined;
}

/** If the text was wrapped at `breaks`, a test of whether a line is full. `telling` are those within a sentence. */
const wrapping = (lines: Line[], breaks: Line[], telling: Line[], words: Words) =>
  exactWrapping(lines, breaks, telling, words) ?? roughWrapping(breaks, telling, words);

function exactWrapping(lines: Line[], breaks: Line[], telling: Line[], words: Words) {
  const lengths = sortedLengths(breaks);
  const widest = Math.floor(lengths.length * 0.98);
  // One line that was lengthened by hand does not set the width.
  const width = lengths[widest >= 5 && lengths[widest] > 1.1 * lengths[widest - 1] ? widest - 1 : widest] ?? 0;
  const isNarrow = width < USUAL_WRAP;
  const odds = () => (telling.length < CHANCE_FILLING ? oddsOfWrapping(lines, breaks, width, words) : undefined);
  if (width > WIDEST_WRAP || !breaks.length) return undefined;
  if (share(lines, (line) => line.capitalised) > 0.9 && (lines.length > 3 || odds()! < 4)) return undefined;
  if (isNarrow && CLASSICAL.includes(words.vocabulary.profile.tag) && (odds() ?? Infinity) < 1.8) return undefined;
  const isFull = (line: Line) => line.withNextWord > (isNarrow ? width : 0.85 * width);
  return share(telling, isFull) > (isNarrow ? 0.9 : 0.7) ? isFull : undefined;
}

function stanzasOf(lines: Line[], flags: Uint8Array): Line[][] {
  const stanzas: Line[][] = [];
  for (const line of lines) {
    if (flags[line.first] & BEGINS_PARAGRAPH) stanzas.push([]);
    stanzas[stanzas.length - 1].push(line);
  }
  return stanzas;
}

/** Scans, and files whose line ends were converted twice, have a blank line after every line of a paragraph. */
function closeUpProse(lines: Line[], tokens: Tokens, units: Uint16Array, vocabulary: Vocabulary): void {
  const { flags } = tokens;
  const breaks = lines.slice(0, -1);
  const telling = breaks.filter((line) => !(flags[line.end] & CAPITALISED));
  const isFull = telling.length > breaks.length / 3 && wrapping(lines, breaks, telling, { tokens, vocabulary });
  if (!isFull) return;
  for (const line of breaks) if (isFull(line)) flags[line.end] &= ~BEGINS_PARAGRAPH;
  for (let token = 0; token < flags.length; token++) flags[token] &= ~BEGINS_SENTENCE;
  markSentences(tokens, units, vocabulary);
}

function markVerse(lines: Line[], flags: Uint8Array): void {
  for (const { first, end } of lines) for (let token = first; token < end; token++) flags[token] |= IN_VERSE;
}

/** A line that ends a sentence may end a paragraph too, with no blank line to show it, and then need not be full. */
function tellingOf(breaks: Line[], flags: Uint8Array): Line[] {
  const withinSentence = breaks.filter((line) => !(flags[line.end] & BEGINS_SENTENCE));
  return withinSentence.length > breaks.length / 4 ? withinSentence : breaks;
}

const isSpacedOut = (lines: Line[], flags: Uint8Array) =>
  lines.length >= DOUBLE_SPACED && share(lines, (line) => Boolean(flags[line.first] & BEGINS_PARAGRAPH)) > 0.9;

interface Layout extends Words {
  isShort: (line: Line) => boolean;
  isFull?: (line: Line) => boolean;
  isDoubleSpacedVerse: boolean;
}

function markStanza(
  stanza: Line[],
  { tokens: { flags }, vocabulary, isShort, isFull, isDoubleSpacedVerse }: Layout,
): void {
  // The verse that wrapped prose quotes begins its lines with capitals.
  const runsOn = (line: Line) =>
    line.length >= LONG_LINE && !(flags[line.end] & CAPITALISED) && !CLASSICAL.includes(vocabulary.profile.tag);
  const breaks = stanza.slice(0, -1);
  const fillsLines = isFull && share(tellingOf(breaks, flags), (line) => isFull(line) || runsOn(line)) >= 0.6;
  const capitalisesLines = stanza.length >= 4 && stanza.every((line) => line.capitalised);
  const short = stanza.filter(isShort);
  // A note or two lines run together must not make prose of a whole poem.
  if (
    short.length > 0.95 * stanza.length &&
    (stanza.length > 1 ? !fillsLines || capitalisesLines : isDoubleSpacedVerse)
  )
    return markVerse(short, flags);
  for (const line of breaks) if (!isFull?.(line) && flags[line.end] & CAPITALISED) flags[line.end] |= BEGINS_SENTENCE;
}

const hasShortExtent = (line: Line) => line.extent <= LONGEST_VERSE;
const hasShortLength = (line: Line) => line.length <= LONGEST_VERSE;

/**
 * Tells verse from prose by the shape of the lines: wrapped prose fills each line, verse breaks where the next word
 * would have fitted. Flags verse, and starts a sentence where prose breaks a line on purpose, as after a heading.
 * Where short lines have `citations`, blank lines mean nothing and each line is judged by itself.
 */
export function markLayout(tokens: Tokens, units: Uint16Array, vocabulary: Vocabulary, citations: number): void {
  const { flags } = tokens;
  const lines = linesOf(tokens, units);
  if (flags.length < CITED_VERSE * citations) {
    if (share(lines, hasShortExtent) < 0.7) return;
    markVerse(lines.filter(hasShortExtent), flags);
    return markFragments(lines, tokens, units);
  }

  measureLines(lines, tokens, units);
  if (!citations && isSpacedOut(lines, flags)) closeUpProse(lines, tokens, units, vocabulary);
  const breaks = lines.filter(({ end }) => end < flags.length && !(flags[end] & BEGINS_PARAGRAPH));
  const layout = {
    tokens,
    vocabulary,
    isShort: citations ? hasShortExtent : hasShortLength,
    isFull: wrapping(lines, breaks, tellingOf(breaks, flags), { tokens, vocabulary }),
    isDoubleSpacedVerse: isSpacedOut(lines, flags) && share(lines, (line) => line.length <= 70) > 0.95,
  };
  for (const stanza of stanzasOf(lines, flags)) markStanza(stanza, layout);
}
