# What can be found: tables to roll on, and named treasures that somebody is seeking.
tables:
  small treasure:
    - a string of blue clay beads (worth 15 silver)
    - a silver tasting cup on a chain (worth 30 silver)
    - a knotted rag holding 3d6 silver
    - an ivory comb carved with ibises (worth 25 silver)
    - a twist of saffron (worth 40 silver)
    - a pair of copper anklets (worth 12 silver)
    - a carnelian seal cut with a frog (worth 45 silver)
    - a lump of myrrh (worth 20 silver)
    - a bronze hand mirror (worth 35 silver)
    - a set of knucklebones cast in silver (worth 28 silver)
    - a stoppered horn of rose oil (worth 50 silver)
    - a gold tooth (worth 10 silver)
    - an alabaster pot of eye paint (worth 22 silver)
    - a silver camel bell (worth 18 silver)
    - a cake of indigo (worth 30 silver)
    - a turquoise nose stud (worth 24 silver)
    - a purse of 4d10 silver
    - a burning lens in a felt case (worth 50 silver)
    - an ostrich egg painted with stars (worth 35 silver)
    - a toy boat of beaten silver (worth 40 silver)
    - a quill of gold dust (worth 45 silver)
    - a dagger with a rock-crystal pommel (worth 55 silver)
    - a bag of peppercorns (worth 16 silver)
    - a fly whisk with an amber handle (worth 32 silver)
    - a scarab of green jasper (worth 38 silver)
    - a child's coral bracelet (worth 20 silver)
    - a brass sandglass (worth 26 silver)
    - a pair of eye-shades inlaid with shell (worth 14 silver)
    - a single lapis earring (worth 42 silver)
    - a silver thumb ring for an archer (worth 24 silver)
    - a flask of very old date spirit (worth 30 silver)
    - a sandal with 2d10 silver sewn into the sole
    - a well-judge's blue silk tassel (worth 15 silver)
    - a gilded coffin nail (worth 10 silver)
    - a seed pearl in a nutshell (worth 60 silver)
    - a little bronze hippopotamus (worth 48 silver)
  treasure:
    - a collar of lapis and gold (worth 240 silver)
    - a silver ewer with a heron's neck (worth 150 silver)
    - a bolt of sea-green silk (worth 120 silver)
    - a brass astrolabe (worth 200 silver)
    - a sealed jar of 2d6 × 20 silver
    - an ebony gaming board with ivory jackals (worth 180 silver)
    - a sword with a sharkskin grip and a garnet in the hilt (worth 220 silver)
    - a set of ten gold finger stalls (worth 160 silver)
    - a cedar box of frankincense (worth 140 silver)
    - a rock-crystal cup that sweats as if cold (worth 260 silver)
    - a bride's headdress of pierced coins (worth 190 silver)
    - a lion's skin with gilded claws (worth 130 silver)
    - a silver water clock (worth 280 silver)
    - a pair of opal earrings (worth 210 silver)
    - a star chart stitched in silver on black felt (worth 110 silver)
    - an ivory headrest carved with sleeping cats (worth 170 silver)
    - a bridle mounted with turquoise (worth 125 silver)
    - a gold frog with emerald eyes (worth 300 silver)
    - a harp strung with silver wire (worth 230 silver)
    - a small carpet showing a garden in the rain (worth 250 silver)
    - a bag of uncut garnets (worth 1d6 × 40 silver)
    - a viceroy's gold-shod staff (worth 200 silver)
    - an alabaster lamp as thin as an eggshell (worth 135 silver)
    - a silver helmet in the shape of a ram's head (worth 175 silver)
    - a rope of amber (worth 145 silver)
    - a case of surgeon's knives in obsidian and gold (worth 155 silver)
    - a grey lump of ambergris (worth 270 silver)
    - a fan of ostrich plumes on a gold stem (worth 115 silver)
    - a copper-bound book of route songs (worth 100 silver)
    - an ingot of sky iron (worth 250 silver)
    - a belt of linked silver fishes (worth 165 silver)
    - a glass bottle in the form of a pomegranate (worth 90 silver)
    - a tusk carved with the digging of a canal (worth 220 silver)
    - a mummified cat in a gold mask (worth 185 silver)
  jewel:
    - a signet ring cut with a heron (worth 140 silver)
    - a gold armlet shaped like a viper (worth 220 silver)
    - a pair of emerald earrings (worth 260 silver)
    - a sapphire nose ring (worth 180 silver)
    - a gold scarab with lapis wings (worth 200 silver)
    - a ruby thumb ring (worth 300 silver)
    - a string of river pearls (worth 160 silver)
    - a gold locket with a drop of rain in it (worth 240 silver)
    - an amethyst seal (worth 120 silver)
    - a jade frog (worth 150 silver)
    - a gold hairpin tipped with an opal (worth 170 silver)
    - an anklet of tiny gold bells (worth 130 silver)
    - a garnet brooch in the form of a date (worth 110 silver)
    - a gold eye with a jet pupil (worth 190 silver)
    - a star sapphire (worth 280 silver)
    - a chain of gold barley grains (worth 210 silver)
    - a turquoise and gold belt buckle (worth 125 silver)
    - a black pearl (worth 250 silver)
    - a gold whistle (worth 100 silver)
    - a topaz carved as the sun (worth 230 silver)
    - a moonstone pendant (worth 145 silver)
    - a tiny gold bucket on a chain (worth 135 silver)
    - a diamond tooth stud (worth 270 silver)
    - a carnelian and gold bracelet (worth 155 silver)
    - a gold ring with a lapis seal (worth 115 silver)
    - an ivory bangle bound in gold (worth 105 silver)
    - a pair of gold ibis earrings (worth 175 silver)
    - a rock-crystal tear on a gold wire (worth 125 silver)
    - an emerald bead (worth 205 silver)
    - a gold thimble (worth 100 silver)
    - a sunstone ring (worth 165 silver)
    - a necklace of gold flies (worth 285 silver)
    - a coral amulet capped with gold (worth 110 silver)
    - a ruby nose stud (worth 195 silver)
    - a gold cloak pin shaped like a scorpion (worth 215 silver)
    - a bloodstone signet (worth 135 silver)
    - a gold medal for the digging of a canal (worth 150 silver)
    - a pink pearl (worth 225 silver)
    - a jasper heart set in gold (worth 160 silver)
    - a toe ring set with three diamonds (worth 290 silver)
    - a gold ear scoop with a garnet handle (worth 120 silver)
    - a peridot as big as an olive (worth 185 silver)
    - a gold tasting spoon (worth 130 silver)
    - a chain of electrum lotus buds (worth 245 silver)
    - a cat's-eye ring (worth 170 silver)
    - a gold die with sapphire pips (worth 265 silver)
    - an onyx cameo of a laughing queen (worth 235 silver)
    - a gold key that fits nothing (worth 140 silver)
  great treasure:
    - a gold death mask with lapis brows (worth 900 silver)
    - a crown of golden barley ears (worth 1,200 silver)
    - a sapphire cut as a drop of water (worth 1,000 silver)
    - a cedar coffer of 2d6 × 100 silver
    - a model barge in gold with forty silver rowers (worth 1,400 silver)
    - a cloak of kingfisher feathers (worth 700 silver)
    - a sceptre headed with a crystal lotus (worth 850 silver)
    - a rope of black pearls (worth 1,100 silver)
    - a silver map of the canals as wide as a table (worth 950 silver)
    - a folding throne of ivory (worth 800 silver)
    - a coat of gilded scales stamped with waves (worth 750 silver)
    - a ruby as big as a date (worth 1,300 silver)
    - a golden nightingale that sings when filled with water (worth 1,000 silver)
    - a set of four jasper jars with gold heads (worth 650 silver)
    - a carpet sewn with seed pearls (worth 1,200 silver)
    - a jade basin on three gold turtles (worth 900 silver)
    - a queen's girdle of emeralds (worth 1,500 silver)
    - a gold bucket from the opening of a royal well (worth 700 silver)
    - a yard-wide sun disc of red gold (worth 1,100 silver)
    - a book of the floods on leaves of silver (worth 600 silver)
    - a sky-iron sword in a scabbard of white jade (worth 1,000 silver)
    - a pair of gold sandals with enemies engraved on the soles (worth 550 silver)
    - a life-size gazelle in silver (worth 1,250 silver)
    - a casket of twelve perfumes whose flowers are extinct (worth 800 silver)
    - a pectoral of gold vultures' wings (worth 950 silver)
    - a globe of the heavens in lapis with diamond stars (worth 1,500 silver)
    - a drinking horn cut from a single amethyst (worth 850 silver)
    - a royal parasol with ribs of gold (worth 600 silver)
    - a stack of gold ingots shaped like ox hides (worth 1d6 × 250 silver)
    - a saddle plated with gold and coral (worth 750 silver)
    - an opal as big as a hen's egg (worth 1,050 silver)
    - a knee-high pomegranate tree of enamel and garnets (worth 1,350 silver)

stock:
  treasures:
    The Guest Cup:
      text: A dented tin cup. It fills with three swallows of cold water whenever it is held out to a stranger, and never for its holder.
      value: 600 silver
      to: [ruin, underground]
      lies: The Guest Cup, a dented tin thing, lies here between two skeletons who knew each other too well.
      seeker: "{woman#1}, who meets caravans with a ladle, wants the Guest Cup from {there}, and has collected 250 silver for it."
    The Viceroy's Level:
      text: A crystal tube in an ebony case. Its bubble leans towards the nearest open water within three hexes, even a rival's hidden tank.
      value: 900 silver
      to: [underground, ruin]
      lies: Under a flat stone, marked with a surveyor's arrow, the Viceroy's Level is guarded by a [[horned viper]].
      seeker: "{man#1}, a well digger with three dry holes to his name, wants the Viceroy's Level from {there}, and offers 300 silver and his next well."
    Little Rain's Rattle:
      text: A silver gourd. When shaken under open sky it brings a minute's drizzle, enough for five skins, once a week. Every child in earshot cries for home.
      value: 1,200 silver
      to: [holy, wild]
      lies: A ring of green moss, a foot across, grows over the spot where Little Rain's Rattle is buried.
      seeker: "{woman#1}, a toy maker, wants Little Rain's Rattle fetched from {there} and hung where the god might hear it. She has 350 silver."
    The Veil of Evening:
      text: Nine yards of grey gauze. It is always an hour after sunset underneath, so that four people can march through noon without harm.
      value: 1,000 silver
      to: [underground, ruin]
      lies: One crevice here is cold and full of cricket song; the Veil of Evening has been stuffed into it.
      seeker: "{man#1}, a courier whose skin has begun to blister, wants the Veil of Evening from {there}, and will pay 400 silver."
    The Marshal's Tile:
      text: An order tile of red gold, reading "As the bearer says". Any [[clay sentry]] that has it in its mouth obeys whoever put it there.
      value: 1,100 silver
      to: [underground, ruin]
      lies: The head of a clay soldier lies here, with the Marshal's Tile clenched in its teeth. It opens them for anyone who salutes.
      seeker: "{woman#1}, a widow with a field to plough, wants the Marshal's Tile from {there}, and offers 200 silver and a fifth of every harvest."
    The Halter of the North Wind:
      text: A loop of plaited white hair. Thrown over a [[dust dancer]], it makes a tireless mount for one rider for a day. Every [[gale lord]] hates the sight of it.
      value: 800 silver
      to: [wild, ruin]
      lies: The winds have heaped grit over the Halter of the North Wind, but one white end works free each day and points upward.
      seeker: "{man#1}, a spirit caller in debt to a gale, wants the Halter of the North Wind from {there} so that he can burn it. He offers 300 silver."
    The First Coal:
      text: An ember in a pierced gold egg, from which all hearth fires claim descent. No [[living blaze]] will strike its bearer first. It needs a splinter of cedar daily.
      value: 1,300 silver
      to: [underground, holy]
      lies: Every flame brought here bows towards one warm stone, under which the First Coal is nearly out.
      seeker: "{woman#1}, a baker whose oven is dying of grief, wants the First Coal from {there}, and will pay 450 silver."
    Queen Oshet's Sandals:
      text: Sandals of gilded reed. The wearer leaves no track, sinks in no sand or crust, and cannot be heard by a [[sand eel]].
      value: 750 silver
      to: [wild, ruin]
      lies: Queen Oshet's Sandals are here, on the feet of a thief who broke his neck and whom no tracker could find.
      seeker: "{man#1}, an eel hunter with one foot, wants Queen Oshet's Sandals from {there} for his daughter's first run. He has 280 silver."
    The Honest Bucket:
      text: A small bucket of black wood, bound in silver. Stolen water runs out of it, and poisoned water boils. Every court accepts its evidence.
      value: 700 silver
      to: [well, spring, oasis, ruin, underground]
      lies: Somebody with reason to fear it has buried the Honest Bucket here, upside down, with its silver rim just showing.
      seeker: "{woman#1}, whose son is accused of stealing water, wants the Honest Bucket from {there} before the judge comes. She offers 220 silver."
    The Serpent's Milk Tooth:
      text: A white fang, made into a dagger (<<light weapon>>). Whoever grips it in their teeth can breathe water. A [[cistern serpent]] takes them for its child, and will not willingly let them go.
      value: 850 silver
      to: [underground]
      lies: The Serpent's Milk Tooth is stuck in a wall here, above head height, with a bead of water always on its hilt.
      seeker: "{man#1}, a diver, wants the Serpent's Milk Tooth from {there} to reach his drowned brother, and will pay 300 silver."
    The Last King's Pillow:
      text: A headrest of blue glass. Sleep on it and you dream this hex as it was three centuries ago, with every door and cistern in plain view.
      value: 1,400 silver
      to: [tomb, pyramid, dungeon, ruin]
      lies: A dead robber lies smiling in a corner, with his head on the Last King's Pillow and a full waterskin beside him.
      seeker: "{woman#1}, aged ninety, wants the Last King's Pillow from {there}, to see the country green once. She offers 500 silver for one night's loan."
    The Noon King's Eyelash:
      text: A curved gold wire, as long as an arm and too bright to look at. It cuts bronze like cheese, a finger's depth a minute, but only at midday.
      value: 1,000 silver
      to: [wild, holy]
      lies: A thread of fused glass in the ground shows where the Noon King's Eyelash fell. It is a foot down, and burns bare hands.
      seeker: "{man#1}, a locksmith, wants the Noon King's Eyelash from {there}, and will pay 400 silver if nobody asks which door."
    The Bell of the Lead Camel:
      text: A green bronze bell from the first caravan. No beast that can hear it will stray, bolt or follow a mirage.
      value: 650 silver
      to: [wild, ruin]
      lies: Pack animals all turn to face one low mound here. The Bell of the Lead Camel is in it, round a neck of bones.
      seeker: "{woman#1}, who has lost two caravans, wants the Bell of the Lead Camel from {there}, and offers three good camels."
    The Deed of Nine Wells:
      text: A copper sheet that grants nine named wells to "whoever is thirsty". It is still good law, and nine rich families know it.
      value: 1,500 silver
      to: [ruin, underground, holy]
      lies: The Deed of Nine Wells has been nailed up here as a patch, with its writing turned inward. One corner shows a royal seal.
      seeker: "{man#1}, a disbarred advocate, wants the Deed of Nine Wells from {there}. He has 150 silver, and a [[hired knife]] watching his door."
    The Embalmer's Needle:
      text: A curved needle of black bone. It sews a shadow back on, or closes <<a wound>> in a minute, once a day. The stitched place never has feeling again.
      value: 900 silver
      to: [underground]
      lies: The Embalmer's Needle is here, stuck through a roll of linen that has been mended until it is all thread.
      seeker: "{woman#1}, a midwife, wants the Embalmer's Needle from {there} before a hard birth next month, and will pay 320 silver."
    The Hyena's Tongue:
      text: A strip of dried leather on a gold ring. Held in the mouth, it lends the voice of anyone whom the wearer has heard speak. It gives a taste for carrion.
      value: 700 silver
      to: [lair, cave, wild]
      lies: A small voice mutters here, in a different accent each time. It is the Hyena's Tongue, in a split marrowbone.
      seeker: "{man#1}, a widower, wants the Hyena's Tongue from {there}, to hear his wife again. He offers 260 silver."
    The Shield of Shade:
      text: A round shield of hippopotamus hide, rimmed with jet. Its shadow is ten feet wide, whatever the hour, and any [[beckoner]] that it falls on is seen as it is.
      value: 950 silver
      to: [battlefield, ruin, wild]
      lies: Lizards crowd into a round patch of shade here that is far too big for the half-buried thing that casts it, the Shield of Shade.
      seeker: "{woman#1}, a caravan guard who followed a mirage and came back alone, wants the Shield of Shade from {there}. She has 300 silver."
    The Date of Plenty:
      text: One date stone, in a gold locket. Planted and given a hundred skins, it becomes forty bearing palms overnight. It works once.
      value: 1,200 silver
      to: [underground, holy]
      lies: A white root, thin as a hair, leads from a crack here to the locket that holds the Date of Plenty.
      seeker: "{man#1}, whose grove was burned, wants the Date of Plenty from {there}, and offers 100 silver and ten of the trees."
    The Pilot's Eye:
      text: A ball of smoked crystal. Through it the stars can be seen by day, or through any storm, which gives <<navigation bonus>>.
      value: 800 silver
      to: [wreck, ruin, tower, wild]
      lies: A raven has hidden the Pilot's Eye here, among bottle stoppers, and will swap it for anything brighter.
      seeker: "{woman#1}, a guide who has begun to get lost, wants the Pilot's Eye from {there} before anyone notices. She will pay 330 silver."
    The Jar of Winter:
      text: A lead jar, furred with frost. Opened, it freezes a pool solid or kills any fire within ten paces. There are three winters left in it.
      value: 1,100 silver
      to: [underground]
      lies: Frost feathers one patch of floor here. The Jar of Winter is beneath, and takes the skin off ungloved fingers.
      seeker: "{man#1}, a sherbet seller, wants the Jar of Winter from {there}, and offers 400 silver with its seal unbroken."
    The Tax Collector's Sieve:
      text: A sieve of silver wire. Sand shaken through it leaves behind whatever was lost there, 2d6 silver for a day's work. Brine comes through sweet.
      value: 1,000 silver
      to: [ruin, wild]
      lies: Neat cones of sifted dust surround a kneeling [[thirstling]], which works the Tax Collector's Sieve and will put it down for a drink.
      seeker: "{woman#1}, a salt cutter, wants the Tax Collector's Sieve from {there} for her crew, who have subscribed 240 silver."
    The Flute of the Dry Canal:
      text: A flute of heron's bone that plays the sound of running water. Every [[thirstling]] within a mile follows the player peaceably until the tune stops.
      value: 650 silver
      to: [ruin, underground]
      lies: A stream seems to be running here, until the sound is traced to a draughty crack and the Flute of the Dry Canal.
      seeker: "{man#1}, a gravedigger, wants the Flute of the Dry Canal from {there}, to lead his mother home. He offers 200 silver."
    The Sphinx's Forfeit:
      text: A gold claw sheath. Any [[sphinx]] that is handed it must answer three questions, or fight one fight for the giver.
      value: 900 silver
      to: [monument, ruin, underground]
      lies: "A riddle is scratched here: \"I follow you all day, and hide under you at noon.\" The Sphinx's Forfeit is buried where the reader's shadow falls."
      seeker: "{woman#1}, a foundling grown rich, wants the Sphinx's Forfeit from {there}, to ask who left her. She will pay 450 silver."
    The Lamp of the Eleventh Cousin:
      text: A robber's clay lamp, mended with gold. It burns green within ten feet of a trap or a curse, and cannot be blown out.
      value: 850 silver
      to: [underground]
      lies: The Lamp of the Eleventh Cousin stands here, still alight, beside the bones of a borrower who could not tell green from yellow.
      seeker: "{man#1}, a retired tomb robber, wants the Lamp of the Eleventh Cousin from {there} for a reckless grandchild, and offers 350 silver."
    The Spear That Asks:
      text: A bronze spear (<<medium weapon>>, <<damage bonus>>). Before each fight it asks aloud whether the enemy has been offered water, and is blunt if not.
      value: 800 silver
      to: [battlefield, wild, holy]
      lies: The Spear That Asks lies here under a long, low cairn, and enquires of passers-by whether they are thirsty.
      seeker: "{woman#1}, who is to lead her clan, wants the Spear That Asks from {there}, and offers 200 silver and twenty riders for a week."
    The Bride's Mirage:
      text: A fan of painted silk. Opened, it shows a pool and three palms a mile off, to everyone but its holder, for an hour a day.
      value: 750 silver
      to: [wild, ruin]
      lies: Three palms flicker on the skyline whenever the wind stirs a half-open fan, the Bride's Mirage, caught between two stones here.
      seeker: "{man#1}, a herder raided every spring, wants the Bride's Mirage from {there}, and will pay 230 silver and a milking camel."
