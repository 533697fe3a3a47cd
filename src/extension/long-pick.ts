import * as vscode from 'vscode';
import type { Matches } from '../base/matching';
import { pick, plain, plainRow } from './plain';

/** `id` is unique, and stable from one search to the next. */
type Row = vscode.QuickPickItem & { id: string };
type Find<Item> = (typed: string) => Matches<Item> | Promise<Matches<Item>>;
type Options = Pick<vscode.QuickPickOptions, 'title' | 'placeHolder'>;

const MATCHING = { matchOnDescription: true, matchOnDetail: true };

/** Picks from a list of any length. Of a long one it shows the first matches, and asks `find` again at each letter. */
export async function pickOneOf<Item extends Row>(find: Find<Item>, options: Options): Promise<Item | undefined> {
  const first = await find('');
  if (first.items.length === first.count) return pick(first.items, { ...options, ...MATCHING });
  return (await pickByTyping(find, first, options, false))?.[0];
}

export async function pickSomeOf<Item extends Row>(find: Find<Item>, options: Options): Promise<Item[] | undefined> {
  const first = await find('');
  if (first.items.length === first.count) return pick(first.items, { ...options, ...MATCHING, canPickMany: true });
  return pickByTyping(find, first, options, true);
}

/** For a list whose rows depend on what is typed, however few they are. */
export const pickAsTyped = async <Item extends Row>(find: Find<Item>, options: Options): Promise<Item | undefined> =>
  (await pickByTyping(find, await find(''), options, false))?.[0];

function pickByTyping<Item extends Row>(find: Find<Item>, first: Matches<Item>, options: Options, many: boolean) {
  const rowOf = (item: Item) => ({ ...plainRow(item), alwaysShow: true });
  const box = vscode.window.createQuickPick<ReturnType<typeof rowOf>>();
  Object.assign(box, { placeholder: options.placeHolder, canSelectMany: many, ...MATCHING });
  let shownFor = '';

  function show({ items, count }: Matches<Item>, ticked: Item[]): void {
    const ids = new Set(ticked.map(({ id }) => id));
    const rows = [...items.filter(({ id }) => !ids.has(id)), ...ticked].map(rowOf);
    const more = count > items.length && `${items.length} of ${count.toLocaleString('en')}: type to find the others`;
    box.title = [options.title && plain(options.title), more].filter(Boolean).join(' · ');
    box.items = rows;
    if (many) box.selectedItems = rows.filter(({ item }) => ids.has(item.id));
  }

  return new Promise<Item[] | undefined>((resolve, reject) => {
    const chosen = () => box.selectedItems.map(({ item }) => item);
    const search = async (typed: string) => {
      box.busy = true;
      const matches = await find(typed);
      if (typed !== box.value) return;
      show(matches, many ? chosen() : []);
      [shownFor, box.busy] = [typed, false];
    };
    box.onDidChangeValue((typed) => void search(typed).catch(reject));
    // Until the rows match what was typed, Enter would take one that the reader never saw.
    box.onDidAccept(() => shownFor === box.value && (many || chosen().length) && resolve(chosen()));
    box.onDidHide(() => resolve(undefined));
    show(first, many ? first.items.filter(({ picked }) => picked) : []);
    box.show();
  }).finally(() => box.dispose());
}
