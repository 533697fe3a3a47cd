import { registerCommand, withProgress } from '../commands';
import { Panel } from '../panel/panel';
import { pick } from '../plain';
import type { Services } from '../services';
import { trendsActions } from './actions';

/** A topic to open the panel at. */
export type TrendsInput = { language: string; model: string; topic: number } | undefined;

async function pickTheme(services: Services): Promise<TrendsInput> {
  const selection = await services.texts.selection();
  const { themes, language, model, stale } = await withProgress('Themes', (options) =>
    services.call('selectionThemes', { selection }, options),
  );
  const items = themes.map(({ id, name, terms, share, here }) => ({
    label: `${Math.max(1, Math.round(100 * share))}%  ${name ?? terms.join(', ')}`,
    description: name === null ? undefined : terms.join(', '),
    detail: `Here: ${here.join(', ')}`,
    topic: id,
  }));
  const choice = await pick(items, {
    title: `Themes of the selection${stale ? ' (learnt before the texts last changed)' : ''}`,
    placeHolder: 'Choose one to follow it through time',
    matchOnDetail: true,
  });
  return choice && { language, model, topic: choice.topic };
}

export function register(services: Services): void {
  const panel = new Panel<TrendsInput>(services, {
    name: 'trends',
    title: 'Trends',
    methods: ['trends', 'topics', 'topicPassages', 'wordTrends', 'nameTopic'],
    actions: trendsActions(services),
    settings: ['lectio.topics'],
    usesStopWords: true,
  });
  registerCommand(services, 'lectio.showTrends', () => panel.show(undefined));
  registerCommand(services, 'lectio.showThemes', async () => {
    const theme = await pickTheme(services);
    if (theme) panel.show(theme);
  });
}
