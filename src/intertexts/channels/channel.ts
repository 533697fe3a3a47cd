import type { Matcher } from '../ranking/matcher';

/** One kind of evidence that two passages are related. The blend weighs the signals of all channels. */
export interface Channel {
  name: string;
  signals: string[];
  /** For one query: a function that adds the signals of the matcher's current passage to zeroed `out`. */
  prepare(matcher: Matcher): (out: Float32Array) => void;
}
