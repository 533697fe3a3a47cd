import * as vscode from 'vscode';
import { firstMatches } from '../../base/matching';
import type { Side, SideChoice } from '../../features/compare/api';
import { pickOneOf, pickSomeOf } from '../long-pick';
import type { Choice } from '../plain';
import type { Services } from '../services';

export interface SideRow extends Choice {
  /** Without it, the row leads on to a choice of several works. */
  side?: Side;
}

interface Options extends Pick<vscode.QuickPickOptions, 'title' | 'placeHolder'> {
  /** Offered before the folders, authors and works. */
  wide?: SideRow[];
  /** Puts the work being read first. */
  startsAtActive?: boolean;
}

const SEVERAL: SideRow = { icon: 'checklist', label: 'Several works…' };
const ICONS: Partial<Record<Side['kind'], string>> = { folder: 'folder', author: 'person' };

const rowOf = ({ side, label, description }: SideChoice) => ({
  side,
  label,
  description,
  icon: ICONS[side.kind] ?? 'book',
});
const withId = (row: SideRow) => ({ ...row, id: JSON.stringify(row.side ?? null) });

/** Asks for a set of works: a folder, an author, one work or several. */
export async function pickSide({ call, texts }: Services, { wide = [], startsAtActive, ...options }: Options) {
  const uri = startsAtActive && vscode.window.activeTextEditor?.document.uri;
  const first = (uri ? await texts.documentsAt(uri) : []).map(({ work }) => work);
  const find = (extra: SideRow[]) => async (typed: string) => {
    const { items, count } = await call('sideChoices', { typed, first, onlyWorks: !extra.length });
    const more = firstMatches(extra, typed, ({ label }) => label).items;
    const rows: SideRow[] = items.map(rowOf);
    return {
      items: rows.toSpliced(typed ? rows.length : Math.min(1, first.length), 0, ...more).map(withId),
      count: count + more.length,
    };
  };
  const chosen = await pickOneOf(find([...wide, SEVERAL]), options);
  if (!chosen || chosen.side) return chosen && { side: chosen.side!, name: chosen.label };
  const rows = await pickSomeOf(find([]), { ...options, placeHolder: 'Tick the works' });
  const works = rows?.flatMap(({ side }) => (side?.kind === 'works' ? side.works : [])) ?? [];
  return works.length ? { side: { kind: 'works', works } satisfies Side, name: 'these works' } : undefined;
}
