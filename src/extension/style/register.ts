import { firstMatches } from '../../base/matching';
import type { StyleQuery } from '../../features/style/api';
import { registerCommand } from '../commands';
import { pickOneOf } from '../long-pick';
import { Panel } from '../panel/panel';
import type { Services } from '../services';
import { activeEditor } from '../texts';
import { RollingStyle } from './rolling';

export type StyleInput = { view: 'overview' } | { view: 'soundsLike'; query: StyleQuery } | { view: 'rolling' };

const actions = {
  /** The index of the label that the reader picks. */
  async choose(labels: string[]): Promise<number | null> {
    const indices = [...labels.keys()];
    const find = (typed: string) => {
      const { items, count } = firstMatches(indices, typed, (index) => labels[index]);
      return { items: items.map((index) => ({ id: String(index), label: labels[index], index })), count };
    };
    return (await pickOneOf(find, { placeHolder: 'Type part of a name' }))?.index ?? null;
  },
};

export type StyleActions = typeof actions & RollingStyle['actions'];

export function register(services: Services): void {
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
    ],
    actions,
    settings: ['lectio.style'],
  });
  const soundsLike = new Panel<StyleInput>(services, {
    name: 'style',
    title: 'Sounds Like',
    methods: ['soundsLike'],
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
