import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surveyFolders } from '../../../src/corpus/survey';
import { NotebookTexts } from '../../../src/features/notebook/texts';
import { passageAt } from '../../../src/features/notebook/quoting';
import { Container } from '../../../src/store/container';
import { Corpus } from '../../../src/store/corpus';
import { CorpusMemory } from '../../../src/store/corpus-memory';
import { ShardWriter } from '../../../src/store/shard-writer';
import { folderOf } from '../../support/corpus';
import { notebookOn } from '../../support/notebook';

// Texts are lists of line objects, so the test knows by identity, not by wording, where the saved line has gone.
const SYLLABLES = ['ba', 'ce', 'di', 'fo', 'gu', 'la', 'me', 'ni', 'po', 'ru', 'sa', 'te'];
const wordNumbered = (n) =>
  [n % 12, Math.floor(n / 12) % 12, Math.floor(n / 144) % 12].map((i) => SYLLABLES[i]).join('');
const word = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom('et', 'in', 'non') },
  { weight: 4, arbitrary: fc.noBias(fc.nat(1727)).map(wordNumbered) },
);
const line = fc.noShrink(fc.array(word, { minLength: 5, maxLength: 8 }));
const lines = (minLength, maxLength) => fc.array(line, { minLength, maxLength });
const place = fc.noBias(fc.nat(999));
const written = (text) => text.map((each) => `${each.join(' ')}\n`).join('');

const survey = await surveyFolders([folderOf()]);
const writer = new ShardWriter();

/** A corpus of one text, made in memory, since the properties need hundreds. */
function textsOf(file, text) {
  const reading = { documents: [{ key: '', text, view: 'file', metadata: { language: 'la' } }], problems: [] };
  const shard = writer.write([{ file: { file, size: 0, instructions: {}, digest: null }, reading }]);
  return new NotebookTexts(new Corpus([Container.inMemory(shard)], survey, new CorpusMemory()));
}

/** Saves line `at` of `text`, and looks for it in the edited text, which may have another name. */
function savedThenEdited(text, at, edited, name = 'poem.txt') {
  const before = textsOf('poem.txt', written(text));
  const start = text.slice(0, at).flat().length;
  const passage = passageAt({ document: before.corpus.documents[0], tokens: { start, end: start + text[at].length } });
  return textsOf(name, edited).place(before.anchor(passage));
}

describe('a saved passage', () => {
  test('is followed through rewrapping, insertions anywhere around it, and a new name', () =>
    fc.assert(
      fc.property(
        lines(40, 50),
        place,
        lines(0, 5),
        place,
        fc.integer({ min: 2, max: 15 }),
        fc.boolean(),
        (text, n, added, m, width, renames) => {
          const at = n % text.length;
          const edited = text.toSpliced(m % text.length, 0, ...added);
          const wrapped = edited.flat().map((each, i) => each + ((i + 1) % width ? ' ' : '\r\n'));
          const name = renames ? 'renamed.txt' : 'poem.txt';
          const { passage } = savedThenEdited(text, at, wrapped.join(''), name);
          const wordsBefore = edited.slice(0, edited.indexOf(text[at])).flat().length;
          expect(passage).toMatchObject({ file: name, start: wrapped.slice(0, wordsBefore).join('').length });
          expect(passage.text.split(/\s+/)).toEqual(text[at]);
        },
      ),
    ));

  test('is followed, and said to have changed, when a word of it is emended, added or cut', () =>
    fc.assert(
      fc.property(
        lines(10, 20),
        place,
        place,
        fc.constantFrom([1, 'emendatum'], [0, 'additum'], [1]),
        (text, n, m, edit) => {
          const at = n % text.length;
          const emended = text[at].toSpliced(1 + (m % (text[at].length - 1)), ...edit);
          // Where two lines meet in the same word, nothing shows which of them has lost it.
          fc.pre(text[at].at(-1) !== text[at + 1]?.[0]);
          const { passage, remark } = savedThenEdited(text, at, written(text.with(at, emended)));
          expect(passage?.range).toMatchObject({ start: { line: at }, end: { line: at } });
          expect(remark).toContain(text[at].join(' '));
        },
      ),
    ));

  /** A poem in which the saved line, or one like it, recurs. No two of them are neighbours. */
  const withRefrain = fc
    .tuple(lines(12, 24), line, fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 5 }), fc.boolean())
    .map(([text, refrain, places, varies]) => {
      const copies = places.map((_, i) => (varies && i ? refrain.with(i, 'aliud') : [...refrain]));
      return {
        text: text.flatMap((each, at) => (places.includes(at) ? [copies[places.indexOf(at)], each] : [each])),
        saved: copies[0],
      };
    });

  test('stays on its own copy of a refrain when lines are added', () =>
    fc.assert(
      fc.property(withRefrain, lines(1, 9), ({ text, saved }, added) => {
        const edited = [...added, ...text];
        const { passage } = savedThenEdited(text, text.indexOf(saved), written(edited));
        expect(passage?.range.start.line).toBe(edited.indexOf(saved));
      }),
    ));

  test('is never put on another copy of a refrain, whatever is cut', () =>
    fc.assert(
      fc.property(
        withRefrain,
        fc.integer({ min: -4, max: 2 }),
        fc.integer({ min: 1, max: 6 }),
        ({ text, saved }, from, count) => {
          const edited = text.toSpliced(Math.max(0, text.indexOf(saved) + from), count);
          const { passage, remark } = savedThenEdited(text, text.indexOf(saved), written(edited));
          if (passage) expect(passage.range.start.line).toBe(edited.indexOf(saved));
          else expect(remark).toMatch(/no longer|cannot be sure/);
        },
      ),
    ));

  const poem = fc.sample(lines(60, 60), 1)[0];

  test('within a speech that is repeated whole, is told by what lies further off', () => {
    const speech = poem.slice(0, 10);
    const text = [...poem.slice(10, 20), ...speech, ...poem.slice(20, 30), ...speech, ...poem.slice(30, 40)];
    expect(savedThenEdited(text, 35, written(text.slice(3))).passage.range.start.line).toBe(32);
    expect(savedThenEdited(text, 35, written(text.toSpliced(30, 10))).passage).toBeNull();
  });

  test('is flagged when its surroundings have been pasted a second time', () => {
    expect(savedThenEdited(poem, 20, written([...poem.slice(10, 30), ...poem])).remark).toContain('cannot be sure');
  });

  test('is followed when the line is transposed', () => {
    const transposed = poem.toSpliced(20, 1).toSpliced(50, 0, poem[20]);
    expect(savedThenEdited(poem, 20, written(transposed)).passage.range.start.line).toBe(50);
  });

  test('does not pass to a work that quotes it when its own is deleted', () => {
    const { passage, remark, text } = savedThenEdited(poem, 20, written(poem.slice(15, 25)), 'renamed.txt');
    expect([passage, remark, text]).toEqual([null, 'poem.txt is no longer among the texts.', poem[20].join(' ')]);
  });

  test('is told from an identical passage by its citation, in a text that has them', async () => {
    const tagged = (numbers) => numbers.map((n) => `<song ${n}>\tducite ab urbe domum mea carmina\n`).join('');
    const numbers = Array.from({ length: 200 }, (_, i) => i + 1);
    const songs = notebookOn({ 'song.tess': tagged(numbers), 'other.txt': 'et in arcadia ego\n' });
    await songs.link(['song.tess', 99], ['other.txt', 0]);
    const [kept] = await songs.after({ 'song.tess': tagged(numbers.slice(7)) });
    expect(kept.target.passage).toMatchObject({ locus: '100', line: 93 });
    const [cut] = await songs.after({ 'song.tess': tagged(numbers.toSpliced(99, 1)) });
    expect(cut.target.passage).toBeNull();
  });
});
