import { withRoom } from '../../../../numeric/arrays';
import { MEANING } from '../../query/relatives';
import { positionsOf, type Channel } from './channel';

const signals = ['anyOrder', 'inOrder', 'runningOn', 'byForms'] as const;
const at = positionsOf(signals);
const WIDTH = signals.length;

/** In words, on either side. */
const LONGEST_GAP = 6;
/** For each word skipped, on either side. */
const GAP_COST = { usual: 0.06, byForms: 0.15 };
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
  method: 'words',
  signals,
  ofSurroundings: ['runningOn', 'byForms'],
  growsWithLength: false,
  prepare(matcher) {
    const held = matcher.query.statistics.scratch.of(buffers);
    return (out) => {
      if (!matcher.isOrdered) return;
      const { matches, count } = matcher;
      const scores = (held.scores = withRoom(held.scores, WIDTH * count));
      for (let j = 0; j < count; j++) {
        const b = matches[j];
        let [anyOrder, inOrder, runningOn, byForms] = [0, 0, 0, 0];
        for (let i = j - 1; i >= 0 && b.sourceToken - matches[i].sourceToken <= LONGEST_GAP; i--) {
          const a = matches[i];
          const step = b.targetToken - a.targetToken;
          if (a.term === b.term || a.sourceToken === b.sourceToken || Math.abs(step) > LONGEST_GAP) continue;
          const skipped = Math.abs(step) + b.sourceToken - a.sourceToken - 2;
          const cost = GAP_COST.usual * skipped;
          anyOrder = Math.max(anyOrder, scores[WIDTH * i + at.anyOrder] - cost);
          byForms = Math.max(byForms, scores[WIDTH * i + at.byForms] - GAP_COST.byForms * skipped);
          if (step < 0) continue;
          inOrder = Math.max(inOrder, scores[WIDTH * i + at.inOrder] - cost);
          runningOn = Math.max(runningOn, scores[WIDTH * i + at.runningOn] - cost);
        }
        const isSameForm = matcher.isSameForm(b);
        const ofStem = b.weight * (b.kind === MEANING ? RELATED_SHARE : 1);
        const weight = ofStem + (isSameForm ? SAME_FORM : 0);
        const inBoth = b.nearness < 1 ? 0 : weight;
        const row = WIDTH * j;
        // Out of order, a chain could visit one word of the target again and again, so it is bounded.
        scores[row + at.anyOrder] = Math.min(anyOrder, inOrder + 1.5) + inBoth;
        scores[row + at.byForms] = Math.min(byForms, 4) + (isSameForm ? matcher.formIdf(b) : ofStem) * b.nearness;
        scores[row + at.inOrder] = inOrder + inBoth;
        scores[row + at.runningOn] = runningOn + weight * b.nearness;
        for (let signal = 0; signal < WIDTH; signal++) out[signal] = Math.max(out[signal], scores[row + signal]);
      }
      for (let signal = 0; signal < WIDTH; signal++) out[signal] = Math.log1p(out[signal]);
    };
  },
};
