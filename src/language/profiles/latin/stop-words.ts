import { wordsOf } from '../word-lists';
import { foldLatin } from './spelling';

/** Pronouns, prepositions, conjunctions, particles and the forms of sum; as folded. */
export const FUNCTION_WORDS = wordsOf(`
  a ab abs absque ad ante apud circa circum contra cum de e erga ex extra in infra inter intra iuxta ob per post prae
  praeter pro propter secundum sine sub super supra trans ultra usque
  ac an at ast atque atqui aut autem ceu donec dum enim ergo et etenim etiam etsi igitur itaque nam ne nec necnon neque
  neu neue ni nisi non nonne num numquid postquam quam quamquam quamuis quando quasi que quia quidem quin quippe
  quoniam quoque sed seu si sicut sicuti sin siue tamen tametsi tamquam ue uel uelut ueluti uero ut uti utinam utique
  utrum adeo adhuc cur dein deinde denique ecce en equidem haud hinc huc iam ibi idcirco ideo illic illinc illuc immo
  inde ita item magis modo mox nondum nunc o potius propterea quare quemadmodum quomodo quot scilicet sic simul tam
  tandem tantum tot tum tunc ubi unde uidelicet
  ego me mei mihi mi mecum nos nobis nobiscum tu te tui tibi tecum uos uobis uobiscum se sese sui sibi secum
  meus mea meum meae meo meam meos meas meis meorum mearum tuus tua tuum tuae tuo tuam tuos tuas tuis tuorum tuarum
  suus sua suum suae suo suam suos suas suis suorum suarum
  noster nostra nostrum nostri nostrae nostro nostram nostros nostras nostris nostrorum nostrarum
  uester uestra uestrum uestri uestrae uestro uestram uestros uestras uestris uestrorum uestrarum
  is ea id eius ei eum eam eo ii eae eos eas eorum earum eis iis
  hic haec hoc huius huic hunc hanc hac hi hae hos has horum harum his
  ille illa illud illius illi illum illam illo illae illos illas illorum illarum illis
  iste ista istud istius isti istum istam isto istae istos istas istorum istarum istis
  ipse ipsa ipsum ipsius ipsi ipsam ipso ipsae ipsos ipsas ipsorum ipsarum ipsis
  idem eadem eiusdem eidem eundem eandem eodem eosdem easdem eorundem eisdem isdem iisdem
  qui quae quod cuius cui quem qua quo quos quas quorum quarum quibus quis quid
  quidam quaedam quoddam quiddam cuiusdam cuidam quendam quandam quodam quadam quosdam quasdam quibusdam
  aliquis aliqui aliqua aliquid aliquod alicuius alicui aliquem aliquam aliquo aliquos aliquas aliquibus
  quisque quisquis quidquid quisquam quidquam quicumque quaecumque quodcumque
  alius alia aliud alii alium aliam alio aliae alios alias aliorum aliarum aliis
  sum es est sumus estis sunt eram eras erat eramus eratis erant ero eris erit erimus eritis erunt
  sim sis sit simus sitis sint essem esses esset essemus essetis essent forem foret forent esse fore esto
  fui fuisti fuit fuimus fuerunt fuere fueram fuerat fuerant fuero fuerim fueris fuerit fuerint fuisse fuisset fuissent`);

/** With -que too, since the enclitic is part of the form. */
export const latinStopWords = new Set(FUNCTION_WORDS.flatMap((word) => [word, foldLatin(`${word}que`)]));
