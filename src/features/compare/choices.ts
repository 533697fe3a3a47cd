import { firstMatches } from '../../base/matching';
import { counted } from '../../base/wording';
import type { Call } from '../../context/call';
import { dateLabel } from '../../corpus/dates';
import { otherNamesOf } from '../../corpus/metadata/conventions';
import { compareText } from '../../language/span';
import { sum } from '../../numeric/arrays';
import type { Work } from '../../store/works';
import type { Side } from './sides';

export interface SideChoice {
  side: Side;
  label: string;
  description: string;
  /** Other names by which it is found when typed. */
  aliases: string;
}

export interface SideSearch {
  typed: string;
  /** Works to put at the head of the list. */
  first?: string[];
  onlyWorks?: boolean;
}

const foldersOf = ({ documents }: Work) =>
  documents.flatMap(({ info: { file } }) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index)));

/** A folder or an author with one work is no other choice than that work. */
function groups(works: Work[], namesOf: (work: Work) => string[], sideOf: (name: string) => Side): SideChoice[] {
  const byName = new Map<string, Work[]>();
  for (const work of works)
    for (const name of new Set(namesOf(work))) (byName.get(name) ?? byName.set(name, []).get(name)!).push(work);
  return [...byName]
    .filter(([, own]) => own.length > 1)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, own]) => ({
      side: sideOf(name),
      label: name,
      description: `${counted(own.length, 'work')} · ${counted(sum(own.map(({ words }) => words)), 'word')}`,
      aliases: '',
    }));
}

const choiceOf = (work: Work): SideChoice => ({
  side: { kind: 'works', works: [work.id] },
  label: [...work.authors.slice(0, 1), work.title].join(', '),
  description: [dateLabel(work), counted(work.words, 'word'), work.id].filter(Boolean).join(' · '),
  aliases: [...work.authors, ...otherNamesOf(work)].join(' '),
});

const known = new WeakMap<Work[], SideChoice[]>();

/** The first folders, authors and works that answer to what was typed in a quick pick. */
export async function sideChoices(call: Call, { typed, first = [], onlyWorks }: SideSearch) {
  const { works } = await call.corpus();
  if (!known.has(works)) {
    const worded = works.filter(({ words }) => words);
    known.set(works, [
      ...groups(worded, foldersOf, (path) => ({ kind: 'folder', path })),
      ...groups(
        worded,
        ({ authors }) => authors,
        (name) => ({ kind: 'author', name }),
      ),
      ...worded.map(choiceOf),
    ]);
  }
  const all = known.get(works)!.filter(({ side }) => !onlyWorks || side.kind === 'works');
  const isFirst = ({ side }: SideChoice) => side.kind === 'works' && first.some((id) => id === side.works[0]);
  const ordered = [...all.filter(isFirst), ...all.filter((choice) => !isFirst(choice))];
  return firstMatches(ordered, typed, ({ label, description, aliases }) => `${label} ${description} ${aliases}`);
}
