import { firstMatches } from '../../base/matching';
import type { Call } from '../../context/call';
import { formatOf } from '../../corpus/formats';
import type { NamePattern } from '../../corpus/metadata/name-choices';
import { columnNamed, columnsOf, numbersOf } from '../../corpus/work-columns';
import { compareText } from '../../language/span';
import { copiesAmong, relationOf, type CopiedWork } from '../../models/shingles/copied-works';
import { lastAtMost } from '../../numeric/arrays';
import { cellsOf, editMetadata, faultIn, fieldsOf, type Field } from './edit';
import { chooseNamePattern, nameReadings, namings } from './namings';
import { catalogueBranch, chosenWorks, entryOf, LONGEST_LIST, type BranchEntry } from './tree';
import { findWorks } from './work-choices';

export type { BranchEntry, WorkEntry } from './tree';
export type { WorkSearch } from './work-choices';

const describedCopy = (found: CopiedWork) => ({
  copy: entryOf(found.copy),
  original: entryOf(found.original),
  kind: found.kind,
  share: found.share,
  relation: relationOf(found, found.original.id),
});

export const catalogueMethods = {
  /** One level of the Corpus view, with the works grouped `by` a column. */
  catalogue: (call: Call, { by, at }: { by: string; at?: BranchEntry['at'] }) => catalogueBranch(call, by, at),

  /** The works of the subcorpus that repeat another. */
  copies: async (call: Call, _: object) => (await copiesAmong(call, await chosenWorks(call))).map(describedCopy),

  /** As many of them as the Corpus view lists. */
  async firstCopies(call: Call, _: object) {
    const all = await copiesAmong(call, await chosenWorks(call));
    return { count: all.length, copies: all.slice(0, LONGEST_LIST).map(describedCopy) };
  },

  /** How many works a filter lets through. Throws a UserError for a bad one. */
  async countWorks(call: Call, { conditions }: { conditions?: string[] }) {
    return { chosen: (await chosenWorks(call, conditions)).length, all: (await call.corpus()).works.length };
  },

  async chosenDocuments(call: Call, _: object) {
    return (await chosenWorks(call)).flatMap(({ documents }) => documents.map(({ info }) => info.id));
  },

  /** The columns in which works differ, with the range of those that hold numbers. */
  async columns(call: Call, _: object) {
    const { works } = await call.corpus();
    return columnsOf(works).flatMap((column) => {
      const values = [...new Set(works.flatMap(column.valuesOf))];
      if (values.length < (works.every((work) => column.valuesOf(work).length) ? 2 : 1)) return [];
      const numberOf = numbersOf(column, works);
      const isNumeric = values.every((value) => !Number.isNaN(numberOf(value)));
      const numbers = Float64Array.from(isNumeric ? values : [], numberOf).sort();
      const range = isNumeric ? { from: numbers[0], to: numbers[numbers.length - 1] } : undefined;
      return [
        {
          name: column.name,
          values: values.length,
          examples: values.slice(0, 4),
          range,
          holdsYears: column.holdsYears,
        },
      ];
    });
  },

  /** A column's commonest values, among those that answer to what was typed. */
  async columnValues(call: Call, { column, typed = '' }: { column: string; typed?: string }) {
    const { works } = await call.corpus();
    const counts = new Map<string, number>();
    for (const value of works.flatMap(columnNamed(column, columnsOf(works)).valuesOf))
      counts.set(value, (counts.get(value) ?? 0) + 1);
    const all = Array.from(counts, ([value, works]) => ({ value, works })).sort(
      (a, b) => b.works - a.works || compareText(a.value, b.value),
    );
    return firstMatches(all, typed, ({ value }) => value);
  },

  /** Where citations begin within some lines of a document, for the reading view. */
  async citationsIn(call: Call, { id, firstLine, lastLine }: { id: string; firstLine: number; lastLine: number }) {
    const document = (await call.corpus()).document(id);
    // Word counts and .tess files have their citations in their text.
    if (!document?.info.ordered || formatOf(document.info.file) === 'tess') return [];
    const offsets = document.locusOffsets();
    const [first, end] = [firstLine, lastLine + 1].map(
      (line) => lastAtMost(offsets, document.offsetAt({ line, character: 0 }) - 1) + 1,
    );
    return Array.from(offsets.subarray(first, end), (offset, i) => ({
      label: document.locusLabel(first + i),
      at: document.positionAt(offset),
    })).filter(({ label }) => label);
  },

  findWorks,

  /** What was last changed to follow a rename, if the scholar has not been told yet. */
  renameNotice: ({ workspace }: Call, _: object) => workspace.renames.takeNotice() ?? null,

  problems: async (call: Call, _: object) => (await call.corpus()).problems,

  /** Where a document begins in the text that the editor shows. */
  async documentStart(call: Call, { id }: { id: string }) {
    const document = (await call.corpus()).document(id);
    return document?.positionAt(document.stored.body.start);
  },

  /** Of the stories that share a text, the one at a line, or the first if the line is before them all. */
  async workAtLine(call: Call, { ids, line }: { ids: string[]; line: number }) {
    const corpus = await call.corpus();
    const stories = ids.flatMap((id) => corpus.document(id) ?? []).filter(({ stored }) => stored.header.metadata.story);
    const found = stories.findLast((story) => story.positionAt(story.stored.body.start).line <= line) ?? stories[0];
    return found ? found.info.work : null;
  },

  namings: (call: Call, _: object) => namings(call),

  nameReadings: (call: Call, { folders }: { folders: string[] }) => nameReadings(call, folders),

  chooseNamePattern: (call: Call, { folders, pattern }: { folders: string[]; pattern?: NamePattern }) =>
    chooseNamePattern(call, folders, pattern),

  metadataFields: (call: Call, { ids }: { ids: string[] }) => fieldsOf(call, ids),

  metadataCells: (call: Call, { ids, column }: { ids: string[]; column: string }) => cellsOf(call, ids, column),

  metadataFault: (_: Call, field: Field) => faultIn(field) ?? null,

  editMetadata: (call: Call, { ids, ...field }: Field & { ids: string[]; was?: string[] }) =>
    editMetadata(call, ids, field),
};
