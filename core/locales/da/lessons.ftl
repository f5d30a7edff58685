## What the lessons say at each step

wasp-lesson-1-1 = Der ligger et skjult kort under { $HQ }. Du kan nå det på tre træk. Læg først { $S7 } på { $S8 }.
wasp-lesson-1-2 = Nu er { $C9 } fri. Læg { $C8 } på den.
wasp-lesson-1-3 = Nu er { $HK } fri. Kan du finde det træk, der vender et skjult kort?
wasp-lesson-1-end = Godt. Udse dig et skjult kort, og regn baglæns til de træk, der fører derhen.
