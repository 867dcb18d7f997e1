# Buildings that fill the roles which a settlement's own buildings lack.
stock:
  buildings:
    The Reeve's House:
      role: ruler
      kind: house
      text: "{man} is reeve because he owns the only chair with arms. He hears complaints at breakfast, and pays 20 silver to anyone who will carry his report to the sheriff."
      secret: He cannot read. His daughter writes the reports, and has been using them to get the taxes lowered by inventing a plague. An inspector is coming.

    The Moot Hall:
      role: ruler
      kind: hall
      text: Every householder has a vote, cast with a bean. {woman} keeps the jar, and puts a stranger's business first for 3 silver. A good speech (<<persuasion>>) gets the loan of six men for a day.
      secret: She keeps beans in her sleeve, and has used them twice, both times rightly. Someone has started leaving a bean on her pillow.

    The Dower House:
      role: ruler
      kind: house
      text: Dame {woman} governs for a husband who went to the wars nineteen years ago. She gives dinner to anyone with news, and 50 silver for any trace of a knight with a heron on his shield.
      secret: He came home last winter, a beggar, and works in her stable. Both know. Neither can think how to begin.

    The Bailiff's Tower:
      role: ruler
      kind: tower
      text: "{man} holds the place for an absent lord, with four [[soldier|soldiers]]. Strangers must tie up their swords, or pay 5 silver. He gives 10 for each outlaw brought in."
      secret: The lord died without heirs six years ago. The bailiff has kept the rents, 700 silver, and dares not spend a penny.

    The Priest's House:
      role: ruler
      kind: temple
      text: Nobody else would take the job, so {man}, the priest, is also judge and tax gatherer. He changes hats to show which is speaking. He lends holy water against a promise to report back.
      secret: He knows from confession who has been firing ricks, and as judge may not use it. He would like strangers to happen to watch the sexton.

    The Chief's Hearth:
      role: ruler
      kind: hall
      text: "{woman} rules by hill law from beside a fire that has never gone out. Every injury has its price in cows. Whoever brings her a log is her guest for three nights, and she must avenge them."
      secret: The fire went out at midwinter, and she relit it. A servant saw, and is now oddly well dressed.

    The Ward's Manor:
      role: ruler
      kind: hall
      text: The lord is {man}, aged nine, who gives judgment from a pile of cushions and is rather good at it. He pays 5 silver for a true story with a monster in it.
      secret: His uncle inherits if he dies, and has just given him an unbroken horse. The boy has worked it out, and wants bodyguards who look like tutors.

    The Warden's Lodge:
      role: ruler
      kind: keep
      text: "{woman}, a [[knight]] with one arm, was given this place as a pension. She drills everyone on Sundays. She will tell what lies in any neighbouring hex to those who scout another for her."
      secret: She has been ordered to abandon the place if it is attacked, and has burnt the order. She is buying arrows with her own plate.

    The Crooked Billet:
      role: inn
      kind: inn
      text: "{woman} charges 1 silver for the settle, 4 for a room and 1 for mutton broth. A tale that she has not heard pays for the broth."
      secret: The man in the chimney corner is a thief-taker's ear. He buys drinks for anyone with fresh scars, and sells what he hears.

    The Nail and Saucer:
      role: inn
      kind: inn
      text: "{man} lets beds at 2 silver, each with a nail under the pillow. Supper is 1. The best room, at 5, must be given up without argument if anyone knocks three times."
      secret: A [[fair knight]] has a standing booking. A guest who yields the room graciously finds {small treasure} in one boot. One who argues wakes on the roof.

    The Drovers' Rest:
      role: inn
      kind: inn
      text: Straw is 1 silver, a bed 3, and grazing free. {woman} keeps the drovers' money in numbered stockings, and knows the state of every track for three hexes.
      secret: Stocking nineteen, with 140 silver, has been unclaimed for a year. Its owner's dog came back last night, and keeps tugging at people's coats.

    The Widow's Loft:
      role: inn
      kind: house
      text: "{woman} takes lodgers at 2 silver, with porridge, and darns their clothes unasked. The door is barred at dusk, and she waits up for anyone who is late."
      secret: She calls the youngest guest by her dead son's name. If they answer to it, she gives them his mail shirt.

    The Three Tuns:
      role: inn
      kind: inn
      text: There are only two tuns. {man} charges 3 silver for a bed and 1 for all the ale that you can drink standing on one leg. The record, eleven pots, wins a week's board (<<hard endurance>>).
      secret: The third tun is in the cellar, furnished, with his outlawed brother in it. Getting him two hexes away is worth 60 silver.

    The Pilgrims' Dole:
      role: inn
      kind: hall
      text: Bread, ale and a plank bed are free for one night, and 2 silver afterwards. Brother {his name} washes every guest's feet, and can tell from them where they have been.
      secret: Last week he washed a pair that had been dead for some time. Their owner asked about the rest of the route, and is due back.

    The Hare and Lantern:
      role: inn
      kind: inn
      text: "{woman} has rooms at 4 silver, a hot tub at 1, and the only feather bed for miles at 8. Dice are played nightly, for stakes of up to 20."
      secret: The nightly winner is a [[goblin]] on another goblin's shoulders. Unmasked quietly, they pay 40 silver and tell of a hole where there is more.

    The Eel Pot:
      role: inn
      kind: inn
      by: river
      text: The floor slopes towards the river, and is sluiced by it each spring. {man} charges 2 silver for a hammock and 1 for eel pie. Boatmen here take passengers at 2 silver a hex.
      secret: He found {treasure} inside an eel, and wants to be rowed to where it was caught, by people who can fight.

    The Smithy:
      role: shop
      kind: smithy
      text: "{woman} shoes a horse for 4 silver and mends armour for 10. She has spears at 10, axes at 15 and one sword at 100. Cold iron nails are 1 a dozen."
      secret: The sword was left for repair by a man since hanged. His friends will know it on sight, and assume that its bearer informed on him.

    The Chandlery:
      role: shop
      kind: shop
      text: "{man} sells six torches for 1 silver, a flask of oil for 2, fifty feet of rope for 5 and a lantern for 12. He buys back whatever returns, at half price."
      secret: One lantern has come back five times, from five dead owners. It burns green a minute before danger, but nobody has lived to tell him.

    The Herb Wife's Door:
      role: shop
      kind: house
      text: "{woman}, a [[hedge witch]], sells wound salve at 15 silver (<<medicine bonus>>, once), a sleeping draught at 20 and wolfsbane at 5. She looks at your tongue first."
      secret: She sold a sleeping draught yesterday and has since found that she used the wrong jar. She did not know the customer, who wore a green hood and left on foot.

    The Pledge Shop:
      role: shop
      kind: shop
      text: "{man} lends a third of any thing's worth, and buys treasure at two thirds. Unredeemed today are a crossbow at 35 silver, a tent at 12 and a wooden leg at 3."
      secret: The leg is hollow, and holds {small treasure}. Its owner is hopping here as fast as he can.

    The Bakehouse:
      role: shop
      kind: shop
      text: "{woman} sells a week's hard bread and cheese for 5 silver, and a ham for 8. Everyone brings their dinner to her oven, so she knows who has company."
      secret: One old bachelor has been bringing dinner for six. He is being held in his own house by five [[bandit|bandits]], and has been pricking HELP in his pie crusts.

    The Bowyer's Shed:
      role: shop
      kind: shop
      text: "{man} sells bows at 25 silver, twenty arrows for 3, and silver-headed ones at 6 each. Split his wand at sixty paces (<<hard shooting>>), and the arrows are free."
      secret: One of his arrows was found in a Crown forester. He knows whose it was by the fletching, and so does she. He wants company until the assize.

    The Horse Coper's Yard:
      role: shop
      kind: yard
      text: "{woman} has a mule at 50 silver, a hill pony at 70, and a tall bay at a suspicious 40. Panniers are 5, and a week's oats 3."
      secret: The bay was a highwayman's. It is fast and fearless, and stops dead in front of any coach.

    The Stranded Pedlar:
      role: shop
      kind: market
      text: "{man} lost a wheel here four years ago, and trades from the cart. A blanket is 3 silver, a crowbar 6, a mirror 10, and a charm against anything 2."
      secret: One charm in the tray is real, and turns aside the next wound. It is the ugliest. He would give the lot for an escort past the person to whom he owes 80 silver.

    The Hiring Bench:
      role: hire
      kind: yard
      text: People wanting work sit here with a straw in the hat. {man} carries loads for 1 silver a day. {woman}, a [[hunter]], guides for 3, and will not go underground.
      secret: She went underground once, with four others. She still has the map, and will part with it on the third night of being treated decently.

    The Lock-Up:
      role: hire
      kind: tower
      text: "{man}, a poacher and a fine [[hunter]], can be had for his fine of 25 silver and his food. He bargains through the grating."
      secret: He is loyal for exactly a month. He got himself arrested because of something that he saw in the woods, and would rather leave by day.

    The Old Sergeant's:
      role: hire
      kind: house
      text: "{woman}, once a [[soldier]], hires out with her own armour at 4 silver a day. Her two large nephews come for 1 each. She inspects the party's kit before agreeing."
      secret: She promised their mother to bring both home. If either is hurt she takes them away at once, with the lantern.

    The Kennels:
      role: hire
      kind: yard
      text: "{man} and his scent hound cost 3 silver a day, and can follow a trail three days old. A [[war dog]] is 60 to buy, and takes a week to learn a new voice."
      secret: The hound keeps leading him to the same neighbour's cellar flap. He has not liked to ask.

    The Schoolroom:
      role: hire
      kind: house
      text: "{woman} has three pupils and a great deal of time. She reads old scripts at 2 silver a page, and would come to see them in place for 3 a day (<<expert lore>>)."
      secret: She is writing a book, and will touch anything to find out what it does.

    The House of Seven Sons:
      role: hire
      kind: house
      text: "{woman} lets out her sons at 1 silver a day, as porters and torchbearers, with 30 to pay for any not returned. They are lined up by height."
      secret: The smallest is a seventh son of a seventh son, and sees the fair folk and the dead as they are. He assumes that everyone does, and seldom mentions it.

    The Barber's Pole:
      role: hire
      kind: shop
      text: "{man} shaves for 1 silver and stitches for 5 (<<trained medicine>>). He would travel for 4 a day, starting at once, by the back door."
      secret: He drew the wrong tooth from an [[ogre]], who has promised to come back on Friday and show him which.

    The Sexton's Hut:
      role: hire
      kind: house
      text: "{man} digs, lifts slabs and fears nothing dead, for 2 silver a day. He brings his own crowbar, and can tell a hollow floor by stamping."
      secret: He insists on reburying any bones that the party disturbs, which takes an hour. The dead know it, and never strike at him.

    The Shut House:
      role: trouble
      kind: house
      text: A cottage has been boarded up from outside. Its neighbours push food under the door, and offer 40 silver to anyone who will go in and see whether {man} is still himself.
      secret: A wolf bit him a month ago. It was only a wolf, but he is now starved and raving. The [[werewolf]] is the neighbour who suggested the boards.

    The Sour Well:
      role: trouble
      kind: yard
      text: The water has tasted of pennies for a week, and three children are sick. People are starting to look at {woman}, who is foreign. Clearing it would earn 50 silver.
      secret: Thirty feet down, a [[giant toad]] sits in a side hole on {treasure}. It leaves for a bigger pool, if shown one, or follows a dangled hen.

    The Tithe Barn:
      role: trouble
      kind: hall
      text: The winter's corn is going down by a sack a night, though the door is sealed. {man}, the watchman, will be flogged on Saturday unless the thief is found.
      secret: Six [[goblin|goblins]] have a tunnel under the floor. They are feeding a lost child, whom they take for a giant's baby, and would swap her for a pig.

    The New Grave:
      role: trouble
      kind: temple
      text: "{woman} has been buried three times, and each morning is found sitting on the churchyard wall. Her family offers 60 silver to have her stay down."
      secret: They buried her beside her husband. She points, if asked politely, to the grave of someone else. Moving her is easy; getting the family's consent takes <<hard persuasion>>.

    The Pound:
      role: trouble
      kind: yard
      text: A white calf with red ears has been impounded for trespass. Since then no butter will come, and each night a hedge moves a yard closer. {man}, the pinder, insists on his 4 silver.
      secret: It belongs to the fair folk, who cannot touch the iron latch, and he will take the fine only from its owner. A [[fair knight]] comes at dusk, and will reward a go-between with <<luck>>.

    The Burnt Cottage:
      role: trouble
      kind: house
      text: This is the third house to burn in a month. Each had taken in the same orphan, {her name}, who now sleeps in the ashes. There is talk of putting her out on the moor.
      secret: Her mother's [[ghost]] comes each night to build up the fire, fearing that the child is cold. A good coat, given in the ghost's sight, would end it.

    The Billet:
      role: trouble
      kind: house
      text: Five [[soldier|soldiers]] have quartered themselves on {woman}, and are eating the place bare. The neighbours have collected 70 silver for anyone who can shift them without a killing.
      secret: They are deserters, and their warrant is a laundry list. Anyone who reads it aloud, or arrives dressed as an officer, will see them run, leaving {small treasure}.

    The Two Gates:
      role: trouble
      kind: house
      text: Two families share a yard, and a feud over a pear tree. A son of each has been maimed. {man} and {woman}, their heads, each offer 30 silver for a champion at Sunday's duel.
      secret: Two champions could arrange the result between them. The grandmothers would add 50 for a draw, and for the tree to be struck by lightning.

    The Saint's Cell:
      role: other
      kind: temple
      text: The local saint looks after one thing only, which is lost livestock. A candle costs 1 silver. {woman}, who sweeps, dresses wounds for nothing.
      secret: Whoever sleeps here dreams of where a strayed beast is. The saint counts missing people as strayed beasts, if they are described that way.

    The Dovecote:
      role: other
      kind: tower
      text: "{man} sends a pigeon to any town for 5 silver, and holds replies for a month. Twenty words is the limit."
      secret: He reads them all. For 20 silver he recalls who has been asking about the party.

    The Bell Tower:
      role: other
      kind: tower
      text: One stroke means fire, two raiders and three the dead. {woman} lets visitors climb for 1 silver, and names everything in sight in the neighbouring hexes.
      secret: There is a signal of four strokes, which she was taught and told never to explain. She has lately greased the bell.

    The Washing Stones:
      role: other
      kind: yard
      text: Everything is known here by noon. An hour's wringing earns a rumour, and a shirt is washed for 1 silver.
      secret: The stranger at the far end washes the shirts of those about to die. If one is the party's, it can be snatched back (<<agility>>), which gives its owner <<luck>>.

    The Wrestling Ring:
      role: other
      kind: yard
      text: "{man} has held the belt for six years. A bout costs 2 silver, and two falls out of three (<<hard strength>>) win 30 and a ram."
      secret: His back is going, and he longs to lose to someone worthy. He would follow that person anywhere.

    The Almshouse:
      role: other
      kind: house
      text: Four very old people sit in a row, and remember everything differently. For a jug of ale they will discuss any ruin within three hexes.
      secret: Whatever three of them agree on is true. Whatever {woman}, the fourth, says alone is true and more useful.

    The Mill:
      role: other
      kind: mill
      by: river
      text: "{man} takes a sixteenth of all that he grinds, and sells oatmeal at 1 silver a stone. Things that come down the river fetch up on his grating, and hang on his wall."
      secret: This week's haul is three hats of the same pattern and a cradle, dry inside. He would give 20 silver to know what is going on upstream.

    The Toll Bar:
      role: other
      kind: gate
      by: road
      text: "{woman} takes 1 silver for each wheel or rider, and writes down who passes. A look at the book costs 3."
      secret: The same grey traveller has gone out eleven times this year, and has never been seen to come in.

    The Fish Stairs:
      role: other
      kind: wharf
      by: coast
      text: Boats land here at dawn. {man} sells salt herring at 3 silver for a week's supply, and takes passengers along the coast at 5 a hex.
      secret: He has netted {treasure}, with a hand attached. Since then something has followed his boat, and he would like it returned by someone else.
