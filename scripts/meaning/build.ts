import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { packArrays } from '../../src/language/packed-arrays';
import { forLatinTexts, lemmaFile } from './lemmas';
import { readLexica } from './lexica';
import { corpusOf } from './texts';

async function build(data: string, work: string): Promise<void> {
  writeFileSync('media/meaning/grc.lemmas.bin', packArrays(lemmaFile(readLexica(data, 'grc'))));
  const used = (await corpusOf(data, work, ['latin'])).lexicon('la').forms.wordsFrom(0);
  writeFileSync('media/meaning/la.lemmas.bin', packArrays(lemmaFile(forLatinTexts(readLexica(data, 'la'), used))));
}

const [data, work] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
void build(data, work).then(() => process.exit());
