/** Conjunctions, particles, prepositions, adverbs, and the commoner forms of the pronouns and of sum and possum. */
export const LATIN = `
  et ac atque nec neque neve aut vel sive seu sed at autem vero verum tamen nam namque enim etenim igitur ergo itaque
  quoque etiam quidem equidem quippe scilicet videlicet nempe immo ne non haud nihil nil num an utrum
  si sin nisi ni etsi etiamsi quamquam quamvis licet ut uti velut sicut quasi tamquam ceu quam quia quod quoniam quando
  cum dum donec postquam antequam priusquam simul ubi unde quo qua quin quominus cur quare quomodo quemadmodum
  a ab ad adversus ante apud circa circum contra coram de e ex erga extra in infra inter intra iuxta ob per post prae
  praeter pro prope propter secundum sine sub super supra trans ultra usque
  iam nunc tum tunc mox olim quondam nuper semper saepe numquam umquam nondum adhuc deinde dein inde hinc denique tandem
  postea interea interim iterum rursus rursum statim diu primum primo modo ibi illic huc illuc ubique undique procul
  ita sic item tam adeo ideo idcirco magis minus maxime potius plus satis nimis vix paene fere tantum quantum solum
  forte fortasse sane certe profecto praeterea ceterum quidquid
  ego me mihi mecum nos nobis tu te tibi tecum vos vobis se sese sibi secum
  meus mea meum meo meam mei meis tuus tua tuum tuo tuam tui tuis suus sua suum suo suam sui suae suis suos suas
  noster nostra nostrum nostro nostri nostris vestra
  is ea id eius ei eum eam eo eos eas eorum earum eis iis
  hic haec hoc huius huic hunc hanc hac hi hae hos has horum his
  ille illa illud illius illi illum illam illo illae illos illas illorum illis iste ista istud
  ipse ipsa ipsum ipsius ipsi ipso ipsis idem eadem eiusdem eodem eundem
  qui quae cuius cui quem quos quas quorum quarum quibus quis quid quisque quisquam quisquis quicquam quidam quaedam aliquis aliquid
  nemo nullus nulla nullum nullo ullo alius alia aliud alii aliis alter uterque unus una unum uno
  omnis omne omnes omnem omni omnia omnium omnibus tot talis
  sum es est sumus sunt erat erant erit fuit fuerat fuerit sit sint esset essent esse fuisse fore foret
  potest possunt possit posset posse potuit
`;
