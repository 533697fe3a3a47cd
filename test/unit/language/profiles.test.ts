import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../src/language/languages';
import { foldSpelling } from '../../../src/language/vocabulary';

// The expected groupings are those of the school grammars and dictionaries of each language.
function checksFor(tag) {
  const profile = profileOf(tag);
  const fold = (word) => foldSpelling(word, profile);
  const stems = (words) => new Set(words.split(' ').map((word) => profile.stem(fold(word))));
  return {
    folds: (pairs) =>
      test.each(Object.entries(pairs))('%s is counted as %s', (word, form) => expect(fold(word)).toBe(form)),
    together: (groups) => test.each(groups)('one word: %s', (words) => expect([...stems(words)]).toHaveLength(1)),
    apart: (groups) =>
      test.each(groups)('different words: %s', (words) =>
        expect([...stems(words)]).toHaveLength(words.split(' ').length),
      ),
  };
}

describe('Latin', () => {
  const { folds, together, apart } = checksFor('la');
  folds({
    VIRVM: 'uirum',
    Jūlius: 'iulius',
    ['cāelŭm'.normalize('NFD')]: 'caelum',
    cælum: 'caelum',
    pœna: 'poena',
    aër: 'aer',
    adfert: 'affert',
    inpius: 'impius',
    conloquium: 'colloquium',
    expectat: 'exspectat',
    existimo: 'existimo',
    adsum: 'adsum',
    quaecunque: 'quaecumque',
    armaque: 'armaque',
  });
  together([
    'fero fert ferebat tulit tulerunt latum',
    'affero adfert attulit allatus adlatum',
    'video vidit visum videbantur vidisse',
    'capio cepit captus capiunt',
    'accipio accepit acceptum',
    'amo amavit amarunt amasse amatus amantem',
    'do dedit datum dabat',
    'sum est fuerat esse',
    'redeo rediit redeuntem redibat',
    'rex regis regem regibus',
    'corpus corporis corpora',
    'iter itinere',
    'bonus melior optimus',
    'gravis gravior gravissimus graviter',
    'vir virumque virosque virumne virumve',
    'se seque',
    'ratio ratione rationibus',
    'relinquo relinque reliquit',
    // None of these is in the tables.
    'ornamentum ornamenta ornamentis',
    'declamatio declamationem',
    'fecunditas fecunditatis',
    'testudo testudine',
    'gubernat gubernavit gubernare gubernabant gubernatus',
    'tugurium tuguri tuguriis',
  ]);
  apart([
    'mors mos mora morbus',
    'vir vires virga viridis',
    'pars parat paret peperit',
    'aurum aura auribus',
    'manus manet',
    'lex legit',
    'venit ventus Venus vena',
    'ferrum fert ferus',
    'vis visio',
    'quisque quis',
    'itaque ita',
    'quoque quo',
    'neque ne',
    'paterne pater',
  ]);
});

describe('Greek', () => {
  const { folds, together, apart } = checksFor('grc');
  folds({
    ΛΟΓΟΣ: 'λογος',
    λόγοσ: 'λογος',
    λόγοϲ: 'λογος',
    ψυχῇ: 'ψυχη',
    ΨΥΧῌ: 'ψυχη',
    ψυχῆι: 'ψυχη',
    Πηληϊάδεω: 'πηληιαδεω',
    ['προί\u0308αψεν']: 'προιαψεν',
    ἀλλ: 'αλλα',
    ['δ\u0313']: 'δε',
    ἐφ: 'επι',
  });
  together([
    'λόγος λόγου λόγοισι λόγους',
    'σῶμα σώματος σώμασι',
    'ἀνήρ ἀνδρός ἀνέρες',
    'Ζεύς Διός',
    'ἔχω ἔχων ἔχοντες εἶχον',
    'λαμβάνει ἔλαβε λαβών',
    'τεύχεα τεύχε',
  ]);
  together(['μῆνις μῆνιν', 'ἔπος ἔπεα ἐπέεσσι', 'ἡμεῖς ἡμῖν', 'ὅδε τόνδ τῇδ', 'πρός ποτί']);
  apart(['θεός θυμός θάνατος', 'πόλις πολύς πόλεμος']);
  apart(['μῆνιν μήν', 'ἔπος ἐπί ἐπεί', 'Ἄρης ἄρα', 'ὁδός ὅδε', 'ἄλλος ἀλλά', 'μένειν μέν', 'μῆτις μήτε', 'Πάρις παρά']);
  apart(['δέος δέ', 'ὀστέα ὅστις', 'συός σύ', 'ἦμος ἡμεῖς', 'αὐτός αὖτε αὖτις']);
});

describe('English', () => {
  const { folds, together, apart } = checksFor('en');
  folds({
    loue: 'love',
    vpon: 'upon',
    selues: 'selves',
    vvhat: 'what',
    Iohn: 'john',
    Maiestie: 'majesty',
    subiect: 'subject',
    againe: 'again',
    starres: 'stars',
    'lov’d': 'loved',
    "she'd": "she'd",
    goodneſſe: 'goodness',
    naïve: 'naive',
    ...Object.fromEntries(
      'value true queue louis schopenhauer bivouac silhouette genuine savvy ionian iambic ieee vtk bee noblesse'
        .split(' ')
        .map((word) => [word, word]),
    ),
  });
  together([
    "love loves loveth lovest lov'd loued",
    'cry cried crieth',
    'sit sitteth sat',
    'have hath hast had',
    'do doth did',
    'speak spake spakest spoken speake',
    "king kings king's kinges",
    'honour honor honoureth',
    'witness witnesses',
  ]);
  apart(['forest for', 'priest pry', 'news new', 'evening even', 'witness wit', 'harvest harve']);
});

test.each([
  ['de', 'Häuser Haus'],
  ['es', 'cantaba cantando'],
  ['fr', 'chantait chanter'],
  ['id', 'membaca baca'],
  ['it', 'cantava cantare'],
  ['ja', 'コンピューター コンピュータ'],
  ['nl', 'boeken boek'],
  ['no', 'bilene bilen'],
  ['pt', 'cantava cantando'],
  ['ru', 'книгами книги'],
  ['sv', 'flickorna flicka'],
  ['uk', 'книгами книги'],
])('%s has a stemmer and stop words', (tag, words) => {
  const profile = profileOf(tag);
  const [first, second] = words.split(' ').map((word) => profile.stem(profile.fold(word)));
  expect(first).toBe(second);
  expect(profile.stopWords.size).toBeGreaterThan(50);
});

test.each('la grc el en de es fa fr id it ja nl no pl pt ru sv uk zh und'.split(' '))(
  'in %s, stop words are forms and no word makes the rules fail',
  (tag) => {
    const profile = profileOf(tag);
    expect([...profile.stopWords, ...profile.abbreviations].filter((word) => profile.fold(word) !== word)).toEqual([]);
    const letters = fc.constantFrom(..."aeiouquvstmnrd'æéßαςῳж語");
    const words = fc.oneof(
      fc.string({ unit: letters, minLength: 1 }),
      fc.constantFrom('constructor', 'que'.repeat(80)),
    );
    fc.assert(fc.property(words, (word) => typeof profile.stem(profile.fold(word)) === 'string'));
  },
);
