import { MEANING } from '../../query/term-statistics';
import type { Channel } from './channel';

/** Longer passages share more by chance, and a short one that is wholly matched is likelier to be meant. */
export const lengths: Channel = {
  name: 'lengths',
  blend: 'words',
  signals: ['source', 'target', 'sourceCovered'],
  growsWithLength: false,
  prepare(matcher) {
    const { selected } = matcher.query;
    return (out) => {
      const { window, words, wordCount, matches, count } = matcher;
      out[0] = Math.log(window.end - window.start + 4);
      out[1] = Math.log(selected.end - selected.start + 4);
      let whole = 1;
      for (let i = 0; i < wordCount; i++) if (!words.distances[i]) whole += words.idfs[i];
      for (let i = 0, counted = -1; i < count; i++) {
        const { nearness, sourceToken, kind, weight } = matches[i];
        if (nearness < 1 || kind === MEANING || sourceToken === counted) continue;
        counted = sourceToken;
        out[2] += weight / whole;
      }
    };
  },
};
