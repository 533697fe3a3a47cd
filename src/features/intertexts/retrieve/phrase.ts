import { groupBy } from '../../../base/group-by';
import { lastAtMost } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import { byDate } from '../chronology';
import { formsAround } from '../query/forms-around';
import type { Candidate, Retriever, SearchSpace } from './retriever';

/** For each passage that is read, so many of the rarest word's are looked up among the other words'. More are sampled. */
const LOOKED_UP = 25;
/** In passages: the same for retrieval, and how many of each group's are read. */
const FOR_CANDIDATES = { lookedUp: 400_000, read: 3000 };

/** A place where some forms stand in a row. */
export interface Use extends Candidate {
  /** With the margin that was asked for to each side. */
  forms: Uint32Array;
}

/** The uses of a phrase within single passages, of which no more than `mostRead` are read. Each stands for `scale`. */
export function sampleUses(
  lexicon: Lexicon,
  space: SearchSpace,
  phrase: Uint32Array,
  mostRead: number,
  margin = 0,
): { uses: Use[]; scale: number } {
  const { positions, stride } = passagesWithAll(lexicon, space, phrase, LOOKED_UP * mostRead);
  const step = Math.ceil(positions.length / mostRead) || 1;
  const uses: Use[] = [];
  for (let index = 0; index < positions.length; index += step)
    uses.push(...usesIn(space.candidateAt(positions[index]), phrase, margin));
  return { uses, scale: stride * step };
}

function usesIn(candidate: Candidate, phrase: Uint32Array, margin = 0): Use[] {
  const { source, passage } = candidate;
  const forms = formsAround(source.document, source.document.tokensOfPassages(passage, passage + 1), margin);
  const uses: Use[] = [];
  for (let at = margin; at + phrase.length + margin <= forms.length; at++) {
    if (forms[at] === phrase[0] && phrase.every((form, word) => forms[at + word] === form))
      uses.push({ ...candidate, forms: forms.subarray(at - margin, at + phrase.length + margin) });
  }
  return uses;
}

/** Finds the earliest uses of the very phrase, which the other retrievers miss where its words are common. */
export const phraseRetriever =
  (lexicon: Lexicon, phrase: Uint32Array): Retriever =>
  (space, counts) => {
    const { positions } = passagesWithAll(lexicon, space, phrase, FOR_CANDIDATES.lookedUp);
    const bySource = groupBy(positions, (position) => space.candidateAt(position).source);
    return space.groups.map((sources, group) => {
      const earliestFirst = sources
        .filter((source) => bySource.has(source) && source.document.info.ordered)
        .sort(byDate)
        .flatMap((source) => bySource.get(source)!);
      const found: Candidate[] = [];
      for (const position of earliestFirst.slice(0, FOR_CANDIDATES.read)) {
        if (found.length === counts[group]) break;
        found.push(...usesIn(space.candidateAt(position), phrase).slice(0, 1));
      }
      return found;
    });
  };

function passagesWithAll({ stemOfForm, stemPassages }: Lexicon, space: SearchSpace, phrase: Uint32Array, most: number) {
  const stems = Array.from(phrase, (form) => stemOfForm[form]).sort(
    (a, b) => (stemPassages[a] ?? 0) - (stemPassages[b] ?? 0),
  );
  const stride = Math.ceil(stemPassages[stems[0]] / most) || 1;
  const positions: number[] = [];
  for (const [section, { members }] of space.sections) {
    const [few, ...others] = stems.map((stem) => section.passagesWith(stem));
    for (let i = 0, member = 0; i < few.length; i++) {
      const passage = few[i];
      while (member < members.length - 1 && members[member].end <= passage) member++;
      const { start, end, position } = members[member];
      // Sampled by position, which does not depend on how the index was built.
      if (passage < start || passage >= end || (position + passage - start) % stride) continue;
      if (others.every((many) => many[lastAtMost(many, passage)] === passage))
        positions.push(position + passage - start);
    }
  }
  return { positions: positions.sort((a, b) => a - b), stride };
}
