const tess = (tag, lines) => lines.map((line, index) => `<${tag} 1.${index + 1}>\t${line}\n`).join('');

/** Odyssey 1.1–2, 5.306–307 and 2.1; Iliad 6.146–147, 2.87, 18.119 and 1.34. */
const GREEK = [
  'ἄνδρα μοι ἔννεπε, μοῦσα, πολύτροπον, ὃς μάλα πολλὰ',
  'πλάγχθη, ἐπεὶ Τροίης ἱερὸν πτολίεθρον ἔπερσεν.',
  'ἦμος δ᾽ ἠριγένεια φάνη ῥοδοδάκτυλος Ἠώς,',
  'τρὶς μάκαρες Δαναοὶ καὶ τετράκις, οἳ τότ᾽ ὄλοντο',
  'Τροίῃ ἐν εὐρείῃ χάριν Ἀτρεΐδῃσι φέροντες.',
  'ἠΰτε ἔθνεα εἶσι μελισσάων ἁδινάων',
  'οἵη περ φύλλων γενεὴ τοίη δὲ καὶ ἀνδρῶν.',
  'φύλλα τὰ μέν τ᾽ ἄνεμος χαμάδις χέει, ἄλλα δέ θ᾽ ὕλη',
  'βῆ δ᾽ ἀκέων παρὰ θῖνα πολυφλοίσβοιο θαλάσσης.',
  'ἀλλά ἑ μοῖρα δάμασσε καὶ ἀργαλέος χόλος Ἥρης.',
];

/** Aeneid 1.1–4, 1.94–95, 1.430 and 6.309–310. */
const LATIN = [
  'Arma virumque cano, Troiae qui primus ab oris',
  'Italiam, fato profugus, Laviniaque venit',
  'litora, multum ille et terris iactatus et alto',
  'vi superum saevae memorem Iunonis ob iram;',
  'talia voce refert: O terque quaterque beati,',
  'quis ante ora patrum Troiae sub moenibus altis',
  'Qualis apes aestate nova per florea rura',
  'quam multa in silvis autumni frigore primo',
  'lapsa cadunt folia, aut ad terram gurgite ab alto',
];

export const EPIC = {
  'homer.tess': tess('hom', GREEK),
  'vergil.tess': tess('verg', LATIN),
  'milton.tess': tess('milt', ['Thick as autumnal leaves that strow the brooks']),
  'metadata.csv':
    'file,title,author,year,language\nhomer.tess,Ionica,Ion,-750,grc\nvergil.tess,Romana,Romanus,-19,la\nmilton.tess,Anglica,Anglus,1667,en\n',
};

/** Twelve things that happen, each in English and in Latin. */
export const HAPPENINGS = {
  storm: [
    'The wind rose and the waves broke over the ship, and the sailors clung to the mast in the dark.',
    'Ventus surgit et fluctus navem frangunt, nautae in tenebris malum tenent.',
  ],
  feast: [
    'They sat at the table and ate bread and meat, and the servants poured wine into golden cups.',
    'Ad mensam sedent, panem et carnem edunt, servi vinum in aurea pocula fundunt.',
  ],
  dying: [
    'The old man lay pale on his pillow, breathing faintly, and his daughter wept as he died.',
    'Senex pallidus in lecto iacet, vix spirat, filia flet dum moritur.',
  ],
  battle: [
    'The soldiers drew their swords and rushed on the enemy, and blood ran over their shields.',
    'Milites gladios stringunt et in hostem ruunt, sanguis per scuta fluit.',
  ],
  harvest: [
    'The farmer ploughed the field with his oxen, sowed the seed and reaped the corn.',
    'Agricola agrum bobus arat, semen serit et frumentum metit.',
  ],
  fire: [
    'Flames leapt from the burning roof, and smoke and ashes filled the house.',
    'Flammae ex ardente tecto surgunt, fumus et cinis domum implent.',
  ],
  wedding: [
    'The bride came to her husband with torches, and the maidens sang of the marriage.',
    'Nupta cum taedis ad maritum venit, virgines coniugium canunt.',
  ],
  trial: [
    'The judge heard the witnesses and condemned the thief by law for his crime.',
    'Iudex testes audit et furem lege ob crimen damnat.',
  ],
  hunt: [
    'The hunters chased a stag through the forest with dogs and nets and arrows.',
    'Venatores cervum per silvam canibus et retibus et sagittis agitant.',
  ],
  night: [
    'The moon and the stars shone in the sky, and all slept and dreamed in the silent night.',
    'Luna et stellae in caelo lucent, omnes tacita nocte dormiunt et somniant.',
  ],
  prayer: [
    'The priest slew a lamb at the altar of the temple and prayed to the gods with incense.',
    'Sacerdos agnum ad aram templi mactat et deos ture orat.',
  ],
  market: [
    'The merchant counted his money and sold his wares for a high price in silver.',
    'Mercator pecuniam numerat et merces magno pretio argenti vendit.',
  ],
};

/** A tale that dwells on each of some happenings for a page or so. */
export const taleOf = (names, language = 0) =>
  names.map((name) => `${HAPPENINGS[name][language]}\n\n`.repeat(24)).join('');
