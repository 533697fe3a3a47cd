import ISO6391 from 'iso-639-1';
import { iso6393 } from 'iso-639-3';
import { headsOf, withoutAccents } from './profiles/word-lists';

// Not from Intl.DisplayNames: desktop VS Code has a trimmed copy of its data, without Old English, Coptic or Syriac.

/** Names that ISO 639 lacks, or gives another sense: to a philologist, plain Greek is ancient. */
const USUAL_NAMES =
  headsOf(`la lat latin latina latine latein lateinisch latino lingualatina classicallatin medievallatin
  latelatin neolatin, grc greek ancientgreek classicalgreek homericgreek koine koinegreek greekancient grec grecancien
  griechisch altgriechisch greco, el moderngreek greekmodern, en english eng earlymodernenglish anglais englisch,
  no nb nn nob nno norsk, fa farsi, zh cmn mandarin, lzh classicalchinese, ang anglosaxon, non oldicelandic,
  arc aramaic, cu oldchurchslavonic churchslavonic, he iw`);

const keyOf = (name: string) => withoutAccents(name.toLowerCase()).replace(/\P{L}/gu, '');
const withoutDates = (name: string) => name.replace(/\s*\(.*\)$/, '');

/** The languages that libraries catalogue, and all the old ones. Among the other thousands, most short words are names. */
const listed = () =>
  iso6393.filter(
    ({ iso6392B, type }) => type !== 'special' && (iso6392B ?? (type === 'ancient' || type === 'historical')),
  );

let tagsOfKeys: Map<string, string> | undefined;

function keysAndTags(): [string, string][] {
  return listed().flatMap(({ name, iso6391 = '', iso6392B = '', iso6393: code }) => {
    const tag = iso6391 || code;
    const names = [tag, code, iso6392B, withoutDates(name), ISO6391.getName(tag), ISO6391.getNativeName(tag)];
    return names.filter(Boolean).map((each): [string, string] => [keyOf(each), USUAL_NAMES.get(tag) ?? tag]);
  });
}

/** The tag for a language as people name it (`Latin`, `lat`, `en-GB`, `Deutsch`), if it is one. */
export function languageTag(name: string): string | undefined {
  const key = keyOf(/^([a-z]{2,3})(?:[-_][a-z\d]{1,8})+$/i.exec(name.trim())?.[1] ?? name);
  // “n/a” is not Nauru.
  if (key.length < 2 || (key.length <= 3 && /[./]\p{L}/u.test(name))) return undefined;
  const tag = USUAL_NAMES.get(key) ?? (tagsOfKeys ??= new Map(keysAndTags())).get(key);
  const short = withoutDates(name.trim());
  return tag ?? (short === name.trim() ? undefined : languageTag(short));
}

/** In English. The long table is read only for a language that has no two-letter code. */
export const languageName = (tag: string): string =>
  ISO6391.getName(tag) || withoutDates(iso6393.find((each) => each.iso6393 === tag)?.name ?? tag);
