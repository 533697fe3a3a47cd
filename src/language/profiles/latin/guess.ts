import { endingStripper } from '../letter-tree';
import { wordsOf } from '../word-lists';
import { ADJECTIVE, FUTURE, joined, PERFECT, PERFECT_CONTRACTED, PERSONS, SECOND_OBLIQUE, THIRD } from './endings';

const THIRD_ALL = `${THIRD} a ia ium`;

/** Rules that take `endings` off after `stem`, and no more. */
const keeping = (stem: string, endings: string) => endings.replace(/\S+/g, `${stem}$&>${stem}`);

const RULES = [
  `${ADJECTIVE} ${THIRD} u ua uum ui uus ${joined('i u', `${ADJECTIVE} e es em ibus`)} iter`,
  joined('ior', `- ${THIRD} a`),
  joined('issim', `${ADJECTIVE} e`),
  // Verbs. The endings that nouns also have (-emus, -imus, -eris, -ere after other stems) are left to the tables.
  joined('- i u', `at ant amus atis atur antur amur amini are ari et ent etur entur emur it unt untur itur ere ire`),
  joined('aba iaba uaba eba ieba ueba', PERSONS),
  joined('are iare uare ere', 't nt mus tis tur ntur'),
  joined('a ia ua', `${FUTURE} bas ${PERFECT_CONTRACTED.replace('sti stis', 'sti')} runt rat rant rit rint`),
  joined('au iau uau iu', PERFECT),
  'uit uerunt uerat uerant uerit uerint uisse uisset uissent',
  joined('at iat uat atur and iand uand end iend uend', ADJECTIVE),
  joined('a ia ua e ie ue', `ns ${joined('nt', `${THIRD_ALL} er iae iam ias iarum iis`)}`),
  // The third declension, whose nominative is shorter than the stem of its other cases: ratio, libertas, imago, poema.
  joined('ion on at', THIRD),
  'ata atum atu atui on en im men>min ax>ac ix>ic ox>oc ex>ic yx>yc ber>br cer>cr ger>gr quam>quam',
  keeping('d', joined('in', THIRD)),
  keeping('g', joined('in', THIRD)),
  keeping('ment', `a ${SECOND_OBLIQUE}`),
  joined('ter', `- ${ADJECTIVE}`).replace(/\S+/g, '$&>tr'),
  joined('ent', 'us os o orum a ae am as arum'),
].flatMap(wordsOf);

/** The stem of a word that is in no table, from its ending alone. */
export const guessStem = endingStripper('a', RULES, 3);
