import { headsOf, wordsOf } from '../word-lists';
import {
  ADJECTIVE,
  COMPARATIVE,
  FIRST,
  FUTURE,
  joined,
  PARTICIPLE,
  PERFECT,
  PERFECT_CONTRACTED,
  SECOND_OBLIQUE,
  SUPERLATIVE,
  THIRD,
} from './endings';
import * as nouns from './nouns';
import * as verbs from './verbs';

/** A stem takes these endings. Where two words could have a form, a usual ending beats a rare one. */
export interface Paradigm {
  usual: string;
  rare?: string;
}

export interface Stem {
  text: string;
  lemma: string;
  paradigm: Paradigm;
  /** Whether it is found alone, after a prefix, or both. */
  alone: boolean;
  prefixed: boolean;
}

const THIRD_PERSONS = 't nt tur ntur';
const OTHER_PERSONS = 'm s mus tis r ris mur mini';

/** The present system, from the pieces by which the conjugations differ. */
function present(parts: {
  usual: string;
  rare: string;
  long: string;
  subjunctive: string;
  infinitive: string;
}): Paradigm {
  const tenses = `${parts.long}ba ${parts.infinitive}`;
  return {
    usual: `${parts.usual} ${parts.infinitive} ${joined(`${tenses} ${parts.subjunctive}`, THIRD_PERSONS)} ${joined(parts.long, PARTICIPLE)}`,
    rare: `${parts.rare} ${joined(`${tenses} ${parts.subjunctive}`, OTHER_PERSONS)}`,
  };
}

const PRESENTS = [
  present({
    usual: `ari ${joined('a', `${THIRD_PERSONS} ${FUTURE}`)}`,
    rare: 'o or a as amus atis ate aris amur amini',
    long: 'a',
    subjunctive: 'e',
    infinitive: 'are',
  }),
  present({
    usual: `eo eor eri ${joined('e', `${THIRD_PERSONS} ${FUTURE}`)}`,
    rare: 'e es emus etis ete eris emur emini eto',
    long: 'e',
    subjunctive: 'ea',
    infinitive: 'ere',
  }),
  present({
    usual: 'it unt itur untur imus imur',
    rare: `o or is itis e ite i eris imini ito ${joined('e', `${THIRD_PERSONS} s mus tis mur`)}`,
    long: 'e',
    subjunctive: 'a',
    infinitive: 'ere',
  }),
  present({
    usual: 'it iunt itur iuntur imus imur',
    rare: `io ior is itis e ite i eris imini ito ${joined('ie', `${THIRD_PERSONS} s mus tis mur`)}`,
    long: 'ie',
    subjunctive: 'ia',
    infinitive: 'ere',
  }),
  present({
    usual: 'it iunt itur iuntur imus imur iri',
    rare: `io ior is itis i ite iris imini ito ibat ibant ${joined('ie', `${THIRD_PERSONS} s mus tis mur`)}`,
    long: 'ie',
    subjunctive: 'ia',
    infinitive: 'ire',
  }),
];

const PERFECT_SYSTEM: Paradigm = { usual: PERFECT.replace(/^i /, '').replace(' ere ero ', ' '), rare: 'i ere ero' };
/** amasse, audisse, nosse: the stem without its u. */
const CONTRACTED: Paradigm = { usual: '', rare: `${PERFECT_CONTRACTED} runt rat rant rit rint ram rim` };
/** With the verbal noun, so that gemitu goes with gemo. */
const SUPINE: Paradigm = { usual: '', rare: `${ADJECTIVE} ${joined('ur', ADJECTIVE)} u ui uum ibus ${SUPERLATIVE}` };

const NOMINATIVE: Paradigm = { usual: '-' };
const FEMININE: Paradigm = { usual: FIRST };
const MASCULINE: Paradigm = { usual: `os ${SECOND_OBLIQUE}`, rare: 'e' };
const MASCULINE_IN_IUS: Paradigm = { ...MASCULINE, rare: 'e -' };
const NEUTER: Paradigm = { usual: `a ${SECOND_OBLIQUE}` };
const NEUTER_IN_IUM: Paradigm = { ...NEUTER, rare: '-' };
const CONSONANT: Paradigm = { usual: `${THIRD} ium`, rare: 'a ia im en' };
const CONSONANT_NEUTER: Paradigm = { usual: 'is i e a um ibus' };
const FOURTH: Paradigm = { usual: 'us ui um u uum ibus', rare: 'ua ubus' };
const FIFTH: Paradigm = { usual: 'es ei em e erum ebus' };
const DEGREES = `${COMPARATIVE} ${SUPERLATIVE} ${joined('rim', ADJECTIVE)}`;
const FIRST_AND_SECOND: Paradigm = { usual: ADJECTIVE, rare: `e ${DEGREES}` };
const THIRD_ADJECTIVE: Paradigm = { usual: `${THIRD} ia ium iter`, rare: `a er ${DEGREES}` };

/** The stem of a third-declension nominative that has none written after it. */
const thirdStem = (nominative: string) =>
  nominative.replace(/(?<=m)en$|(?<=i)o$|(?<=ta|n)s$|[ie]s$|e$/, (end) => ({ en: 'in', o: 'on', s: 't' })[end] ?? '');

function secondDeclension(nominative: string): Paradigm {
  if (/(?:um|a)$/.test(nominative)) return nominative.endsWith('ium') ? NEUTER_IN_IUM : NEUTER;
  return nominative.endsWith('ius') ? MASCULINE_IN_IUS : MASCULINE;
}

function* nounStems(): Generator<[string, string, Paradigm]> {
  const tables: [string, (nominative: string) => string, (nominative: string, stem: string) => Paradigm][] = [
    [nouns.FIRST_DECLENSION, (word) => word.replace(/ae?$/, ''), () => FEMININE],
    [nouns.SECOND_DECLENSION, (word) => word.slice(0, -2), secondDeclension],
    [
      nouns.THIRD_DECLENSION,
      thirdStem,
      (word, stem) => (/(?:men|us|ut)$/.test(word) && !/u[tdr]$|uener/.test(stem) ? CONSONANT_NEUTER : CONSONANT),
    ],
    [nouns.FOURTH_DECLENSION, (word) => word.replace(/us?$/, ''), () => FOURTH],
    [nouns.FIFTH_DECLENSION, (word) => word.slice(0, -2), () => FIFTH],
    [nouns.ADJECTIVES, (word) => word.slice(0, -2), () => FIRST_AND_SECOND],
    [nouns.THIRD_ADJECTIVES, thirdStem, () => THIRD_ADJECTIVE],
  ];
  for (const [table, stemOf, paradigmOf] of tables) {
    for (const [lemma, stem = stemOf(lemma)] of wordsOf(table).map((entry) => entry.split(':'))) {
      yield [lemma, lemma, NOMINATIVE];
      yield [stem, lemma, paradigmOf(lemma, stem)];
    }
  }
}

const NO_COMPOUNDS = new Set(wordsOf(verbs.WITHOUT_COMPOUNDS));
const VARIANT_VERBS = headsOf(verbs.VARIANTS);

function* verbStems(): Generator<Stem> {
  const tables: [string, RegExp, string?][] = [
    [verbs.FIRST_CONJUGATION, /or?$/, 'a'],
    [verbs.SECOND_CONJUGATION, /eor?$/],
    [verbs.THIRD_CONJUGATION, /or?$/],
    [verbs.MIXED_CONJUGATION, /ior?$/],
    [verbs.FOURTH_CONJUGATION, /ior?$/, 'i'],
  ];
  // The first comes last, so that dicta is from dico and not from dicto, and placet from placeo and not from placo.
  for (const conjugation of [1, 2, 3, 4, 0]) {
    const [table, ending, vowel] = tables[conjugation];
    for (const entry of wordsOf(table)) {
      const alone = !entry.startsWith('-');
      const [present, ...given] = entry.slice(alone ? 0 : 1).split(':');
      const lemma = VARIANT_VERBS.get(present) ?? present;
      const root = present.replace(ending, '');
      const regular = vowel ? [`${root}${vowel}u${vowel === 'i' ? `/${root}i` : ''}`, `${root}${vowel}t`] : [];
      const [perfects = [], supines = []] = (given.length ? given : regular).map((part) =>
        part.split('/').filter(Boolean),
      );
      const stem = (text: string, paradigm: Paradigm): Stem => ({
        text,
        lemma,
        paradigm,
        alone,
        prefixed: !alone || !NO_COMPOUNDS.has(lemma),
      });
      yield stem(root, PRESENTS[conjugation]);
      for (const perfect of perfects) {
        yield stem(perfect, PERFECT_SYSTEM);
        if (/..[aei]u$|^nou$|gnou$/.test(perfect)) yield stem(perfect.slice(0, -1), CONTRACTED);
      }
      for (const supine of supines) yield stem(supine, SUPINE);
    }
  }
}

/** Every stem of the tables. An earlier one has the better claim to a form. */
export function allStems(): Stem[] {
  const nominal = [...nounStems()].map(([text, lemma, paradigm]) => ({
    text,
    lemma,
    paradigm,
    alone: true,
    prefixed: false,
  }));
  return [...nominal, ...verbStems()];
}
