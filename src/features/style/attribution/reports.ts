import { UserError } from '../../../base/user-error';
import { counted } from '../../../base/wording';
import type { Call } from '../../../context/call';
import {
  resolveDocuments,
  resolveSelection,
  type DocumentQuery,
  type Selected,
  type Selection,
} from '../../../context/selection';
import { copiesAmong } from '../../../models/shingles/copied-works';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Work } from '../../../store/works';
import { likenessFinding, rollingFinding, trialsFinding } from './findings';
import { lengthOf, type Passage } from './passages';
import { rollingStyle as roll, SHORTEST_WINDOW, usualWindow } from './rolling';
import { soundsLike as compare } from './sounds-like';
import { attributionSpace } from '../delta/space';
import { FEWEST_WORDS } from '../subjects';

/** A passage, or a whole document; `line`, from 0, tells which where a file holds several stories. */
export type StyleQuery = Selection | (DocumentQuery & { line?: number });

async function resolve(call: Call, query: StyleQuery): Promise<Selected> {
  const corpus = await call.corpus();
  if ('range' in query || 'locus' in query || 'text' in query) return resolveSelection(corpus, query);
  const all = resolveDocuments(corpus, query);
  const { line } = query;
  if (line === undefined && all.length > 1)
    throw new UserError(`${query.file} holds ${all.length} documents. Say which by its id.`);
  const found =
    all.findLast(({ document }) => document.positionAt(document.stored.body.start).line <= (line ?? 0)) ?? all.at(0);
  if (!found?.document.info.words) throw new UserError('There are no words in this text.');
  return { ...found, tokens: { start: 0, end: found.document.info.words } };
}

/** A second edition would give a passage away, and flatter the trials on known ones. These works are such repeats. */
async function repeatsAmong(call: Call, works: Work[], own?: Work): Promise<Work[]> {
  const copies = await copiesAmong(call, works);
  const holder = copies.find(({ copy }) => copy === own)?.original;
  if (holder)
    return [
      holder,
      ...(await repeatsAmong(
        call,
        works.filter((work) => work !== holder),
        own,
      )),
    ];
  // An anthology is nobody's, so its parts are the ones to keep.
  return copies.map(({ copy, original, kind }) =>
    kind === 'contained' && original !== own && original.authors.length !== 1 ? original : copy,
  );
}

async function inSpace(call: Call, { document, saved, tokens }: Selected) {
  const [{ works }, chosen] = [await call.corpus(), await call.subcorpus()];
  const holding = (isOwn: (other: IndexedDocument) => boolean) => works.find(({ documents }) => documents.some(isOwn));
  // A copy of a work, opened from elsewhere, is that work too.
  const own =
    holding(({ info }) => info.id === saved?.info.id) ??
    holding(({ stored }) => stored.digest === document.stored.digest);
  const repeats = await repeatsAmong(call, own && !chosen.includes(own) ? [...chosen, own] : chosen, own);
  const without = [...new Set(repeats.map(({ id }) => id))].sort();
  const { space, settings } = await attributionSpace(call, document.info.language, without);
  const index = space.subjects.findIndex(({ id }) => id === own?.id);
  const passage: Passage = { documents: [document], tokens, work: index < 0 ? undefined : index };
  return {
    space,
    passage,
    settings: { ...settings, 'copies left out': without.length },
    ownWork: space.subjects[index]?.name ?? null,
  };
}

export async function soundsLike(call: Call, query: StyleQuery) {
  const selected = await resolve(call, query);
  const { document, tokens } = selected;
  const words = tokens.end - tokens.start;
  if (words < FEWEST_WORDS) {
    throw new UserError(
      `Too short to tell: this has ${counted(words, 'word')}. Style begins to show in some hundreds, and is clear in a few thousand.`,
    );
  }
  const { space, passage, settings, ownWork } = await inSpace(call, selected);
  const place = document.place(document.spanOfTokens(tokens));
  const subject = words === document.info.words ? document.info.title : place.citation;
  const likeness = await compare(space, passage, call.seed, call.job);
  return {
    subject,
    place: selected.saved ? place : null,
    words,
    language: document.info.language,
    ownWork,
    finding: likenessFinding(likeness),
    record: trialsFinding(likeness),
    ...likeness,
    provenance: await call.provenance({ passage: subject, ...settings }),
  };
}

export async function rollingStyle(
  call: Call,
  { window, ...query }: DocumentQuery & { line?: number; window?: number },
) {
  const selected = await resolve(call, query);
  const { document } = selected;
  if (!document.info.ordered)
    throw new UserError('This text is word counts only, with no order of words to read along.');
  const { space, passage, settings, ownWork } = await inSpace(call, selected);
  const words = lengthOf(passage);
  const rolling = await roll(
    space,
    passage,
    Math.max(SHORTEST_WINDOW, window ?? usualWindow(words)),
    call.seed,
    call.job,
  );
  const bounds = document.passageBounds();
  const placeAt = (token: number) => {
    const at = lastAtMost(bounds, token);
    return document.place(document.spanOfTokens({ start: bounds[at], end: bounds[at + 1] }));
  };
  const placed = <Point extends { token: number }>(point: Point) => ({ ...point, place: placeAt(point.token) });
  const [changes, breaks] = [rolling.changes.map(placed), rolling.breaks.map(placed)];
  return {
    ...rolling,
    finding: rollingFinding(rolling, changes, breaks),
    title: document.info.title,
    words,
    ownWork,
    changes,
    breaks,
    middles: rolling.middles.map((token) => placed({ token })),
    ends: [0, words - 1].map((token) => placed({ token })),
    provenance: await call.provenance({ text: document.info.id, 'words a stretch': rolling.window, ...settings }),
  };
}
