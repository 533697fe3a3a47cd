import { firstMatches } from '../../base/matching';
import { dateLabel } from '../../corpus/dates';
import type { StyleQuery, TextsQuery } from '../../features/style/api';
import { registerCommand } from '../commands';
import { pickOneOf } from '../long-pick';
import { Panel } from '../panel/panel';
import { openPlace } from '../places';
import type { Services } from '../services';
import { activeEditor } from '../texts';
import { RollingStyle } from './rolling';

export type StyleInput = { view: 'overview' } | { view: 'soundsLike'; query: StyleQuery } | { view: 'rolling' };

/** The index of the label that the reader picks. */
async function choose(labels: string[], placeHolder: string): Promise<number | null> {
  const indices = [...labels.keys()];
  const find = (typed: string) => {
    const { items, count } = firstMatches(indices, typed, (index) => labels[index]);
    return { items: items.map((index) => ({ id: String(index), label: labels[index], index })), count };
  };
  return (await pickOneOf(find, { placeHolder }))?.index ?? null;
}

const actionsWith = ({ call }: Services) => ({
  choose: (labels: string[]) => choose(labels, 'Type part of a name'),

  /** Asks which, where there are several. */
  async openText(query: TextsQuery): Promise<void> {
    const texts = await call('styleTexts', query);
    const labels = texts.map((text) =>
      [text.title, text.authors.join('; '), dateLabel(text)].filter(Boolean).join(', '),
    );
    const index = texts.length > 1 ? await choose(labels, 'Choose a work to open') : 0;
    if (index !== null) await openPlace(texts[index]);
  },
});

export type StyleActions = ReturnType<typeof actionsWith> & RollingStyle['actions'];

export function register(services: Services): void {
  const actions = actionsWith(services);
  const overview = new Panel<StyleInput>(services, {
    name: 'style',
    title: 'Style',
    methods: [
      'styleOfAuthors',
      'styleSimilarities',
      'styleDecay',
      'styleNearestEstimate',
      'styleNearest',
      'styleTree',
      'styleMap',
      'stylePair',
      'styleSubjects',
    ],
    actions,
    settings: ['lectio.style'],
  });
  const soundsLike = new Panel<StyleInput>(services, {
    name: 'style',
    title: 'Sounds Like',
    methods: ['soundsLike'],
    actions,
    beside: true,
  });
  const rolling = new RollingStyle(services);

  registerCommand(services, 'lectio.style', () => overview.show({ view: 'overview' }));
  registerCommand(services, 'lectio.rollingStyle', () => rolling.show(activeEditor()));
  registerCommand(services, 'lectio.soundsLike', async () => {
    const editor = activeEditor();
    const { range, ...document } = await services.texts.selection(editor);
    const query = editor.selection.isEmpty ? { ...document, line: range.start.line } : { ...document, range };
    soundsLike.show({ view: 'soundsLike', query });
  });
}
