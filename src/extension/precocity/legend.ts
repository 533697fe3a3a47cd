import * as vscode from 'vscode';
import { COMPARED_BY } from '../../features/precocity/api';
import { md } from '../markdown';
import { counted } from '../wording';
import type { HeatedText } from './heated-text';
import { BARRED_LEVELS, barOf } from './shading';
import { levelName } from './wording';

export type LegendState =
  | { kind: 'off' }
  | { kind: 'working'; step?: string }
  | { kind: 'none'; reason: string }
  | { kind: 'shown'; text: HeatedText; isStale: boolean };

const SHARES = ['30%', '15%', '5%'];
const COMMANDS = {
  'Next passage ahead': 'lectio.nextPrecociousPassage',
  Report: 'lectio.showPrecocity',
  Method: 'lectio.choosePrecocityMethod',
  'Hide heat': 'lectio.togglePrecocityHeat',
};

function tooltipOf(paragraphs: string[]): vscode.MarkdownString {
  const links = Object.entries(COMMANDS).map(([label, command]) => `[${label}](command:${command})`);
  const tooltip = new vscode.MarkdownString([...paragraphs, links.join(' · ')].join('\n\n'));
  return Object.assign(tooltip, { supportHtml: true, isTrusted: { enabledCommands: Object.values(COMMANDS) } });
}

function keyOf({ heat }: HeatedText): string[] {
  const { Light, HighContrastLight } = vscode.ColorThemeKind;
  const theme = [Light, HighContrastLight].includes(vscode.window.activeColorTheme.kind) ? 'light' : 'dark';
  const rows = BARRED_LEVELS.map(
    (level) =>
      `<span style="background-color:${barOf(level, theme)};">${'&nbsp;'.repeat(2)}</span> ${levelName(level)}: the ${level > 0 ? 'top' : 'bottom'} ${SHARES[Math.abs(level) - 1]}`,
  );
  return [
    `Each passage is compared by its ${COMPARED_BY[heat.representation]} with up to ${counted(heat.window!, 'year')} before it and after it, and ranked among its contemporaries. A bar in the margin shows:`,
    rows.join('<br>'),
    'In the few passages that stand out most, the sentences responsible are marked: in orange if ahead, with a dotted line if behind. Grey passages have been edited.',
  ];
}

/** In the status bar: what the colours mean, or why there are none. */
export class Legend implements vscode.Disposable {
  private readonly items = ['state', 'behind', 'ahead'].map((part, place) => {
    const item = vscode.window.createStatusBarItem(
      `lectio.heat.${part}`,
      vscode.StatusBarAlignment.Right,
      1000 - place / 1000,
    );
    return Object.assign(item, {
      name: 'Lectio: Precocity Heat',
      command: part === 'ahead' ? COMMANDS['Next passage ahead'] : COMMANDS.Method,
    });
  });

  constructor() {
    const [, behind, ahead] = this.items;
    Object.assign(behind, { text: '$(circle-large-filled) behind', color: new vscode.ThemeColor('lectio.heatBehind') });
    Object.assign(ahead, { text: '$(circle-large-filled) ahead', color: new vscode.ThemeColor('lectio.heatAhead') });
  }

  show(state: LegendState): void {
    const [main] = this.items;
    if (state.kind === 'working') {
      main.text = '$(sync~spin) Precocity';
      main.tooltip = tooltipOf([md`${state.step ?? 'Working…'}`.source]);
    } else if (state.kind === 'none') {
      main.text = '$(flame) No precocity here';
      main.tooltip = tooltipOf([md`${state.reason}`.source]);
    } else if (state.kind === 'shown') {
      main.text = state.isStale
        ? '$(flame) Precocity: save to update'
        : `$(flame) Precocity by ${COMPARED_BY[state.text.heat.representation]}`;
      for (const item of this.items) item.tooltip = tooltipOf(keyOf(state.text));
    }
    for (const item of this.items)
      item[state.kind === 'shown' || (item === main && state.kind !== 'off') ? 'show' : 'hide']();
  }

  dispose(): void {
    for (const item of this.items) item.dispose();
  }
}
