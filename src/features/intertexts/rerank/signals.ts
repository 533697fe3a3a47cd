import type { Span } from '../../../language/span';
import type { Query } from '../query/query';
import { loadThemes } from '../query/themes';
import type { CandidateWindow } from '../retrieve/candidates';
import { alignment } from './channels/alignment';
import { diction } from './channels/diction';
import { formulas } from './channels/formulas';
import { phrases } from './channels/phrases';
import { scene } from './channels/scene';
import { sound } from './channels/sound';
import { theme } from './channels/theme';
import { likeSpelling, relatedWords, sharedStems } from './channels/words';
import { Matcher } from './matcher';
import { Surroundings } from './surroundings';

/** To add a channel, list it here and refit the weights. */
export const CHANNELS = [
  sharedStems,
  likeSpelling,
  diction,
  phrases,
  alignment,
  sound,
  scene,
  relatedWords,
  theme,
  formulas,
];

/** By the name of a signal. */
export type Weights = Record<string, number>;

export const SIGNALS = CHANNELS.flatMap(({ name, signals }) => signals.map((signal) => `${name}.${signal}`));

export const SIGNALS_OF_SURROUNDINGS = CHANNELS.flatMap(({ name, ofSurroundings = [] }) =>
  ofSurroundings.map((signal) => `${name}.${signal}`),
);

const GROWS = CHANNELS.flatMap(({ signals, growsWithLength }) => signals.map(() => growsWithLength));
/** In words: an ordinary line of verse, and an ordinary sentence. */
const USUAL_LENGTH = { verse: 8, prose: 20 };
const LENGTH_DISCOUNT = 0.3;

/** All that is known of one group's candidates before any weights are applied. */
export interface Measured {
  query: Query;
  windows: CandidateWindow[];
  /** Row by row. */
  signals: Float32Array;
  /** Only for a single line of verse: see `diversify`. */
  keyTerms?: Int32Array;
}

/** The channels as prepared for one query. Those that the `weights` ignore are left at zero. */
class Meter {
  private readonly matcher: Matcher;
  private readonly surroundings: Surroundings;
  private readonly row = new Float32Array(SIGNALS.length);
  private readonly channels;

  constructor(
    private readonly query: Query,
    weights?: Weights,
  ) {
    this.matcher = new Matcher(query);
    this.surroundings = new Surroundings(query.statistics);
    let next = 0;
    this.channels = CHANNELS.flatMap((channel) => {
      const out = this.row.subarray(next, (next += channel.signals.length));
      const isUsed = !weights || channel.signals.some((signal) => weights[`${channel.name}.${signal}`]);
      return isUsed ? { run: channel.prepare(this.matcher, this.surroundings), out } : [];
    });
  }

  measure(windows: CandidateWindow[]): Measured {
    const { query, matcher, row } = this;
    const signals = new Float32Array(windows.length * row.length);
    const keyTerms = query.isVerse && query.passages === 1 ? new Int32Array(windows.length) : undefined;
    for (let index = 0; index < windows.length; index++) {
      const { document, tokens } = windows[index];
      matcher.match(document, tokens);
      this.surroundings.read(matcher);
      for (const { run, out } of this.channels) run(out);
      if (keyTerms) keyTerms[index] = matcher.keyTerm();
      const discount = (this.excess(query.selected) * this.excess(tokens)) ** -LENGTH_DISCOUNT;
      for (let signal = 0; signal < row.length; signal++) {
        signals[index * row.length + signal] = GROWS[signal] ? discount * row[signal] : row[signal];
        row[signal] = 0;
      }
    }
    return { query, windows, signals, keyTerms };
  }

  private excess({ start, end }: Span): number {
    return Math.max(1, (end - start) / USUAL_LENGTH[this.query.isVerse ? 'verse' : 'prose']);
  }
}

/** V8 drops a closure's compiled code at a full collection unless one such closure is alive, so the last meter is kept. */
const lastMeter = (): { meter?: Meter } => ({});

/** The signals of each window. The vectors hold the query's themes meanwhile, so this does not yield. */
export function measure(query: Query, groups: CandidateWindow[][], weights?: Weights): Measured[] {
  const { vectors, scratch } = query.statistics;
  if (vectors && query.themes) loadThemes(vectors, query.themes);
  const meter = (scratch.of(lastMeter).meter = new Meter(query, weights));
  return groups.map((windows) => meter.measure(windows));
}
