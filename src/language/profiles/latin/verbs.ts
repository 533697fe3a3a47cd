// Principal parts as present:perfect stem:supine stem, with a slash between alternatives. Parts left out are regular in
// the first and fourth conjugations and wanting in the others. Compounds are found by their prefixes; a leading dash
// marks the shape that a verb takes only in compounds.

export const FIRST_CONJUGATION = `do:ded:dat sto:stet/stit:stat iuuo:iuu:iut lauo:lau:laut/lot/lauat seco:secu:sect
  sono:sonu:sonit tono:tonu ueto:uetu:uetit domo:domu:domit cubo:cubu:cubit mico:micu crepo:crepu:crepit
  plico:plicu/plicau:plicit/plicat frico:fricu:frict circumdo:circumded:circumdat consto:constit praesto:praestit
  insto:instit obsto:obstit resto:restit exsto:exstit asto:astit
  amo uoco puto paro porto rogo oro nego narro erro muto noto opto specto spero spiro supero seruo tempto turbo uito
  uolito uoluto laudo pugno regno impero iudico indico dedico praedico clamo canto celebro cesso cogito creo curo damno dono
  dubito duro firmo flagro fumo gesto habito iacto intro iuro laboro laxo leuo libero libo ligo loco lustro mando memoro
  ministro monstro nato nauigo neco no nomino nudo numero nuntio nuto occupo onero orno pecco placo ploro poto probo
  propero pulso purgo rigo sacro saluto sano satio signo simulo sollicito stimulo sudo tardo tempero tolero tracto
  trepido uaco uasto uelo uexo uibro uigilo uindico uiolo ululo uoro uulnero aestimo existimo aequo agito ambulo appello
  apto armo aro calco capto celo ceno certo cito cremo declaro desidero considero exsulto fatigo festino flo foedo formo
  frequento fulmino glomero grauo hio honoro ignoro immolo inclino declino irrito lacero lacrimo macto maculo migro
  obsecro penetro praecipito priuo quasso rapto separo sereno significo spolio spumo stillo sustento triumpho uerbero uerso
  accuso excuso recuso aedifico baptizo commendo corusco dicto educo exploro illumino inquino interrogo manduco
  oro ordino renouo nouo sacrifico sanctifico uario undo abundo uulgo anhelo castigo delecto exspecto
  miror moror conor hortor precor minor testor arbitror imitor ueneror uenor uagor solor laetor luctor meditor contemplor
  comitor dominor gratulor glorior operor osculor recordor scrutor speculor suspicor tutor epulor furor indignor dignor
  miseror moderor palor aspernor cunctor interpretor
  propago perseuero resero dimico disputo latro labo meo ouo relego interpello figuro mundo saluo mano stipo uacuo
  aestuo exclamo recito populor
  tento`;

export const SECOND_CONJUGATION = `habeo:habu:habit -hibeo:hibu:hibit debeo:debu:debit praebeo:praebu:praebit
  uideo:uid:uis inuideo:inuid teneo:tenu:tent -tineo:tinu:tent moueo:mou:mot maneo:mans:mans iubeo:iuss:iuss
  doceo:docu:doct timeo:timu taceo:tacu -ticeo:ticu iaceo:iacu placeo:placu:placit displiceo:displicu moneo:monu:monit
  respondeo:respond:respons spondeo:spopond:spons sedeo:sed:sess -sideo:sed:sess possideo:possed:possess
  ardeo:ars:ars audeo::aus gaudeo::gauis soleo::solit augeo:aux:auct caueo:cau:caut faueo:fau:faut foueo:fou:fot
  uoueo:uou paueo:pau fleo:fleu:flet -pleo:pleu:plet deleo:deleu:delet haereo:haes:haes rideo:ris:ris suadeo:suas:suas
  misceo:miscu:mixt/mist torqueo:tors:tort torreo:torru:tost terreo:terru:territ fulgeo:fuls luceo:lux lugeo:lux
  indulgeo:induls:indult mulceo:muls:muls urgeo:urs mordeo:momord:mors pendeo:pepend tondeo:totond:tons
  tergeo:ters:ters ualeo:ualu noceo:nocu pareo:paru appareo:apparu careo:caru doleo:dolu egeo:egu indigeo:indigu
  pateo:patu lateo:latu horreo:horru floreo:floru niteo:nitu rubeo:rubu uireo:uiru uigeo:uigu rigeo:rigu sileo:silu
  stupeo:stupu tumeo:tumu palleo:pallu caleo:calu candeo:candu madeo:madu maereo ferueo:ferbu frigeo splendeo squaleo
  tepeo:tepu torpeo:torpu langueo:langu areo:aru studeo:studu censeo:censu mereo:meru:merit arceo:arcu
  exerceo:exercu coerceo:coercu:coercit -mineo:minu cieo:ciu strideo polleo oleo:olu aboleo:aboleu:abolit
  liceo:licu:licit libeo:libu deceo:decu oporteo:oportu pudeo:pudu paeniteo:paenitu pigeo:pigu taedeo
  fateor::fass -fiteor::fess uereor::uerit tueor::tuit polliceor::pollicit misereor::miserit medeor
  reor::rat emineo:eminu immineo sorbeo:sorbu misereo:miseru
  urgueo lubeo`;

export const THIRD_CONJUGATION = `dico:dix:dict duco:dux:duct ago:eg:act -igo:eg:act cogo:coeg:coact perago:pereg:peract
  lego:leg:lect colligo:colleg:collect eligo:eleg:elect deligo:deleg:delect diligo:dilex:dilect
  intellego:intellex:intellect neglego:neglex:neglect rego:rex:rect -rigo:rex:rect pergo:perrex
  surgo:surrex:surrect tego:tex:tect mitto:mis:miss pono:posu:posit/post credo:credid:credit peto:petiu/peti:petit
  quaero:quaesiu/quaesi:quaesit -quiro:quisiu/quisi:quisit gero:gess:gest scribo:scrips:script uiuo:uix uinco:uic:uict
  cado:cecid:cas -cido:cid:cas caedo::caes occido:occid:occis abscido:abscid:abscis recido:reccid:recis
  concido:concid:concis excido:excid:excis incido:incid:incis accido:accid:accis succido:succid:succis
  cedo:cess:cess curro:cucurr/curr:curs uerto:uert:uers traho:trax:tract ueho:uex:uect
  fundo:fud:fus frango:freg:fract -fringo:freg:fract rumpo:rup:rupt tango:tetig:tact -tingo:tig:tact tingo:tinx:tinct
  tendo:tetend/tend:tens ostendo:ostend:ostens/ostent intendo:intend:intent pendo:pepend/pend:pens
  -fendo:fend:fens -cendo:cend:cens scando:scand -scendo:scend:scens prehendo:prehend:prehens prendo:prend:prens
  reddo:reddid:reddit trado:tradid:tradit addo:addid:addit condo:condid:condit perdo:perdid:perdit prodo:prodid:prodit
  edo:edid:edit abdo:abdid:abdit dedo:dedid:dedit subdo:subdid:subdit uendo:uendid:uendit abscondo:abscond:abscondit/abscons
  comedo:comed:comest claudo:claus:claus -cludo:clus:clus ludo:lus:lus laedo:laes:laes -lido:lis:lis plaudo:plaus:plaus
  diuido:diuis:diuis uado:uas:uas rado:ras:ras rodo:ros:ros trudo:trus:trus findo:fid:fiss scindo:scid:sciss
  pando:pand sido:sed fido::fis tundo:tutud/tud:tus/tuns cano:cecin -cino:cinu colo:colu:cult alo:alu consulo:consulu:consult
  pello:pepul/pul:puls repello:reppul:repuls percello:percul:perculs excello uello:uell/uuls:uuls/uols fallo:fefell
  tollo:sustul:sublat premo:press:press -primo:press:press emo:em:empt -imo:em:empt sumo:sumps:sumpt promo:promps:prompt
  demo:demps:dempt gemo:gemu:gemit fremo:fremu:fremit tremo:tremu uomo:uomu:uomit contemno:contemps:contempt temno
  gigno:genu:genit cerno decerno:decreu:decret discerno:discreu:discret secerno:secreu sperno:spreu:spret
  sterno:strau:strat sino:siu desino:desiu/desi lino:leu sero:seu desero:deseru:desert -sero:seru:sert tero:triu:trit
  uro:uss:ust comburo:combuss:combust uerro cresco:creu:cret nosco:nou cognosco:cognou:cognit agnosco:agnou:agnit
  ignosco:ignou disco:didic posco:poposc pasco:pau:past quiesco:quieu suesco:sueu:suet compesco:compescu
  parco:peperc cingo:cinx:cinct iungo:iunx:iunct fingo:finx:fict pingo:pinx:pict stringo:strinx:strict figo:fix:fix
  -fligo:flix:flict plango:planx:planct pango:pepig -pingo:peg:pact pungo:pupug/punx:punct ungo:unx:unct
  -stinguo:stinx:stinct exstinguo:exstinx:exstinct linquo:liqu relinquo:reliqu:relict delinquo:deliqu coquo:cox:coct
  spargo:spars:spars -spergo:spers:spers mergo:mers:mers uergo flecto:flex:flex necto:nexu/nex:nex plecto pecto::pex
  texo:texu:text fluo:flux:flux struo:strux:struct soluo:solu:solut uoluo:uolu:uolut ruo:ru:rut luo:lu:lut
  statuo:statu:statut -stituo:stitu:stitut tribuo:tribu:tribut minuo:minu:minut metuo:metu induo:indu:indut exuo:exu:exut
  arguo:argu acuo:acu imbuo:imbu:imbut -nuo:nu spuo:spu:sput pluo:plu congruo:congru polluo:pollu:pollut
  sisto:stit -cumbo:cubu:cubit bibo:bib nubo:nups:nupt carpo:carps:carpt -cerpo:cerps:cerpt serpo:serps repo:reps
  sculpo:sculps:sculpt strepo:strepu:strepit lambo meto::mess uiso arcesso:arcessiu:arcessit lacesso:lacessiu:lacessit
  capesso furo ango sugo:sux:suct psallo benedico:benedix:benedict maledico:maledix:maledict
  sequor::secut loquor::locut utor::us nascor labor::laps queror::quest fruor fungor::funct nitor::nix/nis
  irascor obliuiscor::oblit proficiscor::profect adipiscor::adept nanciscor::nact ulciscor::ult paciscor::pact uescor
  amplector::amplex complector::complex reuertor::reuers expergiscor::experrect reminiscor
  indo:indid:indit resisto:restit desisto:destit exsisto:exstit subsisto:substit assisto persisto consisto insisto
  concupisco:concupiu erubesco:erubu innotesco:innotu conualesco:conualu inualesco:inualu euanesco:euanu
  intumesco:intumu obstipesco:obstipu obstupesco:obstupu conticesco:conticu exardesco:exars senesco:senu
  expauesco:expau delitesco:delitu claresco:claru ascisco:asciu:ascit descisco:desciu crucifigo:crucifix:crucifix
  animaduerto:animaduert:animaduers postpono:postposu:postposit accerso:accersiu:accersit ambigo
  intelligo negligo uorto:uort:uors unguo`;

export const MIXED_CONJUGATION = `facio:fec:fact -ficio:fec:fect capio:cep:capt -cipio:cep:cept coepio:coep:coept
  iacio:iec:iact -icio:iec:iect -iicio fugio:fug:fugit rapio:rapu:rapt -ripio:ripu:rept cupio:cupiu/cupi:cupit
  -spicio:spex:spect aspicio:aspex:aspect suspicio:suspex:suspect pario:peper:parit quatio::quass -cutio:cuss:cuss fodio:fod:foss
  sapio:sapu -licio:lex:lect satisfacio:satisfec:satisfact patefacio:patefec:patefact tremefacio:tremefec:tremefact
  patior::pass perpetior::perpess morior::mortu/morit gradior::gress -gredior::gress`;

export const FOURTH_CONJUGATION = `uenio:uen:uent audio scio nescio sentio:sens:sens aperio:aperu:apert operio:operu:opert
  reperio:repper:repert comperio:comper:compert haurio:haus:haust uincio:uinx:uinct sancio:sanx salio:salu -silio:silu
  sepelio:sepeliu:sepult fulcio:fuls:fult saepio:saeps:saept amicio::amict ferio dormio seruio custodio finio munio punio
  impedio expedio saeuio uestio nutrio mollio lenio erudio oboedio sitio esurio mugio sopio ambio condio polio
  orior::ort/orit ordior::ors experior::expert mentior metior::mens molior potior sortior partior largior blandior
  accio gestio lasciuio opperior
  obedio
  redimio`;

/** Other spellings of the first verb of each row. */
export const VARIANTS = `intellego intelligo, neglego negligo, uerto uorto, ungo unguo, urgeo urgueo, libeo lubeo, tempto tento,
  oboedio obedio, prehendo prendo, obstupesco obstipesco, misereor misereo`;

/** Taking a prefix off to find these would split more words wrongly than rightly. */
export const WITHOUT_COMPOUNDS =
  'do no reor rigeo rigo areo aro oleo indo dedo miseror ueneror solor ouo labo luctor sileo misereor ferio';
