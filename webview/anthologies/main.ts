import { html } from 'lit';
import type { AnthologyView } from '../../src/features/anthologies/api';
import { Page } from '../components/page';
import { counted } from '../shared/format';
import { ask, onChange, onShow } from '../shared/host';
import { Division } from './division';
import { figuresOf } from './figures';
import { partsTable } from './parts-table';
import { placeViewer } from './place';
import { toolbar } from './toolbar';
import './anthologies.css';

const METHOD: Record<AnthologyView['unit'], string[]> = {
  page: [
    'After Thompson and Mimno, “Constructing and Analyzing Short Science Fiction at Scale” (2020). Each page is weighed by the space above and before it, its running head, the contents page, and the change of names and vocabulary; the likeliest set of beginnings is then found for the volume as a whole (a conditional random field). The shipped weights were fitted on twelve HathiTrust volumes whose stories were labelled by a model.',
    'Confidence is the fitted probability that a story begins on that very page. Pages are numbered as in the scan. Word counts do not keep the order of words, so the order of a suggested title is a guess: check it.',
  ],
  line: [
    'Each heading, rule or wide space is weighed by its prominence, by whether the contents list it, and by how far the names after it are new. These weights are set by hand, so confidence ranks the boundaries and is not a measured probability.',
    'A boundary is saved by its first words, in .lectio/stories.json. The text itself is never changed.',
  ],
};

const page: Page<Division> = new Page({
  title: (division) => division?.view.title ?? 'Split Anthology',
  summary: ({ view: { authors, year, unit, places, file } }) =>
    [authors.join('; '), year, unit === 'page' && counted(places.length, unit), file].filter(Boolean).join(' · '),
  content: (division) => [
    toolbar(division, () => page.load()),
    figuresOf(division),
    html`<div class="desk">${partsTable(division)}${placeViewer(division)}</div>`,
  ],
  method: ({ view }) => METHOD[view.unit],
  whenStale: 'never',
});

onShow<{ file: string }>(({ file }) => page.load(async (task) => new Division(await ask('anthology', { file }, task))));

onChange(() => {
  const division = page.report;
  // If the file has gone, the next correction will say so.
  division?.isOutdated().then(
    (isOutdated) => isOutdated && division === page.report && page.load(),
    () => {},
  );
});
