import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { packArrays } from '../../src/language/packed-arrays';
import { forLatinTexts, lemmaFile } from './lemmas';
import { readLexica } from './lexica';
import { buildTable } from './table';
import { corpusOf, type Folders } from './texts';

const STEPS = {
  async lemmas(folders: Folders) {
    writeFileSync('media/meaning/grc.lemmas.bin', packArrays(lemmaFile(readLexica(folders.data, 'grc'))));
    const used = (await corpusOf(folders, 'latin')).lexicon('la').forms.wordsFrom(0);
    const latin = forLatinTexts(readLexica(folders.data, 'la'), used);
    writeFileSync('media/meaning/la.lemmas.bin', packArrays(lemmaFile(latin)));
  },
  async vectors(folders: Folders) {
    for (const [language, file] of Object.entries(await buildTable(folders)))
      writeFileSync(`media/meaning/${language}.vectors.bin`, packArrays(file));
  },
};

const [step, ...paths] = process.argv.slice(2);
const [data, work, encoder] = paths.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
if (!(step === 'lemmas' && work) && !(step === 'vectors' && encoder)) {
  console.error('Usage: npm run build:meaning -- lemmas DATA WORK, and then: vectors DATA WORK ENCODER');
  process.exit(2);
}
mkdirSync(work, { recursive: true });
void STEPS[step as keyof typeof STEPS]({ data, work, encoder }).then(() => process.exit());
