import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { beforeAll, expect, test } from 'vitest';
import { dictionary } from '../../../src/models/latin-lexicon';
import { publishedScores } from '../../../src/features/intertexts/published/rank';
import { poolNeighbours } from '../../../src/features/intertexts/published/pooling';
import { termsIn } from '../../../src/features/intertexts/published/terms';
import { wholeOf } from '../../../src/features/intertexts/retrieve/retriever';
import { seededRandom } from '../../../src/numeric/random';
import { callOn } from '../../support/call';
import { folderOf } from '../../support/corpus';
import { LEXICON } from '../../support/lexicon-server';

// Made-up words, in a language that has no stemmer. The expected values are worked out here from the paper's
// description, on strings, with the exact SVD of ml-matrix.
const random = seededRandom(7);
const wordOf = (number) =>
  `w${[...String(number)].map((digit) => 'abcdefghij'[digit]).join('')}${'x'.repeat(number % 7)}`;
const poem = (lines) =>
  Array.from({ length: lines }, () => Array.from({ length: 7 }, () => wordOf(Math.floor(420 * random() ** 1.5))));
const [target, source] = [poem(60), poem(130)];
const tess = (lines) => lines.map((words, i) => `<p ${i < 70 ? 1 : 2}.${i + 1}>\t${words.join(' ')}\n`).join('');

const everyWord = [...target, ...source].flat();
const countIn = (words, word) => words.filter((each) => each === word).length;
const kept = [...new Set(everyWord)]
  .sort()
  .sort((a, b) => countIn(everyWord, b) - countIn(everyWord, a))
  .slice(250);

function windowOf(lines, line, letters) {
  const [before, window, after] = [lines.slice(0, line).flat(), [...lines[line]], lines.slice(line + 1).flat()];
  while (window.join('').length < letters) window.push(...before.splice(-1), ...after.splice(0, 1));
  return window;
}

function expected(lines, dimensions) {
  const terms = kept.filter((word) => lines.flat().includes(word));
  const vectorOf = (words) => terms.map((term) => countIn(words, term));
  let windows = new Matrix(lines.map((_, line) => vectorOf(windowOf(lines, line, 1000))));
  let query = new Matrix([vectorOf(windowOf(target, 30, 500))]);
  if (dimensions) {
    const { rightSingularVectors, rank } = new SingularValueDecomposition(windows, { autoTranspose: true });
    const basis = rightSingularVectors.subMatrix(0, terms.length - 1, 0, Math.min(dimensions, rank) - 1);
    [windows, query] = [windows.mmul(basis), query.mmul(basis)];
  }
  return lines.map((_, row) => windows.getRowVector(row).dot(query) / windows.getRowVector(row).norm() / query.norm());
}

let call;
let selection;
let whole;
beforeAll(async () => {
  const metadata = 'file,language\ntarget.tess,fi\nsource.tess,fi\n';
  call = callOn(folderOf({ 'target.tess': tess(target), 'source.tess': tess(source), 'metadata.csv': metadata }));
  const corpus = await call.corpus();
  const document = corpus.document('target.tess');
  selection = { document, tokens: document.tokensOfPassages(30, 31) };
  whole = wholeOf(corpus.document('source.tess'));
});

function expectClose(scores, wanted) {
  expect(scores).toHaveLength(wanted.length);
  expect(Math.max(...wanted.map((cosine, row) => Math.abs(cosine - scores[row])))).toBeLessThan(1e-3);
}

test.each([2, 10, 15, 20, 500])('lsi agrees with an exact SVD at %i dimensions', async (dimensions) => {
  expectClose((await publishedScores(call, selection, [whole], 'lsi', dimensions))[0], expected(source, dimensions));
});

test('bow is the cosine of raw counts', async () => {
  expectClose((await publishedScores(call, selection, [whole], 'bow'))[0], expected(source));
});

test('the windows of a book stay within it, and so does the model', async () => {
  const book = { ...whole, passages: { start: 70, end: 130 } };
  expectClose((await publishedScores(call, selection, [book], 'lsi', 10))[0], expected(source.slice(70), 10));
});

test('several sources each get their own scores', async () => {
  const books = [0, 70].map((start) => ({ ...whole, passages: { start, end: start ? 130 : 70 } }));
  const [first, second] = await publishedScores(call, selection, books, 'bow');
  const scale = (scores, wanted) => wanted.map((cosine) => (cosine * scores[0]) / wanted[0]);
  // The query's length counts the terms of both books, so it differs by one factor from that of a single book.
  expectClose(first, scale(first, expected(source.slice(0, 70))));
  expectClose(second, scale(second, expected(source.slice(70))));
});

test('pooling adds up only rows that are nearly the same, and keeps their weight', () => {
  const rows = [
    [0, 1, 2, 3],
    [0, 1, 2, 3],
    [1, 2, 3, 4],
    [0, 1, 2, 3],
    [2, 3, 4, 5],
  ];
  const { bounds, columns, values } = poolNeighbours({
    columnCount: 6,
    bounds: Uint32Array.of(0, 4, 8, 12, 16, 20),
    columns: Uint32Array.from(rows.flat()),
    values: new Float32Array(20).fill(1),
  });
  expect([...bounds]).toEqual([0, 5, 9]);
  expect([...columns.subarray(0, 9)]).toEqual([0, 1, 2, 3, 4, 2, 3, 4, 5]);
  expect([...values.subarray(0, 9)]).toEqual([1.5, 2, 2, 2, 0.5, 1, 1, 1, 1]);
});

test('far more than one work is refused', async () => {
  await expect(publishedScores(call, selection, Array(1200).fill(whole), 'lsi')).rejects.toThrow(
    /one work or book.*1,092,000/,
  );
});

test('a corpus of under 250 words is told why nothing is left; a lexicon gives every lemma', async () => {
  const folder = folderOf({ 'a.txt': 'Et regis filia in silvis cum canibus erat.' });
  const small = callOn(folder, { 'lectio.latinLexicon': LEXICON });
  const corpus = await small.corpus();
  const [document] = corpus.documents;
  const words = { document, tokens: { start: 0, end: 3 } };
  await expect(publishedScores(small, words, [wholeOf(document)], 'bow')).rejects.toThrow(/250 commonest/);

  const termsOf = termsIn(corpus.lexicon('la'), await dictionary(small, 'la'));
  expect([1, 6].map((token) => termsOf(document.forms()[token]))).toEqual([['rex', 'rego'], ['canis']]);
});
