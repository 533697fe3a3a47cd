import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { Params } from '../../engine/protocol';
import type { Ask, CallOptions } from '../engine-client';
import { roots } from '../folders';
import { pickOneOf } from '../long-pick';
import { pick } from '../plain';
import type { Services } from '../services';
import { counted, dateLabel } from '../wording';

async function pickSeries(call: Ask, citations: string, options: CallOptions) {
  const find = async (typed: string) => {
    const { items, count } = await call('citedWorks', { citations, typed }, options);
    const rows = items.map(({ id, label, total, title, authors, isFilteredOut, ...years }) => ({
      id,
      label: title ?? id,
      description: [
        authors[0],
        dateLabel(years),
        label === 'citations' && counted(total, 'citation'),
        isFilteredOut && 'outside the filter',
      ]
        .filter(Boolean)
        .join(' · '),
      detail: title === null ? undefined : id,
    }));
    return { items: rows, count };
  };
  const first = await find('');
  if (first.count === 1) return first.items[0];
  return pickOneOf((typed) => (typed ? find(typed) : first), { placeHolder: 'Which work or series?' });
}

async function pickTable(): Promise<string | undefined> {
  const tables = await vscode.workspace.findFiles('**/*.{csv,tsv}', undefined, 200);
  const items = tables
    .map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }))
    .sort((a, b) => Number(/cit/i.test(b.label)) - Number(/cit/i.test(a.label)) || a.label.localeCompare(b.label));
  const elsewhere = { label: 'Another file…', uri: undefined };
  const placeHolder =
    'Which table? It needs the columns “year” and “citations” (or any numbers), or “citing”, “citing_year” and “cited”';
  const choice = items.length ? await pick([...items, elsewhere], { placeHolder }) : elsewhere;
  if (!choice || choice.uri) return choice?.uri.fsPath;
  const filters = { Tables: ['csv', 'tsv', 'txt'] };
  return (
    await vscode.window.showOpenDialog({ title: placeHolder, filters, defaultUri: vscode.Uri.file(roots()[0]) })
  )?.[0].fsPath;
}

const configure = async (name: string, value: unknown) =>
  vscode.workspace.getConfiguration('lectio.topics').update(name, value, vscode.ConfigurationTarget.Workspace);

/** What the Trends panel may ask of the editor. The scholar chooses the table here, so the page never names a path. */
export function trendsActions({ call }: Services) {
  let chosen: { citations: string; work: string } | undefined;
  return {
    setTopicCount: (count: number | null) => configure('count', Number(count) || undefined),

    setOwnModel: (isOwn: boolean) => configure('ownModel', isOwn === true || undefined),

    /** False if the scholar chose nothing. */
    async chooseSeries({ sameTable }: { sameTable: boolean }, options: CallOptions): Promise<boolean> {
      const citations = (sameTable && chosen?.citations) || (await pickTable());
      const series = citations && (await pickSeries(call, citations, options));
      if (series) chosen = { citations, work: series.id };
      return Boolean(series);
    },

    leadAndLag({ language, model }: Pick<Params<'leadAndLag'>, 'language' | 'model'>, options: CallOptions) {
      if (!chosen) throw new UserError('Choose a table of citations first.');
      return call('leadAndLag', { language, model, ...chosen }, options);
    },
  };
}

export type TrendsActions = ReturnType<typeof trendsActions>;
