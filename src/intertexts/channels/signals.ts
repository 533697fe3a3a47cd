import type { Span } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { Matcher } from '../ranking/matcher';
import type { Query } from '../ranking/query';
import { diction } from './diction';
import { phrases } from './phrases';
import { scene } from './scene';
import { sound } from './sound';
import { theme } from './theme';
import { likeSpelling, relatedWords, sharedStems } from './words';

/** To add a channel, list it here and refit the blend. */
export const CHANNELS = [sharedStems, likeSpelling, relatedWords, diction, phrases, sound, scene, theme];

export const SIGNALS = CHANNELS.flatMap(({ name, signals }) => signals.map((signal) => `${name}: ${signal}`));

/** Every signal for each stretch of a source, row by row. Channels share scratch space, so this does not yield. */
export function measure(query: Query, stretches: { document: IndexedDocument; tokens: Span }[]): Float32Array {
  const matcher = new Matcher(query);
  const row = new Float32Array(SIGNALS.length);
  let next = 0;
  const channels = CHANNELS.map((channel) => ({
    run: channel.prepare(matcher),
    out: row.subarray(next, (next += channel.signals.length)),
  }));
  const table = new Float32Array(stretches.length * row.length);
  stretches.forEach(({ document, tokens }, index) => {
    matcher.match(document, tokens);
    row.fill(0);
    for (const { run, out } of channels) run(out);
    table.set(row, index * row.length);
  });
  return table;
}
