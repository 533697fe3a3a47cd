import type { Matcher } from '../matcher';
import type { Surroundings } from '../surroundings';

/** One kind of evidence that two passages are related. A linear ranker weighs the signals of all channels. */
export interface Channel {
  name: string;
  /** The method besides Best that it takes part in, if any. */
  method?: 'words' | 'meaning';
  signals: readonly string[];
  /** Those of its signals that the source's surroundings can raise. */
  ofSurroundings?: readonly string[];
  /** Its signals are sums over words, which longer passages would win by length alone. */
  growsWithLength: boolean;
  /** For one query: a function that adds the signals of the matcher's current passage to zeroed `out`. */
  prepare(matcher: Matcher, surroundings: Surroundings): (out: Float32Array) => void;
}

/** The position of each signal, by name. */
export const positionsOf = <Name extends string>(signals: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(signals.map((name, position) => [name, position])) as Record<Name, number>;
