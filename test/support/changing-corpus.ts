import { seededRandom } from '../../src/numeric/random';

const [THEMES, WORDS_OF_A_THEME, YEARS_A_THEME] = [12, 25, 8];
const GLUE = 'the of and to in that with was for it'.split(' ');
const [CONSONANTS, VOWELS] = ['bdgkmpvz', 'aou'];

const syllable = (n) => CONSONANTS[n % 8] + VOWELS[Math.floor(n / 8) % 3];
export const themeWord = (theme, n) => `${syllable(theme)}${syllable(n)}${'kp'[Math.floor(n / 24)]}`;

/** Writes as people did in a given year: twelve themes rise and fall in turn from 1890, eight years apart. */
export function writer(seed) {
  const random = seededRandom(seed);
  const below = (n) => Math.floor(random() * n);
  const sentence = (year) => {
    const near = (year - 1890) / YEARS_A_THEME + (random() + random() + random() - 1.5) * 2;
    const theme = Math.max(0, Math.min(THEMES - 1, Math.round(near)));
    const words = Array.from({ length: 10 }, (_, i) =>
      i % 3 ? themeWord(theme, below(WORDS_OF_A_THEME)) : GLUE[below(GLUE.length)],
    );
    return `${words.join(' ').replace(/^./, (first) => first.toUpperCase())}.`;
  };
  return { random, below, text: (year, words) => Array.from({ length: words / 10 }, () => sentence(year)).join(' ') };
}

const letters = (n) => [...n.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');

/** Files for works of `{id, year, text, author?, ...columns}`. By default each has an author of its own. */
export function filesOf(works) {
  const rows = works.map(({ id, ...rest }, i) => ({
    file: `${id}.txt`,
    id,
    author: `Ann Writer${letters(i)}`,
    language: 'en',
    ...rest,
  }));
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((column) => column !== 'text');
  return {
    ...Object.fromEntries(works.map(({ id, text }) => [`${id}.txt`, text])),
    'metadata.csv': [columns, ...rows.map((row) => columns.map((column) => row[column] ?? ''))].join('\n'),
  };
}

/** Two works for each year of 1900–1970, each of its time. */
export const ordinaryWorks = ({ text }, words = () => 300) =>
  Array.from({ length: 142 }, (_, i) => ({
    id: `work-${letters(i)}`,
    year: 1900 + (i >> 1),
    text: text(1900 + (i >> 1), words()),
  }));
