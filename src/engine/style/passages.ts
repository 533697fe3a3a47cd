import { UserError } from '../../corpus/user-error';
import { lastAtMost } from '../../numeric/arrays';
import { seededRandom } from '../../numeric/random';
import type { IndexedDocument } from '../../store/document';
import { likenessFinding, rollingFinding } from '../../style/findings';
import { lengthOf, type Passage } from '../../style/passages';
import { rollingStyle as roll, SHORTEST_WINDOW, usualWindow } from '../../style/rolling';
import { soundsLike as compare } from '../../style/sounds-like';
import { FEWEST_WORDS } from '../../style/subjects';
import type { Call } from '../call';
import { resolveDocuments, resolveSelection, type DocumentQuery, type Selected, type Selection } from '../selection';
import { counted } from '../wording';
import { deltaSpace } from './space';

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

async function inSpace(call: Call, { document, saved, tokens }: Selected) {
  const { space, settings } = await deltaSpace(call, { language: document.info.language });
  // A copy of a work, opened from elsewhere, is that work too.
  const isOwn = ({ info, stored }: IndexedDocument) =>
    info.id === saved?.info.id || stored.digest === document.stored.digest;
  const index = space.subjects.findIndex(({ works }) => works[0].documents.some(isOwn));
  const passage: Passage = { documents: [document], tokens, work: index < 0 ? undefined : index };
  return { space, passage, settings, ownWork: space.subjects[index]?.name ?? null };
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
  const likeness = await compare(space, passage, seededRandom(call.seed), call.job);
  return {
    subject,
    words,
    language: document.info.language,
    ownWork,
    finding: likenessFinding(likeness),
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
    seededRandom(call.seed),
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
