import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/numeric/random';

const WORDS = 'the and of was with oak oaks bell bells ring rang ringing river rivers winter stone light'.split(' ');

/** Sixty lines of English words, among them one that no other seed gives. */
export function verses(seed) {
  const random = seededRandom(seed);
  const line = () => Array.from({ length: 7 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
  return `${Array.from({ length: 60 }, line).join('\n')} only${seed}x\n`;
}

/** Makes a file too large to share a shard, at little cost. */
export const PADDING = `${' '.repeat(1599)}\n`.repeat(1000);

export const severalShards = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`poem ${i}.txt`, verses(i) + PADDING]));

export const filesIn = (index, extension) =>
  readdirSync(index)
    .filter((name) => name.endsWith(extension))
    .map((name) => join(index, name));

/** All that analyses read of a corpus, by spelling and not by id. */
export function contentsOf(corpus) {
  const documents = corpus.documents.map((document) => {
    const { forms, stems, stemOfForm, formCounts, stemCounts, stemPassages } = corpus.lexicon(document.info.language);
    const words = Array.from(document.forms(), (form) => {
      const stem = stemOfForm[form];
      const postings = document.section.passagesWith(stem).length > 0;
      return [
        forms.word(form),
        stems.word(stem),
        formCounts[form],
        stemCounts[stem],
        stemPassages[stem],
        postings,
      ].join();
    });
    const [flags, bounds] = [document.flags().join(), document.passageBounds().join()];
    return { info: document.info, words: words.join(' '), flags, bounds, text: document.text().trim() };
  });
  return { documents, fingerprint: corpus.fingerprint, problems: corpus.problems };
}
