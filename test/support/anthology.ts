/** Made-up volumes whose stories are known by construction. */

const FUNCTION_WORDS = 'the and of to a in was he she it that with for had not'.split(' ');
const LINES = 30;
const WORDS_A_LINE = 10;

function generator(seed) {
  let state = seed * 7919 + 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

const madeUp = (number) =>
  [...String(number)].map((digit) => 'ba ke li mo nu pa re si to vu'.split(' ')[digit]).join('');

/** The words of a story: common ones, those of its `theme`, and its `names`. */
export function wordsOf({ theme, names }, count) {
  const random = generator(theme);
  return Array.from({ length: count }, () => {
    const kind = random(100);
    if (kind < 50) return FUNCTION_WORDS[random(FUNCTION_WORDS.length)];
    if (kind < 85) return madeUp(100 + random(300));
    return kind < 96 ? madeUp(1000 * theme + random(400)) : names[random(names.length)];
  });
}

export const STORIES = [
  { title: 'The Salt Road', theme: 1, names: ['Marta', 'Osric'], pages: 9 },
  { title: 'A Winter Guest', theme: 2, names: ['Ilse', 'Benedek'], pages: 12 },
  { title: 'Lamp of the Ferry', theme: 3, names: ['Tobias', 'Wren'], pages: 8 },
  { title: 'Harvest', theme: 4, names: ['Quill', 'Sabine'], pages: 11 },
];

function section(words, lineCount = 1) {
  if (!words.length) return null;
  const tokenPosCount = {};
  for (const word of words) (tokenPosCount[word] ??= { NN: 0 }).NN++;
  const [beginCharCount, endCharCount] = [{ [words[0][0]]: 1 }, { [words.at(-1).at(-1)]: 1 }];
  return { tokenCount: words.length, lineCount, emptyLineCount: 0, beginCharCount, endCharCount, tokenPosCount };
}

/**
 * An Extracted Features 2.0 volume. Printed page 1 is the seventh of the scan; each story opens low on its page and
 * ends high. `starts`, `ends` and `words` are the stories' first and last pages and their lengths.
 */
export function scanOf(
  stories = STORIES,
  { id = 'test.1', heads = true, halfTitles = false, title = 'Tales from the coast' } = {},
) {
  const pages = [];
  const add = (body = [], header = []) =>
    pages.push({ header: section(header), body: section(body, Math.ceil(body.length / WORDS_A_LINE)), footer: null });
  const [starts, ends, lengths] = [[], [], []];
  for (const front of ['', 'Tales from the Coast', '', 'Copyright 1970 by Gull Press', '', ''])
    add(front.split(' ').filter(Boolean));
  for (const story of stories) {
    const title = story.title.split(' ');
    if (halfTitles) for (const words of [title, []]) add(words);
    const words = wordsOf(story, story.pages * LINES * WORDS_A_LINE);
    starts.push(pages.length + 1);
    let taken = 0;
    for (let page = 0; page < story.pages; page++) {
      const share = page === 0 ? 0.6 : page === story.pages - 1 ? 0.4 : 1;
      const folio = String(pages.length - 5);
      const head = pages.length % 2 ? [folio, 'TALES', 'FROM', 'THE', 'COAST'] : [...title, folio];
      add(words.slice(taken, (taken += share * LINES * WORDS_A_LINE)), heads ? (page ? head : title) : []);
    }
    ends.push(pages.length);
    lengths.push(taken);
  }
  add();
  add(['UNIVERSITY', 'LIBRARY']);
  const listed = stories.flatMap(({ title }, i) => [...title.split(' '), String(starts[i] - 6)]);
  pages[4].body = section(['CONTENTS', ...listed], stories.length);
  const metadata = {
    title: `${title} /`,
    pubDate: 1970,
    language: 'eng',
    contributor: { name: 'Gull, Edith, 1901-1980.', type: 'http://id.loc.gov/ontologies/bibframe/Person' },
  };
  const numbered = pages.map((page, at) => ({ seq: String(at + 1).padStart(8, '0'), ...page }));
  return { json: JSON.stringify({ htid: id, metadata, features: { pages: numbered } }), starts, ends, words: lengths };
}

/** About a page of hard-wrapped prose for each of a story's `pages`. */
export function proseOf(story) {
  const words = wordsOf(story, story.pages * 300);
  const paragraphs = Array.from({ length: words.length / 60 }, (_, i) => words.slice(60 * i, 60 * i + 60));
  return paragraphs.map((each) => `Then ${each.join(' ').replace(/((?:\S+ ){11}\S+) /g, '$1\n')}.`).join('\n\n');
}

export const collectionOf = (stories = STORIES, heading = ({ title }) => title.toUpperCase()) =>
  stories.map((story, i) => `${heading(story, i)}\n\n${proseOf(story)}\n`).join('\n\n');

export const lineOf = (text, wanted) => text.split('\n').lastIndexOf(wanted) + 1;
