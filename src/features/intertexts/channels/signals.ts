import type { Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { Matcher } from '../ranking/matcher';
import type { Query } from '../ranking/query';
import { breadth } from './breadth';
import { diction } from './diction';
import { formulas } from './formulas';
import { phrases } from './phrases';
import { placeInLine } from './place-in-line';
import { scene } from './scene';
import { simile } from './simile';
import { sound } from './sound';
import { theme } from './theme';
import { likeSpelling, relatedWords, sharedStems } from './words';

/** To add a channel, list it here and refit the blend. */
export const CHANNELS = [
  sharedStems,
  likeSpelling,
  diction,
  phrases,
  placeInLine,
  sound,
  scene,
  relatedWords,
  theme,
  breadth,
  simile,
  formulas,
];

export const SIGNALS = CHANNELS.flatMap(({ name, signals }) => signals.map((signal) => `${name}.${signal}`));

export const SIGNALS_OF_SURROUNDINGS = CHANNELS.flatMap(({ name, ofSurroundings = [] }) =>
  ofSurroundings.map((signal) => `${name}.${signal}`),
);

const GROWS = CHANNELS.flatMap(({ signals, growsWithLength }) => signals.map(() => growsWithLength));
/** In words: an ordinary line of verse, and an ordinary sentence. */
const USUAL_LENGTH = { verse: 8, prose: 20 };
const LENGTH_DISCOUNT = 0.3;

export interface Measures {
  /** Row by row. */
  signals: Float32Array;
  keyTerms: Int32Array;
}

/** Every signal for each stretch of a source. Channels share scratch space, so this does not yield. */
export function measure(query: Query, stretches: { document: IndexedDocument; tokens: Span }[]): Measures {
  const matcher = new Matcher(query);
  const row = new Float32Array(SIGNALS.length);
  let next = 0;
  const channels = CHANNELS.map((channel) => ({
    run: channel.prepare(matcher),
    out: row.subarray(next, (next += channel.signals.length)),
  }));
  const excess = ({ start, end }: Span) => Math.max(1, (end - start) / USUAL_LENGTH[query.isVerse ? 'verse' : 'prose']);
  const table = new Float32Array(stretches.length * row.length);
  const keyTerms = new Int32Array(stretches.length);
  stretches.forEach(({ document, tokens }, index) => {
    matcher.match(document, tokens);
    for (const { run, out } of channels) run(out);
    keyTerms[index] = matcher.keyTerm();
    const discount = (excess(query.selected) * excess(tokens)) ** -LENGTH_DISCOUNT;
    for (let signal = 0; signal < row.length; signal++) {
      table[index * row.length + signal] = GROWS[signal] ? discount * row[signal] : row[signal];
      row[signal] = 0;
    }
  });
  return { signals: table, keyTerms };
}
