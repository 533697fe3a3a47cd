import { seededRandom } from '../../src/numeric/random';

export const THEMES = {
  railway: 'railway engine steam track station carriage signal tunnel platform locomotive'.split(' '),
  sea: 'ship sail anchor harbour mast wave sailor deck voyage tide'.split(' '),
  farm: 'plough wheat harvest barn cattle meadow barley hay shepherd orchard'.split(' '),
  church: 'bishop altar sermon psalm chapel prayer candle abbey choir pulpit'.split(' '),
  law: 'judge verdict jury statute witness trial prison lawyer oath appeal'.split(' '),
};

/** Sentences of `count` words of one theme, with stop words between them. */
export function prose(theme, count, random) {
  const word = () => THEMES[theme][Math.floor(random() * 10)];
  return Array.from(
    { length: count / 4 },
    () => `The ${word()} and the ${word()} were with the ${word()} of the ${word()}.`,
  ).join(' ');
}

/**
 * Three texts a year for 1850–1879, except 1860. Each has 120 words of themes: the railway grows from 8 to 64 of them
 * at the expense of the sea, and the rest go to two of the other themes at random.
 */
export function themedTexts() {
  const random = seededRandom(7);
  const texts = [];
  for (let year = 1850; year < 1880; year++) {
    for (const letter of year === 1860 ? [] : ['A', 'B', 'C']) {
      const railway = 8 + 4 * Math.floor((year - 1850) / 2);
      const other = () => prose(['farm', 'church', 'law'][Math.floor(random() * 3)], 24, random);
      const text = [prose('railway', railway, random), prose('sea', 72 - railway, random), other(), other()].join(
        '\n\n',
      );
      texts.push({ file: `Writer${letter}_Tale_${year}.txt`, year, text, railway: railway / 120 });
    }
  }
  return texts;
}

export const themedFiles = () => Object.fromEntries(themedTexts().map(({ file, text }) => [file, text]));

/** The topic whose first words are most of a theme's. */
export function topicOf(topics, theme) {
  const hits = topics.map(({ words }) => words.slice(0, 10).filter((word) => THEMES[theme].includes(word)).length);
  return topics[hits.indexOf(Math.max(...hits))];
}

export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** A first-order autoregression with variance 1. */
export function drifting(length, persistence, random) {
  let value = normal(random);
  return Array.from({ length }, () => (value = persistence * value + Math.sqrt(1 - persistence ** 2) * normal(random)));
}
