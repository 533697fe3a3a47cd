import { BEGINS_FRAGMENT, BEGINS_SENTENCE } from '../../../language/tokens';
import { withRoom } from '../../../numeric/arrays';
import { PARTS, type ContextSurprisals } from './surprisal';
import { CONTENT, type Text } from './text';

/** The most words that one gap may skip on either side. */
const LONGEST_GAP = 4;
/** Extension stops when the score has fallen this far below its best (X-drop). All scores and costs are in bits. */
const DROP = 10;
const IMPASSABLE = 2 ** 24;
const STRAY_WORDS = 3;
const COSTS = { gap: 3, word: 1, unpaired: 0.75, contentWord: 1.5, sentence: 4 };

/** In place, without making a subarray: this runs for every seed. */
function reverse(values: Uint32Array, count: number): void {
  for (let i = 0, j = count - 1; i < j; i++, j--) {
    const value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}

/**
 * Local alignment from a seed, by greedy gapped extension in both directions (as in BLAST, Altschul et al. 1997). A
 * matched stem earns its surprisal, and a gap costs about what it takes to describe it. The result is left in the fields.
 */
export class Aligner {
  /** The matched positions, from `first` to `end`. */
  targets = new Uint32Array(1024);
  sources = new Uint32Array(1024);
  first = 0;
  end = 0;
  /** The score if each word is taken alone, and if it is predicted from the matched words just before it. */
  bits = 0;
  bitsInContext = 0;
  private count = 0;

  constructor(
    private readonly target: Text,
    private readonly source: Text,
    private readonly inContext?: ContextSurprisals,
  ) {}

  align(target: number, source: number): void {
    this.count = 0;
    this.extend(target, source, -1);
    const { targets, sources, count } = this;
    reverse(targets, count);
    reverse(sources, count);
    this.push(target, source);
    this.extend(target, source, 1);
    this.keepBestRun(0, this.count);
    this.trimToSentences();
  }

  /** Two sentences may well be followed by "And the", or preceded by "him". That is no part of a quotation. */
  private trimToSentences(): void {
    const { sources, first, end } = this;
    const { flags } = this.source;
    let from = first;
    let to = end;
    for (let i = first; i < end - 1 && i < first + STRAY_WORDS && !(flags[sources[i]] & CONTENT); i++)
      if (this.isParted(i + 1)) from = i + 1;
    for (let i = end - 1; i > from && i >= end - STRAY_WORDS && !(flags[sources[i]] & CONTENT); i--)
      if (this.isParted(i)) to = i;
    if (to - from < end - first) this.keepBestRun(from, to);
  }

  /** Whether a sentence of either text begins between a matched word and the one before it. */
  private isParted(i: number): boolean {
    const { targets, sources } = this;
    return (
      this.source.hasSentenceBreak(sources[i - 1], sources[i]) ||
      this.target.hasSentenceBreak(targets[i - 1], targets[i])
    );
  }

  private push(target: number, source: number): void {
    if (this.count === this.targets.length) {
      this.targets = withRoom(this.targets, this.count + 1);
      this.sources = withRoom(this.sources, this.count + 1);
    }
    this.targets[this.count] = target;
    this.sources[this.count++] = source;
  }

  private extend(target: number, source: number, step: 1 | -1): void {
    const targetStems = this.target.stems;
    const sourceStems = this.source.stems;
    const { blankStem, surprisals } = this.source.words;
    let kept = this.count;
    for (let score = 0, best = 0; score > best - DROP;) {
      let nextTarget = target + step;
      let nextSource = source + step;
      let gain = 0;
      if (targetStems[nextTarget] === blankStem) break;
      if (targetStems[nextTarget] === sourceStems[nextSource]) gain = surprisals[targetStems[nextTarget]];
      else {
        let promise = -Infinity;
        for (let i = 1, t = nextTarget; i <= LONGEST_GAP + 1 && targetStems[t] !== blankStem; i++, t += step) {
          const stem = targetStems[t];
          for (let j = 1, s = source + step; j <= LONGEST_GAP + 1; j++, s += step) {
            if (stem !== sourceStems[s]) continue;
            const net =
              surprisals[stem] - (step > 0 ? this.cost(target, source, t, s) : this.cost(t, s, target, source));
            // The nearest match is taken, unless a further one starts a run. A word passed over could not be matched later.
            const worth = (targetStems[t + step] === sourceStems[s + step] ? 4 : 0) + net / 4 - i - j;
            if (worth <= promise) continue;
            promise = worth;
            nextTarget = t;
            nextSource = s;
            gain = net;
          }
        }
        if (promise === -Infinity) break;
      }
      this.push((target = nextTarget), (source = nextSource));
      score += gain;
      if (score <= best) continue;
      best = score;
      kept = this.count;
    }
    this.count = kept;
  }

  /** Of the gap between two matches. */
  private cost(target: number, source: number, nextTarget: number, nextSource: number): number {
    const inserted = nextTarget - target - 1;
    const omitted = nextSource - source - 1;
    const targetFlags = this.target.flags;
    const sourceFlags = this.source.flags;
    let inTarget = targetFlags[nextTarget];
    let inSource = sourceFlags[nextSource];
    let content = 0;
    for (let at = target + 1; at < nextTarget; at++) {
      inTarget |= targetFlags[at];
      if (targetFlags[at] & CONTENT) content++;
    }
    for (let at = source + 1; at < nextSource; at++) {
      inSource |= sourceFlags[at];
      if (sourceFlags[at] & CONTENT) content++;
    }
    if ((inTarget | inSource) & BEGINS_FRAGMENT) return IMPASSABLE;
    const sentence = (inTarget ^ inSource) & BEGINS_SENTENCE ? COSTS.sentence : 0;
    if (!inserted && !omitted) return sentence;
    const words = COSTS.word * Math.max(inserted, omitted) + COSTS.unpaired * Math.abs(inserted - omitted);
    return COSTS.gap + words + COSTS.contentWord * content + sentence;
  }

  /** The run of matches with the highest score. Common words beyond a gap at either end are thereby left out. */
  private keepBestRun(from: number, to: number): void {
    const { targets, sources, inContext } = this;
    const {
      stems,
      words: { surprisals },
    } = this.source;
    this.bitsInContext = -Infinity;
    for (let i = from, first = from, run = 0, bits = 0, predicted = 0; i < to; i++) {
      const source = sources[i];
      const alone = surprisals[stems[source]];
      const cost = i > from ? this.cost(targets[i - 1], sources[i - 1], targets[i], source) : 0;
      run = i > from && targets[i] - targets[i - 1] === 1 && source - sources[i - 1] === 1 ? run + 1 : 0;
      if (predicted <= cost) {
        first = i;
        run = 0;
        bits = predicted = cost;
      }
      bits += alone - cost;
      predicted += (run && inContext ? inContext[run > 1 ? 1 : 0][source] / PARTS : alone) - cost;
      if (predicted < this.bitsInContext) continue;
      this.first = first;
      this.end = i + 1;
      this.bits = bits;
      this.bitsInContext = predicted;
    }
  }
}
