import { join, resolve } from 'node:path';
import { loadSource } from '../published/source.mjs';
import { englishCorpus, nameOf, readTsv } from './corpora.mjs';

/** By the names in labels.tsv: the corpus, and which of its files are the source and the target. */
export const PAIRS = {
  bible: ['english', /^bible/, /^novels/],
  poets: ['english', /^poets/, /^novels/],
  novels: ['english', /^novels\/control/, /^novels\/early/],
  abstracts: ['vis', /./, /./],
  addresses: ['sample', /./, /./],
  vergil: ['latin', /^vergil\./, /^(?!vergil\.)/],
};

/** Returns a function that gives the scored matches of one of the pairs. */
export async function searcher(data, scratch) {
  const modules = [
    'base/job',
    'context/call',
    'context/workspace',
    'features/quotations/search',
    'features/quotations/credit',
  ];
  const lectio = await loadSource(scratch, modules);
  const folders = {
    english: () => englishCorpus(data, join(scratch, 'english')),
    latin: () => join(data, 'latin'),
    vis: () => join(data, 'vis'),
    sample: () => resolve('dist/sample'),
  };
  return async (pair) => {
    const [name, ...sides] = PAIRS[pair];
    const options = {
      roots: [folders[name]()],
      settings: {},
      distFolder: resolve('dist'),
      indexFolder: join(scratch, `${name}.index`),
    };
    const call = new lectio.Call(new lectio.Workspace(options), new lectio.Job());
    const all = (await call.corpus()).documents.filter(
      ({ info }) => info.language === (name === 'latin' ? 'la' : 'en'),
    );
    const [source, target] = sides.map((side) => all.filter(({ info }) => side.test(info.file)));
    const others = all.filter(({ info }) => !sides.some((side) => side.test(info.file)));
    return lectio.search(call, { source, target, others }, lectio.pieceMaker());
  };
}

/** For each label of a pair, the match that holds its two places, if there still is one. */
export function labelled(pair, { target, source, matches }) {
  const positionIn = (text, file, offset) => {
    const piece = text.pieces.findIndex(({ document }) => nameOf(document.info.id) === nameOf(file));
    return text.spanOf(piece).start + text.pieces[piece].document.tokensOfSpan({ start: +offset, end: +offset }).start;
  };
  const isNear = ({ start, end }, at) => start - 2 <= at && at < end;
  return readTsv('test/bench/quotations/labels.tsv').flatMap((row) => {
    if (row.source !== pair) return [];
    const inTarget = positionIn(target, row['target file'], row['target offset']);
    const inSource = positionIn(source, row['source file'], row['source offset']);
    const index = matches.findIndex((match) => isNear(match.target, inTarget) && isNear(match.source, inSource));
    return index < 0 ? [] : { index, label: Number(row['is quotation']) };
  });
}
