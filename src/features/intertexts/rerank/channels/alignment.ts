import { withRoom } from '../../../../numeric/arrays';
import { MEANING } from '../../query/term-statistics';
import { positionsOf, type Channel } from './channel';

const signals = ['anyOrder', 'inOrder', 'runningOn'] as const;
const at = positionsOf(signals);

/** In words, on either side. */
const LONGEST_GAP = 6;
/** For each word skipped, on either side. */
const GAP_COST = 0.06;
/** What the very same form adds, however common it is. */
const SAME_FORM = 0.15;
const RELATED_SHARE = 0.5;

const buffers = () => ({ scores: new Float32Array(0) });

/**
 * The best local alignment of the two passages (Smith and Waterman 1981). A few words quoted within a long sentence
 * count as fully as in a short one, and words scattered through both count for little.
 */
export const alignment: Channel = {
  name: 'alignment',
  blend: 'words',
  signals,
  ofSurroundings: ['runningOn'],
  growsWithLength: false,
  prepare(matcher) {
    const held = matcher.query.statistics.scratch.of(buffers);
    return (out) => {
      if (!matcher.isOrdered) return;
      const { matches, count } = matcher;
      const scores = (held.scores = withRoom(held.scores, signals.length * count));
      for (let j = 0; j < count; j++) {
        const b = matches[j];
        let [anyOrder, inOrder, runningOn] = [0, 0, 0];
        for (let i = j - 1; i >= 0 && b.sourceToken - matches[i].sourceToken <= LONGEST_GAP; i--) {
          const a = matches[i];
          const step = b.targetToken - a.targetToken;
          if (a.term === b.term || a.sourceToken === b.sourceToken || Math.abs(step) > LONGEST_GAP) continue;
          const cost = GAP_COST * (Math.abs(step) + b.sourceToken - a.sourceToken - 2);
          anyOrder = Math.max(anyOrder, scores[3 * i + at.anyOrder] - cost);
          if (step < 0) continue;
          inOrder = Math.max(inOrder, scores[3 * i + at.inOrder] - cost);
          runningOn = Math.max(runningOn, scores[3 * i + at.runningOn] - cost);
        }
        const weight = b.weight * (b.kind === MEANING ? RELATED_SHARE : 1) + (matcher.isSameForm(b) ? SAME_FORM : 0);
        const inBoth = b.nearness < 1 ? 0 : weight;
        // Out of order, a chain could visit one word of the target again and again.
        scores[3 * j + at.anyOrder] = Math.min(anyOrder, inOrder + 1.5) + inBoth;
        scores[3 * j + at.inOrder] = inOrder + inBoth;
        scores[3 * j + at.runningOn] = runningOn + weight * b.nearness;
        for (let signal = 0; signal < 3; signal++) out[signal] = Math.max(out[signal], scores[3 * j + signal]);
      }
      for (let signal = 0; signal < 3; signal++) out[signal] = Math.log1p(out[signal]);
    };
  },
};
