import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lectio } from './lists.mjs';

const HELD_OUT = 20;
const percent = (part, whole) => ((100 * part) / whole).toFixed(1);
const isHeldOut = (form) =>
  [...form].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7) % HELD_OUT === 0;

/** How much of some poems the dictionary has, and how well the rules do on rare forms that are kept from it. */
export function measureLemmas(data) {
  const lexica = lectio.readLexica(data, 'grc', isHeldOut);
  const lemmatizer = new lectio.Lemmatizer(lectio.lemmaFile(lexica), lectio.greekMorphology);
  const rare = lectio
    .lexiconRows(data, 'grc', 'treebank-lemmas')
    .map(([spelling, lemma, count]) => ({
      form: lexica.fold(spelling),
      lemma: lexica.fold(lemma.replace(/\d/, '')),
      count,
    }))
    .filter(({ form, count }) => form && count <= 2 && isHeldOut(form));
  const guesses = rare.map(({ form }) => lemmatizer.guess(form)?.folded);
  const right = guesses.filter((guess, index) => guess === rare[index].lemma).length;
  console.log(
    `${rare.length} held-out forms: ${percent(right, rare.length)}% right, ${percent(guesses.filter((guess) => !guess).length, rare.length)}% without a lemma`,
  );

  const shipped = lectio.greekLemmatizer();
  for (const name of ['apollonius.argonautica', 'theocritus.idylls', 'euripides.medea']) {
    const text = readFileSync(join(data, 'classics', `${name}.tess`), 'utf8').replace(/<.*?>/g, '');
    const forms = text
      .match(/[\p{Script=Greek}\p{M}]+/gu)
      .map(lexica.fold)
      .filter(Boolean);
    const unknown = forms.filter((form) => !shipped.known(form).length);
    const lacking = unknown.filter((form) => !shipped.guess(form));
    console.log(
      `${name}: ${percent(forms.length - unknown.length, forms.length)}% in the dictionary, ${percent(lacking.length, forms.length)}% without a lemma`,
    );
  }
}
