import type { TokenCounts } from '../../corpus/readers/extracted-features';

const setOf = (...lists: string[]) => new Set(lists.join(' ').split(' '));

/** Words that head what is not a story, in the commonest languages of the scanned libraries. */
const CONTENTS = setOf('contents inhalt inhaltsverzeichnis matières sommaire índice indice contenido');
const APPARATUS = setOf(
  'introduction introductory preface prefatory foreword acknowledgments acknowledgements chronology dedication',
  'afterword appendix notes glossary index bibliography contributors credits permissions colophon footnotes',
  'illustrations advertisements préface avertissement vorwort einleitung nachwort anhang anmerkungen',
  'prólogo introducción apéndice prefazione introduzione appendice',
  ...CONTENTS,
);
const QUALIFIERS = setOf(
  'an the and of to on by about author authors editor editors translator publisher transcriber note',
  'explanatory textual biographical selected general table list des',
);
const CRITICISM = setOf(
  'story stories tales fiction writer writers writing author authors published publication publisher collection',
  'anthology volume edition editor literary literature reader readers novel novels narrative characters critics',
  'theme themes magazine prose essay works',
);

export const saysContents = (word: string): boolean => /^\p{Lu}/u.test(word) && CONTENTS.has(word.toLowerCase());

export const saysChapter = (word: string): boolean =>
  (word[0] === 'C' || word[0] === 'K') && /^(chapte[re]|chap|chapitre|kapitel|cap[ií]tulo|capitolo)\.?$/i.test(word);

/** “Notes” and “Translator’s Preface” do; “Notes from Underground” does not. */
export function namesApparatus(heading: string): boolean {
  const words = (heading.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !/^[ivxl]+$|^.$/.test(word));
  const isByline =
    words.some((word) => word === 'about' || word === 'note') && words.some((word) => /(or|er)s?$/.test(word));
  return (
    words.every((word) => APPARATUS.has(word) || QUALIFIERS.has(word)) &&
    (isByline || words.some((word) => APPARATUS.has(word)))
  );
}

/** Whether these pages of English talk about literature: a word of criticism in a hundred, each counted once a page. */
export function readsAsCriticism(pages: TokenCounts[]): boolean {
  let [critical, all] = [0, 0];
  for (const [word, count] of pages.flat()) {
    if (CRITICISM.has(word)) critical++;
    all += count;
  }
  return critical > all / 100;
}
