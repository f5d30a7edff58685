## What the lessons say at each step. A variable is a card, with its suit first: HQ is the queen of hearts.

wasp-lesson-1-1 = Der ligger to skjulte kort under { $D5 }, som skal over på { $D6 }. Begynd med at lægge { $D6 } på { $D7 }.
wasp-lesson-1-2 = Nu ligger { $D9 } og { $D8 } i vejen oven på { $D6 }. Læg { $D9 } på { $DT }.
wasp-lesson-1-3 = Nu er vejen fri. Kan du finde det træk, der vender et skjult kort?
wasp-lesson-1-end = Flot! Havde du begyndt med at lægge { $D7 } på { $D8 }, var spillet tabt. Vælg helst de træk, der fører til et skjult kort.

wasp-lesson-2-1 = Her er en knude: { $C4 } skal ligge på { $C5 }, men ligger under den. Skil dem ad ved at flytte { $C5 } til den tomme kolonne.
wasp-lesson-2-2 = Knuden er løst. Læg { $C4 } på { $C5 }, så bliver hjerterne også færdige.
wasp-lesson-2-3 = Der er en knude mere: En dame ligger under sin egen konge. Kan du finde de to og skille dem ad?
wasp-lesson-2-4 = Sådan. Hvilket træk får damen på plads?
wasp-lesson-2-end = Flot! Du løste to knuder og har stadig en tom kolonne. Se efter knuder, før du bruger en tom kolonne til noget andet.

wasp-lesson-3-1 = Kolonnen med { $C9 } kan tømmes i ét træk, når { $CT } er fri. Læg derfor { $C3 } på { $C4 }.
wasp-lesson-3-2 = Læg nu { $C9 } på { $CT }. Hele kolonnen følger med.
wasp-lesson-3-3 = En tom kolonne tager imod alle kort. Kan du bruge den til at få vendt et skjult kort?
wasp-lesson-3-end = Flot! Der var ikke andre steder til { $S2 }, for { $S3 } lå oven på den. Den slags kniber kan en tom kolonne hjælpe dig ud af.

wasp-lesson-4-1 = Bruger du bunken nu, bliver { $CJ } dækket, og spillet er tabt. Tag de gode træk først: Læg { $CT } på { $CJ }.
wasp-lesson-4-2 = Det gav en tom kolonne. Flyt { $D4 } derhen, så får du vendt et skjult kort.
wasp-lesson-4-3 = Der er stadig et godt træk tilbage. Læg { $H9 } på { $HT }.
wasp-lesson-4-4 = Nu kan ingen kort flyttes, så nu er det tid til bunken. Læg de tre kort ud.
wasp-lesson-4-5 = De nye kort sætter gang i kabalen igen. Kan du finde et træk, der tømmer en kolonne?
wasp-lesson-4-end = Flot! Du gemte bunken, til du sad fast, og så hjalp den dig videre.

wasp-lesson-5-1 = Lad den lange række spar ligge. Flytter du { $SK } til den tomme kolonne, er spillet tabt. Flyt hellere { $S3 } derhen.
wasp-lesson-5-2 = Så kom { $DQ } frem. Læg den på { $DK }.
wasp-lesson-5-3 = Og her er { $D7 }. Læg den på { $D8 }, så har du en tom kolonne igen.
wasp-lesson-5-4 = Kan du få vendt et skjult kort mere uden at bruge den tomme kolonne?
wasp-lesson-5-end = Flot! Den lange række blev liggende, og du fik vendt tre skjulte kort på fire træk.

josephine-lesson-1-1 = Kolonnen med { $S2 } og { $CT } kan tømmes på tre træk. Læg først { $CT } på { $CJ }.
josephine-lesson-1-2 = Læg nu { $S2 } på { $S3 }. Så kan esset nedenunder komme op på en grundbunke.
josephine-lesson-1-3 = Nu er der kun { $S3 } tilbage i kolonnen. Læg den på { $S4 }.
josephine-lesson-1-4 = Det andet { $SA } ligger under { $S4 }. Kan du bruge den tomme kolonne til at få det fri?
josephine-lesson-1-end = Flot! Uden den tomme kolonne kunne { $S4 } ikke komme nogen steder. Og du har ikke vendt et eneste kort endnu.

josephine-lesson-2-1 = Vender du et kort nu, bliver { $CQ } dækket, og spillet er tabt. Skaf plads: Flyt rækken oven på { $CK } over på { $CJ }.
josephine-lesson-2-2 = Nu er { $CK } fri. Læg { $CQ } fra affaldsbunken på den.
josephine-lesson-2-3 = Se dig om igen, før du vender. Kan du komme af med et kort mere fra affaldsbunken?
josephine-lesson-2-end = Flot! Du fik to kort væk fra affaldsbunken. Et nyt kort ville have dækket dem begge.

josephine-lesson-3-1 = Læg mærke til, at to kolonner ender med { $H7 }. Der er ingen nyttige træk lige nu, så vend et kort.
josephine-lesson-3-2 = Der er to steder at lægge { $H6 }. Se, hvad der ligger under hver { $H7 }. Kan du finde det sted, hvor du spærrer mindst?
josephine-lesson-3-3 = Rigtigt, den havde ingen kort under sig. Kan du bygge videre med et kort mere og tømme en kolonne?
josephine-lesson-3-end = Flot! På den anden { $H7 } ville begge kort have spærret for { $D2 }, som en grundbunke venter på.

josephine-lesson-4-1 = En grundbunke venter på { $H2 }, som ligger under tre kort. Skaf først plads: Læg den { $HT }, der ligger alene, på { $HJ }.
josephine-lesson-4-2 = Nu kan du grave. Flyt { $DK } og { $DQ } til den tomme kolonne.
josephine-lesson-4-3 = Nu ligger der kun ét kort oven på { $H2 }. Kan du finde en plads til det?
josephine-lesson-4-end = Flot! Da { $H2 } blev fri, kom ni kort op på grundbunkerne. Ét lavt kort kan spærre for mange andre.

josephine-lesson-5-1 = Flytter du { $D8 } til den tomme kolonne, er spillet tabt. Hold kolonnen fri, og læg { $S6 } på { $S7 }.
josephine-lesson-5-2 = Nu kan { $S5 } følge efter. Læg den på { $S6 }.
josephine-lesson-5-3 = Du kan bruge { $C6 }, men den ligger under { $H5 }, som ikke passer på noget kort. Hvordan kan du komme til den?
josephine-lesson-5-4 = Det var det, du gemte kolonnen til. Hvor kan du nu lægge { $C6 }?
josephine-lesson-5-end = Flot! Du holdt kolonnen fri, til der lå et kort i vejen i affaldsbunken.
