import { UNDETERMINED } from './detection';
import type { LanguageProfile } from './profile';
import { english } from './profiles/english';
import { ancientGreek, modernGreek } from './profiles/greek';
import { latin } from './profiles/latin';
import { otherProfile } from './profiles/others';
import { headsOf, withoutAccents } from './profiles/word-lists';

export { detectLanguage } from './detection';

const profiles = new Map([english, latin, ancientGreek, modernGreek].map((profile) => [profile.tag, profile]));

export function profileOf(tag: string): LanguageProfile {
  let profile = profiles.get(tag);
  if (!profile) {
    const name = tag === UNDETERMINED ? 'Unidentified language' : (nameIn('en', tag) ?? tag);
    profiles.set(tag, (profile = otherProfile(tag, name)));
  }
  return profile;
}

/** Names that the Unicode locale data lacks, or gives another sense: to a philologist, plain Greek is ancient. */
const USUAL_NAMES = headsOf(`la latin latina latine latein lateinisch latino lingualatina classicallatin medievallatin
  latelatin neolatin, grc greek ancientgreek classicalgreek homericgreek koine koinegreek greekancient grec grecancien
  griechisch altgriechisch greco, el moderngreek greekmodern, en english eng earlymodernenglish anglais englisch,
  no nb nn nob nno norsk, fa farsi`);
const NO_ONE_LANGUAGE = new Set([UNDETERMINED, 'mul', 'zxx', 'mis']);

const tagsOfNames = new Map<string, string | undefined>();
let tagsOfKeys: Map<string, string> | undefined;

/** The tag for a language as people name it (`Latin`, `lat`, `en-GB`, `Deutsch`), if it is one. */
export function languageTag(name: string): string | undefined {
  if (!tagsOfNames.has(name)) tagsOfNames.set(name, lookUp(name.trim()));
  return tagsOfNames.get(name);
}

function lookUp(name: string): string | undefined {
  const usual = USUAL_NAMES.get(keyOf(name));
  if (usual) return usual;
  const code = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/i.exec(name)?.[1];
  if (code) {
    const { language } = new Intl.Locale(code);
    if (language && !NO_ONE_LANGUAGE.has(language) && nameIn('en', language))
      return USUAL_NAMES.get(language) ?? language;
  }
  tagsOfKeys ??= namedLanguages();
  const qualified = /^(.+?)\s*\(.*\)$/.exec(name);
  return tagsOfKeys.get(keyOf(name)) ?? (qualified ? lookUp(qualified[1]) : undefined);
}

/** Every language with a two-letter code, and the older ones that scholars read, by its English name and its own. */
function namedLanguages(): Map<string, string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const tags = new Map<string, string>();
  for (const code of [...codes, ...'ang enm fro frm goh gmh non got pro sga syr cop akk arc'.split(' ')]) {
    const name = nameIn('en', code);
    if (!name) continue;
    const { language } = new Intl.Locale(code);
    for (const each of [name, nameIn(code, code) ?? name]) tags.set(keyOf(each), USUAL_NAMES.get(language) ?? language);
  }
  return tags;
}

const keyOf = (name: string) => withoutAccents(name.toLowerCase()).replace(/\P{L}/gu, '');

function nameIn(locale: string, tag: string): string | undefined {
  if (!/^[a-z]{2,3}$/.test(tag)) return undefined;
  return new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' }).of(tag);
}
