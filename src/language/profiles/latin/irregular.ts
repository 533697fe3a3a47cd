import { wordsOf } from '../word-lists';
import { ADJECTIVE, COMPARATIVE, FIRST, joined, PARTICIPLE, PERFECT, PERSONS, THIRD } from './endings';
import { INDECLINABLE, LIKELIEST, SMALL_PARADIGMS } from './whole-forms';

const ACTIVE = 'm s t mus tis nt';
const QUI = 'qui quae quod quis quid cuius cui quem quam qua quo quos quas quorum quarum quibus';
const PRONOUN = `ius ${ADJECTIVE.replace('us ', '')}`;
const comparative = (stem: string) => joined(stem, `or us ${joined('or', `${THIRD} a`)}`);
const superlative = (stem: string) => joined(stem, `${ADJECTIVE} e`);

const SUM = `sum es est sumus estis sunt ${joined('era si esse fore', ACTIVE)} ero eris erit erimus eritis erunt esse fore
  esto este estote ${joined('fu', PERFECT)} ${joined('futur', ADJECTIVE)}`;
const EO = `eo is it imus itis eunt ${joined('iba ea ire', ACTIVE)} ibo ibis ibit ibimus ibitis ibunt ire ite ito itur iri iens
  ${joined('eunt', `${THIRD} ia ium`)} ${joined('eund itur', ADJECTIVE)} ${joined('i iu', PERFECT)} ${joined('isse', `- ${ACTIVE}`)}`;
const FERO = `fero fers fert ferimus fertis ferunt fer ferte ferre ferri feror fertur ferimur feruntur feres feret feremus
  ferent feretur ferentur ${joined('fera fereba ferre', PERSONS)} ${joined('fere', PARTICIPLE)}`;
const fero = (present: string, perfect = present, supine = perfect) =>
  `${joined(present, FERO)} ${joined(perfect, 'tul', PERFECT)} ${joined(supine, 'lat latur', ADJECTIVE)}`;
const uolo = (stem: string, subjunctive: string, imperfect: string) =>
  `${joined(stem, 'o umus unt et ent')} ${joined(`${stem}eba ${subjunctive} ${imperfect}`, ACTIVE)} ${imperfect}
  ${joined(`${stem}u`, PERFECT)}`;

/**
 * Whole forms, under the first of each row. They are looked up before the paradigms, and an earlier row has the
 * better claim to a form.
 */
export const irregularForms = (): string[] => [
  ...LIKELIEST.split(','),
  ...wordsOf(INDECLINABLE),
  ...SMALL_PARADIGMS.split(','),
  'ego me mihi mi mecum egomet memet mihimet mene',
  'tu te tibi tecum tun tene',
  'nos nobis nobiscum nosmet',
  'uos uobis uobiscum',
  'se sese sibi secum semet sibimet',
  'is ea id eius ei eum eam eo ii eae eos eas eorum earum eis iis',
  'hic haec hoc huius huic hunc hanc hac hi hae hos has horum harum his hisce hosce hasce huiusce',
  'idem eadem eiusdem eidem eundem eandem eodem eosdem easdem eaedem iidem eorundem earundem eisdem isdem iisdem',
  `${QUI} quocum quibuscum`,
  `quisque ${joined(QUI, 'que')}`,
  ...['cumque', 'libet', 'uis', 'nam', 'piam'].map((suffix) => joined(QUI.replace(' quam ', ' '), suffix)),
  `${joined(QUI, 'dam')} quendam quandam quorundam`,
  'quisquam quidquam cuiusquam cuiquam quemquam quoquam',
  'quisquis quidquid',
  `aliquis ${joined('ali', QUI)}`,
  `unusquisque ${joined('unum uni uno unius unam una', QUI, 'que')}`,
  `uterque ${joined('utr', PRONOUN, 'que')}`,
  `plerique ${joined('pler', ADJECTIVE, 'que')}`,
  ...['ill', 'ist', 'ips'].map((stem) => joined(stem, `e ud ${PRONOUN}`)),
  `alius aliud ${joined('ali', ADJECTIVE)}`,
  ...['me', 'tu', 'su'].map((stem) => joined(stem, ADJECTIVE)),
  ...['nost', 'uest'].map((stem) => `${stem}er ${joined(`${stem}r`, ADJECTIVE)}`),
  ...['un', 'tot', 'sol', 'null', 'ull'].map((stem) => `${stem}us ${stem}ius`),
  'alter alterius',
  `bonus ${comparative('meli')} ${superlative('optim')}`,
  `malus ${comparative('pei')} ${superlative('pessim')}`,
  `magnus ${comparative('mai')} ${superlative('maxim')}`,
  `paruus ${joined('minor', `- ${THIRD} a`)} ${superlative('minim')}`,
  `multus ${joined('plur', `${THIRD} a ium`)} ${superlative('plurim')}`,
  `facilis ${superlative('facillim')}`,
  `difficilis ${superlative('difficillim')}`,
  `pulcher ${superlative('pulcherrim')}`,
  `acer ${superlative('acerrim')}`,
  `celeber ${superlative('celeberrim')}`,
  `similis ${superlative('simillim')}`,
  `dexter dextera ${joined('dextr', 'o um os')} ${joined('dexter', COMPARATIVE)}`,
  `dextra ${joined('dextr', FIRST)}`,
  SUM,
  `possum possumus possunt posse ${joined('pot', 'es est estis ero eris erit erimus eritis erunt')}
    ${joined('potera possi posse', ACTIVE)} ${joined('potu', PERFECT)}`,
  `prosum prosunt prosit prosint ${joined('prod', 'es est erat erant erit erunt esse esset essent')} ${joined('profu', PERFECT)}`,
  ...['ab', 'ad', 'de', 'in', 'inter', 'ob', 'prae', 'super', 'sub'].map((prefix) => joined(prefix, SUM)),
  `${uolo('uol', 'ueli', 'uelle')} uult uultis ${joined('uolen', 's tem tis tes ti te tibus')}`,
  `${uolo('nol', 'noli', 'nolle')} noli nolite nolens`,
  `malle ${uolo('mal', 'mali', 'malle')} mauult mauis`,
  `fio fis fit fiunt fieri fiet fient ${joined('fia fieba fiere', ACTIVE)}`,
  `memini memento mementote ${joined('memin', PERFECT)}`,
  `do ${joined('ded', PERFECT)}`,
  `odi ${joined('od', PERFECT)}`,
  fero('-'),
  fero('af', 'at', 'al'),
  fero('au', 'abs', 'ab'),
  fero('con', 'con', 'col'),
  fero('dif', 'dis', 'di'),
  fero('ef', 'ex', 'e'),
  fero('in', 'in', 'il'),
  fero('of', 'ob'),
  fero('re', 're ret', 're'),
  joined('suf', FERO),
  ...['de', 'per', 'prae', 'pro', 'trans', 'circum'].map((prefix) => fero(prefix)),
  `ire i ${EO}`,
  ...'ab ad ante circu circum co ex in inter intro ob per prae praeter pertrans prod red sub trans'
    .split(' ')
    .map((prefix) => joined(prefix, EO)),
  ...['qu', 'nequ'].map((prefix) => joined(prefix, EO.replace(' is ', ' '))),
];
