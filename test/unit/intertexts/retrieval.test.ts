import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scratch } from '../../../src/features/intertexts/query/scratch';
import { postingsRetriever } from '../../../src/features/intertexts/retrieve/postings';
import { SearchSpace } from '../../../src/features/intertexts/retrieve/retriever';
import { seededRandom } from '../../../src/numeric/random';
import { corpusOf } from '../../support/corpus';

const WORDS = 'arma bellum caelum dolor ensis flamma gloria hasta ignis lumen murus nox'.split(' ');
const random = seededRandom(1);
const lineOf = () => Array.from({ length: 1 + 12 * random() }, () => WORDS[Math.floor(WORDS.length * random() ** 2)]);
const poems = [23, 1, 30].map((length) => Array.from({ length }, lineOf));
const corpus = await corpusOf({
  ...Object.fromEntries(
    poems.map((lines, i) => [`${i}.tess`, lines.map((line, at) => `<x. 1.${at + 1}>\t${line.join(' ')}`).join('\n')]),
  ),
  'metadata.csv': 'file,language\n0.tess,la\n1.tess,la\n2.tess,la',
});
const { forms, stemOfForm } = corpus.lexicon('la');

/** Each line's score for a query of one short line, summed pair by pair. */
function scoresOf(lines, terms) {
  const sumOf = (line, weight) =>
    Math.sqrt(Math.min(1, 8 / line.length)) *
    terms.reduce((sum, term) => sum + (line.includes(term.word) ? term[weight] : 0), 0);
  const wordsPassed = (from, to) => (from < to ? lines.slice(from + 1, to + 1) : lines.slice(to, from)).flat().length;
  return lines.map((line, to) =>
    lines.reduce(
      (sum, other, from) => sum + sumOf(other, 'contextWeight') * Math.exp(-wordsPassed(from, to) / 14),
      sumOf(line, 'passageWeight'),
    ),
  );
}

test('retrieval keeps the best passages of any parts of the texts, and no evidence crosses their ends', () => {
  const weight = fc.integer({ min: 1, max: 20 }).map((tenths) => tenths / 10);
  const term = fc.record({ word: fc.constantFrom(...WORDS), passageWeight: weight, contextWeight: weight });
  const partOf = ({ length }) =>
    fc.tuple(fc.nat(length - 1), fc.nat(length - 1)).map((ends) => [Math.min(...ends), Math.max(...ends) + 1]);
  const scratch = new Scratch();
  fc.assert(
    fc.property(fc.array(term, { minLength: 1 }), fc.tuple(...poems.map(partOf)), fc.nat(8), (terms, parts, count) => {
      const sources = parts.map(([start, end], i) => ({ document: corpus.documents[i], passages: { start, end } }));
      const expanded = terms.map((each, group) => ({ ...each, group, stem: stemOfForm[forms.find(each.word)] }));
      const [found] = postingsRetriever(
        expanded,
        { words: 6, passages: 1 },
        scratch,
      )(new SearchSpace([sources]), [count]);
      const scores = parts.map((part, i) => scoresOf(poems[i].slice(...part), terms));
      const best = (some) =>
        some
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, count);
      const scoreOf = ({ source, passage }) => scores[sources.indexOf(source)][passage - source.passages.start];
      expect(best(found.map(scoreOf))).toEqual(best(scores.flat()).map((score) => expect.closeTo(score, 3)));
      expect(found.map(scoreOf).every(Boolean)).toBe(true);
    }),
  );
});
