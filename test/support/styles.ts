import { seededRandom } from '../../src/numeric/random';
import { ENGLISH } from '../../src/features/style/word-lists/english';

const WORDS = [...new Set(ENGLISH.trim().split(/\s+/))];

/** How often an invented author uses each word: Zipf's law, with habits of their own, and of their `year`. */
export function habitsOf(author: number, year = 0): number[] {
  const [own, fashion] = [seededRandom(author, 1), seededRandom(0, 2)];
  return WORDS.map((_, rank) => Math.exp(1.6 * own() + Math.sin(year / 60 + 7 * fashion())) / (rank + 8));
}

/** Ten words a line. */
export function prose(habits: number[], words: number, seed: number): string {
  const random = seededRandom(seed, 3);
  let total = 0;
  const bounds = habits.map((weight) => (total += weight));
  const word = (at: number) => WORDS[bounds.findIndex((bound) => bound >= at)];
  const line = () => `So ${Array.from({ length: 9 }, () => word(random() * total)).join(' ')}.\n`;
  return Array.from({ length: words / 10 }, line).join('');
}

export const NAMES = ['Abel', 'Birch', 'Crane', 'Dove', 'Elm', 'Finch', 'Grove', 'Heath', 'Ivy', 'Jay', 'Kite', 'Lark'];
export const yearOf = (author: number) => 1700 + 20 * author;

/** `Abel-0.txt` and so on: twelve authors twenty years apart, with three works each. */
export function inventedCorpus(words = 3000, dated = yearOf): Record<string, string> {
  const files = { 'metadata.csv': 'file,title,author,year,language\n' };
  NAMES.forEach((name, author) => {
    for (let work = 0; work < 3; work++) {
      files[`${name}-${work}.txt`] = prose(habitsOf(author, yearOf(author)), words, 10 * author + work);
      files['metadata.csv'] += `${name}-${work}.txt,Book ${work + 1} of ${name},${name},${dated(author)},en\n`;
    }
  });
  return files;
}
