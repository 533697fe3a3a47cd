/** The commonest function words of languages in the Latin and Cyrillic scripts: they tell the languages apart. */
export const COMMON_WORDS: Record<string, string> = {
  en: `the and of to a in that is was it for with as his he be not by but i you my her she this which have had are on at
    from or they we me him so all will an no our their your thou thy thee shall what were can has these there when do
    if who would been its them than then now one haue hath unto vpon upon o how more`,
  la: `et in non est ut quod ad cum qui sed si quae de quam esse enim a hoc nec ex per sunt etiam se aut autem quid atque
    quia ab quo uel vel me eius iam te ac sit ne tamen haec id ita nam mihi sic ipse ergo quibus pro nisi tibi quem neque
    nunc qua nos quidem ille quoque erat ego nihil omnia illa ubi eo eum hic uero vero ea sibi sine nobis inter tu post
    ante quis cui dum sub tum tunc at e o an is his sua suo tua mea super dei deus sum es`,
  it: `e di che la il a in non per un si le del i con è da una mi ma come lo più al se della io gli ne nel sua suo ch l
    era ha sono alla dei quando questo quel ti tu me così poi già lor ed o qui fu de perché delle anche sì né tanto`,
  fr: `de la le et les des à un une en que qui il est du dans pas ne je pour ce au se sur par plus elle vous nous son sa
    avec mais ses on l d qu n s c j tout comme était cette lui me mon a si ou y aux sont ont leur tu te non où ma mes ces
    cet même être fait bien avait sans ai moi ils`,
  es: `de la que el y en a los se del las un por con no una su para es al lo como más pero sus le ya o me si sin sobre
    este cuando muy yo mi era había porque esta todo él qué ni tan fue donde te tu ha nos`,
  pt: `de a o que e do da em um para é com não uma os no se na por mais as dos como mas ao ele das à seu sua ou quando
    muito nos já eu também só pelo pela ela era foi me lhe meu minha sem te tu são`,
  de: `der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an er aus hat daß dass sie
    nach bei um am sind noch wie einem einen über so zum war nur oder aber ich du wir mir mich ihr ihm was wenn doch da`,
  nl: `de van het een en in is dat op te zijn voor met die niet aan er om ook als dan maar bij of uit nog door naar hij
    ik je ze zij was had wat zich haar heeft we al zo mijn geen werd den`,
  sv: `och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi så kan man när hon
    skulle hade sin eller nu mig du honom ej icke efter`,
  no: `og i det er på som en til av å for med at har de ikke den han om et var jeg fra men seg vi så kan hun skulle hadde
    sin eller nå meg du ham etter ble noe hva`,
  da: `og i det er på som en til af for med at har de ikke den han om et var jeg fra men sig vi så kan hun skulle havde
    sin eller nu mig du ham efter blev noget hvad`,
  id: `yang dan di ini itu dengan untuk tidak dari dalam akan pada juga saya ke karena ada mereka bisa kami kita atau
    adalah sudah oleh ia dia telah`,
  ca: `de la i el que a en un per les els del amb no una es és al més com però seva seu hi va l d dels aquest molt`,
  ro: `și şi de în a la cu o să nu pe că din un este se mai care ce pentru lui dar sau fost`,
  pl: `i w się nie na z do to że jest o jak ale po co tak za od przez jego a dla był już tylko czy`,
  cs: `a se v na je že to s z do o ale jako by za po jsem tak k jeho byl už jen když který`,
  fi: `ja on ei että oli hän se mutta kun niin kuin ole hänen myös joka sen ovat minä nyt vain`,
  hu: `a az és hogy nem is egy meg volt de csak már van mint ez még el azt ki én`,
  tr: `ve bir bu da de için ile çok ne gibi daha o ama sonra kadar ben olan her değil olarak`,
  cy: `y yn a i o yr ar ei mae ac am oedd wedi gan ond bod fel hyn ni eu`,
  ru: `и в не на что я с он как а то это по но к его она из у за от так все же бы было был только мне ты вы мы`,
  uk: `і й в у не на що я з він як а та це по але до його вона із за від так все ж би було був тільки мені ти ви ми`,
  bg: `и в не на че аз с той като а това по но към да се е от за са ще си тя беше`,
};
