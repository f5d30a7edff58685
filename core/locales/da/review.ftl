## The review

review = Hvad gik galt?
review-win = Se spillet igen
review-game = Se spillet igennem
review-title = Gennemgang
review-move = Træk { $move } af { $last }
review-end = Efter sidste træk
close-short = Luk
losing-move = Her gik det galt
key-move = Vigtigt træk: her gik det galt
key-move-short = Vigtigt træk
turning-point = Vigtigt træk: det sidste sted, hvor kabalen med sikkerhed kunne gå op
turning-point-short = Vigtigt træk
play-on = Spil videre herfra
play-on-short = Spil videre
previous = Forrige træk
previous-short = Forrige
next = Næste træk
next-short = Næste
review-to-deal = Gå til begyndelsen
review-to-end = Gå til slutningen
blame-mistake = En fejl
blame-bad-luck = Uheld
review-mistake = Det kostede sejren.
review-bad-luck = Det kostede sejren, men træneren ville også have tabt.
review-lost-here = Det kostede sejren.
review-last-known = Indtil da kunne kabalen gå op. Derefter har jeg ikke fundet en vej.
review-kept = Kabalen kunne stadig gå op.
review-was-lost = Spillet var allerede tabt.
review-lost-after = Derefter kunne kabalen ikke gå op.
review-not-known = Jeg ved ikke, om kabalen stadig kunne gå op.
review-given-up = Her stoppede du.
summary-won = Vælg et sted på grafen for at se, hvordan det gik.
summary-looking = Jeg leder efter, hvor det gik galt …
summary-lost-deal = Dette udlæg kunne ikke gå op, uanset hvad du gjorde.
summary-lost-at = Spillet blev tabt ved træk { $count }.
summary-kept-until = { $count ->
    [0] Udlægget kunne gå op, men jeg ved ikke, hvilket træk der kostede sejren.
   *[other] Kabalen kunne gå op efter træk { $count }, men jeg ved ikke, hvor det gik galt.
  }
