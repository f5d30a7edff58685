## Exercises on the table

puzzle-today = Dagens opgave
puzzle-name = Opgave
lesson-name = Lektion { $number } af { $count }
own-mistake-name = En ny chance
own-try-name = Prøv selv
lesson-step = Trin { $number } af { $count }
lesson-done = Gennemført
puzzle-start = Red kabalen! Den kan stadig gå op, hvis du tænker dig om.
own-mistake-start = Det var her, det gik galt for dig. Kan du finde en bedre vej?
exercise-blue-cards = De blå kort er egentlig skjulte.
exercise-judging = Lad mig se …
exercise-kept = Så langt, så godt. Kabalen kan stadig gå op.
exercise-kept-after-end = Du har løst opgaven. Spil videre, så længe du har lyst.
exercise-undecided = Jeg kan ikke se, om kabalen stadig kan gå op. Du må gerne spille videre.
exercise-losing-move = Det træk koster sejren.
exercise-try-another = Tag det om, og prøv et andet.
exercise-lost = Herfra kan kabalen ikke gå op.
exercise-hopeless = Denne kabale kan ikke gå op, uanset hvad du gør her.
exercise-solved = Du klarede det på { $count } træk og uden tip.
exercise-solved-helped = Du klarede det på { $count } træk med lidt hjælp.
exercise-rest-is-easy = Herfra er resten let.
puzzle-solved = Du reddede kabalen!
lesson-solved = Lektionen er klaret!
own-mistake-solved = Du fandt en bedre vej!
own-try-solved = { puzzle-solved }
medal = En guldmedalje
exercise-look = Se på kortene
lesson-other-move = Godt forsøgt, men ikke det træk.
lesson-which-place = Vælg nu, hvor det skal hen.
lesson-free = Lektionen er slut, men du må gerne spille videre.
take-back = Tag det om
take-back-several = Gå tilbage
try-again = Prøv igen
try-go-on = Spil videre
back-to-review = Tilbage til gennemgangen
puzzle-next = Prøv opgaven i { $game }
lesson-next = Næste lektion
own-mistake-next = Øv den næste
lessons-all = Alle lektioner
own-mistakes-all = Se listen
share-puzzle = Del denne opgave

## Hidden cards that are shown

show-hidden-cards = Vis de skjulte kort
hide-hidden-cards = Skjul kortene igen
coming-cards = Næste i bunken
spread-stock-button = Næste i bunken. Se dem alle
spread-stock = Her er hele bunken med det næste kort først.
stop-face-down = { $stop }, skjult

## Pages

lessons = Lektioner
lessons-help = Hver lektion viser dig én god vane. Du spiller et par træk på bordet, og jeg hjælper dig på vej. Dit eget spil venter imens.
own-mistakes = Øv dig på dine fejl
own-mistakes-help = Her er de seneste fejl fra de spil, du har set igennem. Vælg en, og se, om du kan gøre det bedre, når du kan se alle kortene.
own-mistakes-none = Der er ikke noget at øve endnu. Når du taber et spil, kan du vælge »{ review }«. De fejl, jeg finder, kommer til at stå her.
own-mistake-row = Træk { $move } i udlæg nr. { $deal }
puzzle-day-solved = Løst
puzzle-early-title = Den opgave er ikke klar endnu
puzzle-early = Det er opgaven til den { $day }. { $month } { $year }. Kom igen den dag, så ligger den klar til dig.
