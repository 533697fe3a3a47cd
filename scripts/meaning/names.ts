import { rowsOf } from '../../src/language/profiles/word-lists';
import { transliterate } from '../../src/models/meaning/transliteration';
import { addScaled, normalise } from '../../src/numeric/vectors';
import { append } from './lexica';

/** Names of one god, hero, people or place that no transliteration brings together. Written by a language model. */
const EQUIVALENTS = `zeus jupiter juppiter jove cronides cronion, hera juno saturnia, athena athene minerva pallas tritonia,
  aphrodite venus cytherea cypris, ares mars mavors gradivus, artemis diana dian cynthia delia trivia,
  hermes mercury mercurius cyllenius, poseidon neptune neptunus, hephaestus vulcan vulcanus volcanus mulciber,
  demeter ceres, persephone proserpina proserpine, dionysus bacchus lyaeus bromius iacchus, hades pluto orcus,
  cronos saturn saturnus, apollo phoebus loxias, leto latona, eros cupid, hestia vesta, eos aurora,
  helios hyperion, selene phoebe, heracles hercules alcides, odysseus ulysses ulixes laertiades,
  achilles pelides aeacides, ajax aias, diomedes diomede tydides, agamemnon atrides atreides, hecuba hecabe,
  aeneas aineias anchisiades, neoptolemus pyrrhus, polydeuces pollux, asclepius aesculapius, jason aesonides,
  erinyes erinys eumenides dirae, moirae parcae, muse muses pierides camenae, charites gratiae,
  achaeans achaean achaeus achivi achivus danaans danaus argives argive argivus greeks grecian graius graecus pelasgus,
  trojans trojan troianus troes tros teucri teucrus dardanians dardanidae, troy troia ilion ilium pergama, greece hellas graecia,
  boreas aquilo, notus auster, zephyr zephyrus favonius, oceanus ocean, sparta lacedaemon, sicily sicilia trinacria`;

/** Against 1 for a name's own vector. */
const PULL = 2;

/** Greek -os and -on are Latin -us and -um, and -e and -es answer to -a and -as. */
const keyOf = (name: string) =>
  transliterate(name.replace(/'s$/, ''))
    .replace(/(?<=...)(os|on|um)$/, 'us')
    .replace(/(?<=...)e(s?)$/, 'a$1');
const usualKeys = new Map(rowsOf(EQUIVALENTS).flatMap((row) => row.map((name) => [keyOf(name), keyOf(row[0])])));

export const isListedName = (name: string): boolean => usualKeys.has(keyOf(name));

/** From a name in the nominative. */
export const identityOf = (name: string): string => usualKeys.get(keyOf(name)) ?? keyOf(name);

/** Draws the names of one identity together, in place, whatever their languages. The commoner ones move least. */
export function drawTogether(names: { identity: string; vector: Float32Array; count: number }[]): void {
  const groups = new Map<string, typeof names>();
  for (const name of names) append(groups, name.identity, name);
  for (const group of groups.values()) {
    const mean = group[0].vector.map(() => 0);
    for (const { vector, count } of group) addScaled(mean, vector, Math.log(2 + count));
    normalise(mean);
    for (const { vector } of group) normalise(addScaled(vector, mean, PULL));
  }
}
