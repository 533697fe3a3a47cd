import { endingStripper } from '../letter-tree';
import { wordsOf } from '../word-lists';
import { ADJECTIVE, FUTURE, joined, PERFECT, PERFECT_CONTRACTED, PERSONS, THIRD } from './endings';

const THIRD_ALL = `${THIRD} a ia ium`;

const RULES = [
  `${ADJECTIVE} ${THIRD} u ua uum ui uus ${joined('i u', `${ADJECTIVE} e es em ibus`)} iter`,
  joined('ior', `- ${THIRD} a`),
  joined('issim', `${ADJECTIVE} e`),
  // Verbs. The endings that nouns also have (-emus, -imus, -eris, -ere after other stems) are left to the tables.
  joined('- i u', `at ant amus atis atur antur amur amini are ari et ent etur entur emur it unt untur itur ere ire`),
  joined('aba iaba uaba eba ieba ueba are iare uare ere', PERSONS.replace(' r ris', '').replace(' s ', ' ')),
  joined('a ia ua', `${FUTURE} bas ${PERFECT_CONTRACTED.replace('sti stis', 'sti')} runt rat rant rit rint`),
  joined('au iau uau iu', PERFECT),
  'uit uerunt uerat uerant uerit uerint uisse uisset uissent',
  joined('at iat uat atur and iand uand end iend uend', ADJECTIVE),
  joined('a ia ua e ie ue', `ns ${joined('nt', `${THIRD_ALL} er iae iam ias iarum iis`)}`),
  // Nominatives of the third declension, to the stem of the other cases; and that stem, kept whole.
  'tio>tion sio>sion xio>xion tudo>tudin ago>agin igo>igin ugo>ugin men>min itas>itat etas>etat',
  'quam>quam ax>ac ix>ic ox>oc ex>ic yx>yc ter>tr ber>br cer>cr ger>gr',
  ...['itat', 'etat'].map((stem) => THIRD.replace(/\S+/g, `${stem}$&>${stem}`)),
].flatMap(wordsOf);

/** The stem of a word that is in no table, from its ending alone. */
export const guessStem = endingStripper('a', RULES, 3);
