import { distance } from 'fastest-levenshtein';
import type { Span } from '../../../language/span';
import type { Match } from './matches';
import { CONTENT, PADDING, type Text } from './text';

/** How far beyond a match a word of it may have strayed, in the target and in the source. */
const TARGET_REACH = 4;
const SOURCE_REACH = PADDING / 2;
const LONGEST_SKIP = 48;
/** In bits. A word that earns less than LEAST after these is taken for chance. */
const MOVED = 7;
const SKIPPED = 11;
const MISSPELT = 6;
const LEAST = 3;
/** A misprint or an old spelling is a rare word. */
const RAREST_PROPER = 4;
/** The fewest letters in which one may differ, and in which two may. */
const LENGTHS = [4, 8];

function isPaired({ pairs }: Match, inSource: number): boolean {
  for (let i = 1; i < pairs.length; i += 2) if (pairs[i] === inSource) return true;
  return false;
}

/** A word in another sentence would widen the citation on slight grounds. */
const isInSentences = (text: Text, { start, end }: Span, at: number) =>
  !text.hasSentenceBreak(at, start) && !text.hasSentenceBreak(end - 1, at);

function add(match: Match, inTarget: number, inSource: number, gain: number): void {
  const { pairs, target, source } = match;
  pairs.push(inTarget, inSource);
  match.looseBits += gain;
  target.start = Math.min(target.start, inTarget);
  target.end = Math.max(target.end, inTarget + 1);
  source.start = Math.min(source.start, inSource);
  source.end = Math.max(source.end, inSource + 1);
}

/**
 * Adds to matches the content words that alignment cannot pair: those in another order ("pluck out your right eye"
 * for "thy right eye offend thee, pluck it out"), and those that are misprinted or spelt another way.
 */
export class LooseWords {
  private readonly spellings = new Map<number, string>();

  constructor(
    private readonly target: Text,
    private readonly source: Text,
  ) {}

  addWords(match: Match): void {
    const { pairs, target } = match;
    const aligned = pairs.length;
    for (let i = 0; i < aligned - 2; i += 2)
      for (let at = pairs[i] + 1; at < pairs[i + 2]; at++) this.pair(match, at, pairs[i + 1]);
    const { blankStem } = this.target.words;
    const { stems } = this.target;
    for (let at = target.start - 1; at >= target.start - TARGET_REACH && stems[at] !== blankStem; at--)
      this.pair(match, at, pairs[1]);
    for (let at = target.end; at < target.end + TARGET_REACH && stems[at] !== blankStem; at++)
      this.pair(match, at, pairs[aligned - 1]);
  }

  /** A quotation may pass over a clause or a verse, and go on with two more content words in a row. */
  addPhrases(match: Match): void {
    const { target, source } = this;
    const { blankStem, surprisals } = source.words;
    const { stems, flags } = target;
    const [end, sourceEnd] = [match.target.end, match.source.end];
    for (let at = end; at <= end + TARGET_REACH && stems[at] !== blankStem; at++) {
      const gain = surprisals[stems[at]] + surprisals[stems[at + 1]] - SKIPPED;
      if (!(flags[at] & flags[at + 1] & CONTENT) || gain < LEAST) continue;
      for (let other = sourceEnd; other < sourceEnd + LONGEST_SKIP && source.stems[other] !== blankStem; other++) {
        if (source.stems[other] !== stems[at] || source.stems[other + 1] !== stems[at + 1]) continue;
        add(match, at, other, gain);
        add(match, at + 1, other + 1, 0);
        for (let between = end; between < at; between++) this.pair(match, between, other);
        return;
      }
    }
  }

  /** Pairs a word of the target with the nearest free word of the source that answers to it. */
  private pair(match: Match, at: number, near: number): void {
    const { target, source } = this;
    const { surprisals } = source.words;
    if (!(target.flags[at] & CONTENT)) return;
    const stem = target.stems[at];
    const isRare = this.isRare(stem);
    for (let step = 1; step <= 2 * SOURCE_REACH; step++) {
      const other = near + (step & 1 ? (step + 1) >> 1 : -step >> 1);
      const otherStem = source.stems[other];
      let gain = 0;
      if (otherStem === stem) gain = surprisals[stem] - MOVED;
      else if (step <= 4 && source.flags[other] & CONTENT && (isRare || this.isRare(otherStem))) {
        if (this.areSpeltAlike(target.forms[at], source.forms[other]))
          gain = Math.min(surprisals[stem], surprisals[otherStem]) - MISSPELT;
      }
      if (gain < LEAST || isPaired(match, other)) continue;
      if (!isInSentences(target, match.target, at) || !isInSentences(source, match.source, other)) continue;
      return add(match, at, other, gain);
    }
  }

  private isRare(stem: number): boolean {
    const { stemCounts, tokenCount } = this.source.words;
    return stemCounts[stem] <= RAREST_PROPER + tokenCount / 1e6;
  }

  private areSpeltAlike(first: number, second: number): boolean {
    const [a, b] = [this.spellingOf(first), this.spellingOf(second)];
    const allowed = LENGTHS.filter((length) => Math.max(a.length, b.length) >= length).length;
    return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
  }

  private spellingOf(form: number): string {
    if (!this.spellings.has(form)) this.spellings.set(form, this.source.words.lexicon.forms.word(form));
    return this.spellings.get(form)!;
  }
}
