/** Forms that several words could have, after the word that is likeliest where the order of the tables would not give it. */
export const LIKELIEST = `os ora ore oris ori oribus, ferrum ferro ferri, fera ferae feras feram ferarum, ferus feris,
  latus latere lateri, malus malo malis, animus animis, deus deis, filius filiis fili, mos moris, opus operis,
  notus notis, seruus seruis, telum tela telis, dominus dominis, amicus amicis, arx arcis, mensis, uestis, auis, collis,
  ouis, uallis, genus generi generum generis, lux luci lucis, uinco uici, uices uicis, morior mori, aer aera aerem,
  aether aethera, uerus ueri uere uerum, solus soli solum, manus manum manibus, arcus arcum, pes pedes, pater patrum,
  dolor dolorum, peccator peccatorum, facio facis fac, uenio uenis uenere, labor labi labos, amo amari, teneo teneri,
  do dedere, ago egere, pateo patere, niteo nitens, regius regia regium, patrius patrium, solium solia, pello pelli,
  quietus quieta, rogo, pugno, orno, seruo, sitis, fores foribus, natus nate, pecus pecora, liberus libere, heros heroas,
  ossa ossibus ossium, pario parta partam, moyses moses mosen, saepe saepius saepissime, prope propius, for fare,
  cogito, natus nata natae natam natu, mens mentis menti, ueneror uenerari, uenus
  uenerem ueneris ueneri, edo edere, oro orem ores, doceo doctorum, artus arta artum, praesidium praesidi, securus
  secura securum,
  caueo cautum cauta cauti, laurus lauro lauri, experior experta expertum, situs situm, orbus orba orbum, alcides
  alciden, anchises anchisen, atrides atriden, crater cratera crateras, lampas lampada lampadas`;

/** They end like inflected words, or in -que, and are neither. */
export const INDECLINABLE = `qua quam quo modo cum sine ante post contra circum circa super supra infra intra ultra extra
  inter secundum uero cur sic sicut uti unde inde tandem simul semel semper uix clam coram palam procul pariter forte
  frustra paene nempe pone mane sponte iterum porro statim olim quondam nuper interim interea postea antea praeterea hodie
  heri cras penitus protinus prorsus tamen heu ue late aliter prius parum fere ferme intus nimis necesse omnino fortasse
  profecto repente ualde ultro saltem temere demum dudum secus rite penes partim obuiam aliquando inuicem continuo pridem
  ilico ilicet eminus comminus caelitus bene male magis minus plus uel tot fas nefas aue centum decem nouem octo septem sex
  quinque quattuor atque neque itaque usque absque denique undique ubique utique quoque namque plerumque utrimque quandoque
  ubicumque utcumque quousque usquequaque cumque siue neue nonne
  exinde perinde subinde proinde deorsum sursum`;

export const SMALL_PARADIGMS = `satis sat, rursus rursum, diu diutius diutissime, foris foras, totiens toties, quotiens quoties,
  mille milia milibus milium millia millibus, tres tria tribus trium, duo duae duos duas duorum duarum duobus duabus,
  ambo ambae ambos ambas ambobus amborum, nihil nil nihilo nihili nihilum, nemo neminem nemini nemine,
  uis ui uim uires uirium uiribus, deus di dii dis diis deum, diuus diuum diuom, res rei rem re rerum rebus,
  respublica reipublicae rempublicam republica, spes spei spem spe, domus domi domo domos domorum, locus loca,
  bos boum bobus bubus, iuppiter iupiter, iesus iesu iesum ihesus, honor honos, arbor arbos, coniunx coniux, hiems hiemps,
  requies requiem requie, anima animabus, filia filiabus, aeneas aenean, ait aio ais aiunt aiebat aiebant,
  inquit inquam inquis inquiunt inquies inquiens, for fatur fari fatus fando fante fabor fantur, quaeso quaesumus,
  salue saluete, dico dic, duco duc`;
