import * as vscode from 'vscode';

/**
 * For text from a corpus in a notification, prompt, quick pick, view's message or the status bar. These make a link of
 * `[text](command:…)` and a picture of `$(icon)`, which a title or a file name could hold.
 */
export const plain = (text: string): string => text.replace(/(?<=[\]$])\(/g, '\u200b(');

export interface Choice extends vscode.QuickPickItem {
  /** Such as `add`. It stands before the label, in which `$(add)` is only text. */
  icon?: string;
}

/** A quick pick's row for an item, with its texts shown as they stand. */
export const plainRow = <Item extends Choice>(item: Item) => ({
  ...item,
  label: (item.icon ? `$(${item.icon}) ` : '') + plain(item.label),
  description: item.description && plain(item.description),
  detail: item.detail && plain(item.detail),
  item,
});

type Choices<Item> = readonly Item[] | Thenable<readonly Item[]>;

/** `showQuickPick`, with every label, description and detail shown as it stands. */
export function pick<Item extends Choice>(
  items: Choices<Item>,
  options: vscode.QuickPickOptions & { canPickMany: true },
): Promise<Item[] | undefined>;
export function pick<Item extends Choice>(
  items: Choices<Item>,
  options?: vscode.QuickPickOptions,
): Promise<Item | undefined>;
export async function pick<Item extends Choice>(items: Choices<Item>, options?: vscode.QuickPickOptions) {
  const all = Promise.resolve(items).then((list) => list.map(plainRow));
  const chosen: { item: Item } | { item: Item }[] | undefined = await vscode.window.showQuickPick(all, options);
  return Array.isArray(chosen) ? chosen.map(({ item }) => item as Item) : chosen?.item;
}
