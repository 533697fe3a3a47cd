import { describe, expect, test } from 'vitest';
import { SHIPPED_WEIGHTS } from '../../../src/features/anthologies/model/weights';
import { proposeByPages } from '../../../src/features/anthologies/pages/propose';
import { proposeByText } from '../../../src/features/anthologies/text/propose';
import { parseExtractedFeatures } from '../../../src/corpus/readers/extracted-features';
import { collectionOf, lineOf, proseOf, scanOf, STORIES } from '../../support/anthology';

const titles = STORIES.map(({ title }) => title);
const chapters = STORIES.map((story) => ({ ...story, names: ['Marta', 'Osric'] }));
const storiesOf = ({ parts }) => parts.filter(({ setAside }) => !setAside);

describe('word counts', () => {
  const propose = (json) => proposeByPages(parseExtractedFeatures(Buffer.from(json)), SHIPPED_WEIGHTS);

  test.each([
    ['running heads', {}, titles],
    ['half-titles and no heads', { heads: false, halfTitles: true }, titles],
    ['neither', { heads: false }, ['', '', '', '']],
  ])('a volume with %s', (_, options, expected) => {
    const { json, starts, ends } = scanOf(STORIES, options);
    expect(storiesOf(propose(json))).toMatchObject(
      starts.map((start, i) => ({ start, end: ends[i], title: expected[i] })),
    );
  });

  test('a novel with its chapters’ titles for heads stays whole, and its chapters are offered', () => {
    const { json, starts, ends } = scanOf(chapters, { halfTitles: true, title: 'Marta' });
    const proposal = propose(json);
    expect(storiesOf(proposal)).toMatchObject([{ start: starts[0], end: ends[3], title: 'Marta' }]);
    expect(storiesOf({ parts: proposal.chapters }).map(({ start }) => start)).toEqual(starts);
  });

  test('an introduction and notes are set aside', () => {
    const matter = (title, theme) => ({ title, theme, names: ['Gull'], pages: 6 });
    const { json, starts, ends } = scanOf([matter('Introduction', 8), ...STORIES, matter('Notes', 9)]);
    expect(storiesOf(propose(json)).map(({ start, end }) => [start, end])).toEqual(
      [1, 2, 3, 4].map((i) => [starts[i], ends[i]]),
    );
  });

  test('a single leaf is one story', () => {
    const json = JSON.stringify({ features: { pages: [{ seq: 4, body: { tokenPosCount: { sea: { NN: 3 } } } }] } });
    const [story, ...others] = storiesOf(propose(json));
    expect([story.start, story.end, others]).toEqual([4, 4, []]);
    expect(story.confidence).toBeGreaterThan(0);
  });
});

describe('full text', () => {
  const propose = (text) => proposeByText({ key: '', text, view: 'file', metadata: {} });

  test.each([
    ['capitals', ({ title }) => title.toUpperCase()],
    ['Markdown', ({ title }) => `## ${title}`],
    ['numerals', ({ title }, i) => `${['I', 'II', 'III', 'IV'][i]}. ${title}.`],
  ])('headings in %s', (_, heading) => {
    const text = collectionOf(STORIES, heading);
    const expected = STORIES.map((story, i) => ({ title: story.title, start: lineOf(text, heading(story, i)) }));
    expect(storiesOf(propose(text))).toMatchObject(expected);
    expect(storiesOf(propose(text.replaceAll('\n', '\r\n')))).toMatchObject(expected);
  });

  test('the contents tell a story’s heading from a notice within it', () => {
    const contents = `TALES\n\nContents\n\n${titles.map((title, i) => `${title} .... ${9 * i + 1}`).join('\n')}\n\n\n`;
    const text = `${contents}${collectionOf()}\n\nKEEP OUT\n\n${proseOf({ ...STORIES[3], pages: 2 })}\n\nTHE END\n`;
    const stories = storiesOf(propose(text));
    expect(stories.map(({ start }) => start)).toEqual(titles.map((title) => lineOf(text, title.toUpperCase())));
    expect(stories[3].end).toBe(lineOf(text, 'THE END') - 2);
  });

  test('where the format marks headings, lesser ones and look-alikes divide nothing', () => {
    const inner = (story) =>
      `${proseOf(story)}\n\n### II\n\n${proseOf({ ...story, names: [`${story.names[0]}son`] })}\n\nCHORUS`;
    const text = STORIES.map(
      (story) => `## ${story.title}\n\n${inner(story)}\n\n${proseOf({ ...story, pages: 1 })}`,
    ).join('\n\n');
    expect(storiesOf(propose(text)).map(({ title }) => title)).toEqual(titles);
  });

  test('a preface does not swallow the novel after it', () => {
    const text = `PREFACE\n\n${proseOf(chapters[0])}\n\n${collectionOf(chapters, (_, i) => `CHAPTER ${i + 1}`)}`;
    expect(storiesOf(propose(text))).toMatchObject([{ start: lineOf(text, 'CHAPTER 1') }]);
  });

  test('with only rules between them, stories are told from scenes by their names', () => {
    const joined = (stories) => stories.map(proseOf).join('\n\n* * *\n\n');
    expect(storiesOf(propose(joined(STORIES)))).toHaveLength(4);
    expect(storiesOf(propose(joined(chapters)))).toHaveLength(1);
  });

  test.each([
    ['numbered', (_, i) => `CHAPTER ${i + 1}`],
    ['titled', ({ title }) => title.toUpperCase()],
  ])('a novel with %s chapters is one work', (_, heading) => {
    const text = collectionOf(chapters, heading);
    expect(storiesOf(propose(text))).toMatchObject([{ start: 1, end: text.trimEnd().split('\n').length }]);
  });
});

describe('one work stays whole, though its parts have different people in them', () => {
  const count = (text) => storiesOf(proposeByText({ key: '', text, view: 'file', metadata: {} })).length;
  const lines = [
    'You are too quick of tongue',
    'Over this stile and away',
    'Nay let him stand there',
    'Here comes my master',
  ];

  test.each([
    ['acts', (_, i) => `ACT ${i + 1}`],
    ['lectures', (_, i) => `LECTURE ${i + 1}`],
    ['a signature', () => 'YOUR FAITHFUL FRIEND'],
    ['lines of verse', (_, i) => lines[i]],
  ])('parted by %s', (_, heading) => expect(count(collectionOf(STORIES, heading).replace(/\n{3,}/g, '\n\n'))).toBe(1));

  test('but titled stories may be called chapters', () =>
    expect(count(collectionOf(STORIES, ({ title }, i) => `CHAPTER ${i + 1}\n\n${title.toUpperCase()}`))).toBe(4));
});
