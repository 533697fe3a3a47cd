import { registerCommand } from '../commands';
import { Panel } from '../panel/panel';
import type { Services } from '../services';
import { activeEditor } from '../texts';
import { chooseMethod } from './choose-method';
import { Heat } from './heat';
import { heatHover } from './hover';
import { jump } from './jump';

/** Before the parallels, which could push it out of sight. It speaks only while heat is on. */
const HOVER_ORDER = 5;

export function register(services: Services): void {
  const heat = new Heat(services);
  const panel = new Panel(services, {
    name: 'precocity',
    title: 'Precocity',
    methods: [
      'precocityRanking',
      'precocityGroups',
      'precocityRegression',
      'precocityProfile',
      'compareRepresentations',
    ],
    settings: ['lectio.precocity', 'lectio.topics'],
    usesStopWords: true,
  });
  services.context.subscriptions.push(heat);
  services.hovers.add(HOVER_ORDER, heatHover(services, heat));
  registerCommand(services, 'lectio.showPrecocity', () => panel.show());
  registerCommand(
    services,
    'lectio.togglePrecocityHeat',
    async () => void (heat.isOn ? heat.turnOff() : await heat.turnOn(activeEditor())),
  );
  registerCommand(services, 'lectio.nextPrecociousPassage', () => jump(heat, 1));
  registerCommand(services, 'lectio.previousPrecociousPassage', () => jump(heat, -1));
  registerCommand(services, 'lectio.choosePrecocityMethod', async () => {
    if (await chooseMethod(services)) panel.refresh();
  });
}
