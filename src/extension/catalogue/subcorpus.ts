import * as vscode from 'vscode';
import { firstMatches } from '../../base/matching';
import { messageOf } from '../../base/user-error';
import { writeCondition } from '../../corpus/conditions';
import type { Result } from '../../engine/protocol';
import { setContext } from '../commands';
import { pickAsTyped, pickSomeOf } from '../long-pick';
import { plain, type Choice } from '../plain';
import type { Services } from '../services';
import { counted, yearLabel } from '../wording';

type Column = Result<'columns'>[number];
type Action = Choice & { run?: () => Promise<void> };

const settings = () => vscode.workspace.getConfiguration('lectio', vscode.workspace.workspaceFolders?.[0]);

export const activeFilter = (): string[] => [settings().get<string[]>('subcorpus') ?? []].flat().map(String);

/** Saves the filter with the folder, so that the command line uses it too. */
export async function setFilter(conditions: string[]): Promise<void> {
  const isSetForAllFolders = settings().inspect('subcorpus')?.globalValue !== undefined;
  const value = conditions.length || isSetForAllFolders ? [...new Set(conditions)] : undefined;
  await settings().update('subcorpus', value, vscode.ConfigurationTarget.Workspace);
}

export const addCondition = (condition: string): Promise<void> => setFilter([...activeFilter(), condition]);

/** A filter changes every result, so it is in sight for as long as it is in force. */
export function showActiveFilter({ context }: Services): void {
  const item = vscode.window.createStatusBarItem('subcorpus', vscode.StatusBarAlignment.Left);
  item.name = 'Lectio Subcorpus';
  item.command = 'lectio.chooseSubcorpus';
  item.backgroundColor = new vscode.ThemeColor('statusBarItem.warningBackground');
  const refresh = () => {
    const filter = activeFilter().join(', ');
    item.text = `$(filter-filled) Only ${plain(filter.replace(/(?<=^.{50}).+/su, '…'))}`;
    item.tooltip = `Lectio’s searches and reports use only the works with ${filter}. Click to change or clear this.`;
    setContext('hasFilter', filter !== '');
    if (filter) item.show();
    else item.hide();
  };
  refresh();
  context.subscriptions.push(
    item,
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('lectio.subcorpus') && refresh()),
  );
}

const rangeOf = ({ range, holdsYears }: Column) =>
  range && [range.from, range.to].map((end) => (holdsYears ? yearLabel(end) : end)).join(' to ');

/** How many works a further condition would leave, or as a string why it cannot be used. */
async function validate({ call }: Services, condition: string): Promise<string | vscode.InputBoxValidationMessage> {
  try {
    const { chosen, all } = await call('countWorks', { conditions: [...activeFilter(), condition] });
    const message = `${chosen.toLocaleString('en')} of ${counted(all, 'work')}`;
    return chosen ? { message, severity: vscode.InputBoxValidationSeverity.Info } : 'No work would be left.';
  } catch (error) {
    return plain(messageOf(error));
  }
}

function typeCondition(services: Services, options: vscode.InputBoxOptions, conditionOf: (typed: string) => string) {
  const validateInput = (typed: string) => validate(services, conditionOf(typed));
  return vscode.window.showInputBox({ ...options, validateInput }).then((typed) => typed && conditionOf(typed));
}

/** A condition that was typed into the list. One that cannot be used goes to a box that says why. */
async function conditionFrom(services: Services, value: string): Promise<string | undefined> {
  const fault = value && (await validate(services, value));
  if (typeof fault !== 'string') return value;
  const prompt = fault || 'Such as 1850 to 1899, genre!=drama or title~letters';
  return typeCondition(services, { prompt, value }, (typed) => typed.trim());
}

async function conditionOn(services: Services, column: Column): Promise<string | undefined> {
  const { name, range, holdsYears } = column;
  const title = `Choose works by ${name}`;
  if (range) {
    const prompt = `A span such as ${holdsYears ? '1800 to 1899 or 100 BCE to 14' : '10 to 50'}, one value, or a limit such as <${range.to}`;
    const conditionOf = (typed: string) => `${name}${/^\s*[<>=!]/.test(typed) ? '' : '='}${typed.trim()}`;
    return typeCondition(services, { title, prompt, value: rangeOf(column) }, conditionOf);
  }
  const find = async (typed: string) => {
    const { items, count } = await services.call('columnValues', { column: name, typed });
    return {
      items: items.map(({ value, works }) => ({ id: value, label: value, description: counted(works, 'work') })),
      count,
    };
  };
  const chosen = await pickSomeOf(find, { title, placeHolder: 'Tick those to keep' });
  return chosen?.length
    ? writeCondition(
        name,
        '=',
        chosen.map(({ label }) => label),
      )
    : undefined;
}

export async function chooseSubcorpus(services: Services): Promise<void> {
  const filter = activeFilter();
  const add = async (asked: Thenable<string | undefined>) => {
    const condition = await asked;
    if (condition) await addCondition(condition);
  };
  const heading = (label: string) => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const actions: Action[] = [
    ...(filter.length
      ? [heading('In force'), { icon: 'clear-all', label: 'Use all works again', run: () => setFilter([]) }]
      : []),
    ...filter.map((condition) => ({
      icon: 'close',
      label: `Remove ${condition}`,
      run: () => setFilter(filter.filter((other) => other !== condition)),
    })),
    heading('Choose by'),
    ...(await services.call('columns', {}))
      .filter(({ name }) => name !== 'id')
      .map((column) => ({
        label: column.name,
        description:
          rangeOf(column) ?? column.examples.join('; ') + (column.values > column.examples.length ? ' …' : ''),
        run: () => add(conditionOn(services, column)),
      })),
  ];
  const typing = (typed: string): Action => ({
    icon: 'edit',
    label: typed ? `Only ${typed}` : 'Type a condition…',
    run: () => add(conditionFrom(services, typed)),
  });
  const find = (typed: string) => {
    const matching = firstMatches([...actions, typing('')], typed, ({ label }) => label).items;
    const rows = matching.length ? matching : [typing(typed.trim())];
    return { items: rows.map((row) => ({ ...row, id: row.label })), count: rows.length };
  };
  const placeHolder = 'Choose a column, or type years such as 1850 to 1899';
  await (await pickAsTyped(find, { title: 'Choose Subcorpus', placeHolder }))?.run?.();
}
