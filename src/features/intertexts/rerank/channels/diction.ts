import { BEGINS_LINE, BEGINS_SENTENCE, CAPITALISED, IN_VERSE } from '../../../../language/tokens';
import { SAME } from '../../query/relatives';
import { positionsOf, type Channel } from './channel';

const signals = [
  'rareForm',
  'sameFormNear',
  'count',
  'stopWords',
  'rareInSource',
  'rarest',
  'names',
  'coverage',
] as const;
const at = positionsOf(signals);

/** What makes a shared word more than a coincidence: its very form, and that the source does not use it as a formula. */
export const diction: Channel = {
  name: 'diction',
  method: 'words',
  signals,
  ofSurroundings: ['sameFormNear'],
  growsWithLength: true,
  prepare(matcher) {
    const { terms, nearTerms, statistics, flags: targetFlags } = matcher.query;
    const wholeWeight = terms.reduce((sum, term) => sum + (term.distance ? 0 : term.idf), 0.1);
    const stemCounted = new Uint32Array(nearTerms);
    const formCounted = new Uint32Array(2 * nearTerms);
    let turn = 0;
    return (out) => {
      const { matches, count, flags } = matcher;
      turn++;
      let rareForms = 0;
      for (let i = 0; i < count; i++) {
        const match = matches[i];
        if (match.kind !== SAME) continue;
        const { term, weight, nearness } = match;
        const isStop = statistics.isStop(terms[term].stem);
        const formSlot = 2 * term + (nearness < 1 ? 1 : 0);
        if (!isStop && formCounted[formSlot] !== turn && matcher.isSameForm(match)) {
          formCounted[formSlot] = turn;
          if (nearness < 1) out[at.sameFormNear] += match.value;
          else rareForms += Math.max(0, matcher.formIdf(match) - statistics.idf(terms[term].stem));
        }
        if (nearness < 1 || stemCounted[term] === turn) continue;
        stemCounted[term] = turn;
        out[at.coverage] += weight / wholeWeight;
        if (isStop) {
          out[at.stopWords] += weight + 0.1;
          continue;
        }
        out[at.count]++;
        out[at.rareInSource] += matcher.sourceIdf(term);
        out[at.rarest] = Math.max(out[at.rarest], matcher.sourceIdf(term));
        const [target, source] = [targetFlags[match.targetToken], flags[match.sourceToken]];
        if (
          target & source & CAPITALISED &&
          !(target & source & (BEGINS_SENTENCE | (target & IN_VERSE ? BEGINS_LINE : 0)))
        )
          out[at.names]++;
      }
      out[at.rareForm] = Math.log1p(rareForms);
    };
  },
};
