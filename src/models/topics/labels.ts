import { sum, topIndices } from '../../numeric/arrays';
import type { Fit } from './train';
import type { Phrase, TrainingSet } from './training-set';

const TOP_WORDS = 20;
/** The λ of Sievert and Shirley (2014): at 1 words rank by frequency in the topic, and at 0 by being its own. */
const [RELEVANCE, LABEL_RELEVANCE] = [0.8, 0.6];
const MOST_PHRASES = 5;
/** A phrase goes to each topic that is at least this likely to have given it. */
const LEAST_CHANCE = 0.1;
const LABEL_LENGTH = 4;
/** In a label, a phrase takes the place of a word if it has this share of the word's tokens in the topic. */
const PHRASE_SHARE = 0.25;

export function weightsOfTopic({ weights, alpha }: Fit, topic: number): Float32Array {
  const column = new Float32Array(weights.length / alpha.length);
  for (let word = 0; word < column.length; word++) column[word] = weights[word * alpha.length + topic];
  return column;
}

/** For each topic, its most relevant words, and a label of the most distinctive of them and the phrases that they make. */
export function describeTopics(fit: Fit, { counts, phrases, stemIds }: TrainingSet) {
  const { weights, sizes } = fit;
  const topicCount = sizes.length;
  const phrasesOf = Array.from(sizes, (): Phrase[] => []);
  for (const phrase of phrases) {
    const chances = sizes.map((size, topic) =>
      phrase.words.reduce((chance, word) => chance * weights[word * topicCount + topic], size),
    );
    const total = sum(chances);
    chances.forEach((chance, topic) => {
      if (chance >= LEAST_CHANCE * total) phrasesOf[topic].push({ ...phrase, count: (phrase.count * chance) / total });
    });
  }
  const rarities = Float32Array.from(counts, (count) => count ** (RELEVANCE - 1));
  return phrasesOf.map((own, topic) => {
    const column = weightsOfTopic(fit, topic);
    // A word with the least weight has only its prior: the topic never held it.
    const prior = column.reduce((least, weight) => Math.min(least, weight));
    const held = topIndices(
      column.map((weight, word) => (weight - prior) * rarities[word]),
      TOP_WORDS,
      0,
    );
    const top = held.length ? held : topIndices(column, TOP_WORDS);
    own.sort((a, b) => b.count - a.count);
    const terms: (number | Phrase)[] = [];
    // Stems, so that no label has both "graph" and "graphs".
    const told = new Set<number>();
    const telling = (word: number) => column[word] * counts[word] ** (LABEL_RELEVANCE - 1);
    for (const word of top.toSorted((a, b) => telling(b) - telling(a))) {
      if (told.has(stemIds[word])) continue;
      const phrase = own.find(({ words }) => words.includes(word) && !words.some((each) => told.has(stemIds[each])));
      const isUsual = phrase && phrase.count >= PHRASE_SHARE * column[word] * sizes[topic];
      terms.push(isUsual ? phrase : word);
      for (const each of isUsual ? phrase.words : [word]) told.add(stemIds[each]);
    }
    return {
      top,
      phrases: own.slice(0, MOST_PHRASES),
      terms: terms.slice(0, LABEL_LENGTH),
    };
  });
}
