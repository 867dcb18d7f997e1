# Buildings that fill the roles which a settlement's own buildings lack.
stock:
  buildings:
    The Key Keeper's House:
      role: ruler
      kind: house
      text: "{woman} rules because she holds the key of the water store, which has worn a sore on her neck. She hears strangers at dawn, and gives a week's free water for any service to the place."
      secret: The lock broke years ago. Whoever discovers this can have one large favour, or her job.

    The Elders' Awning:
      role: ruler
      kind: hall
      text: Five elders govern from one carpet, and nothing is decided until all are awake together. {man}, who fills their cups, will put a matter before them for 5 silver.
      secret: He reports their rulings too, and has been improving on them for years. He now needs outsiders to carry out one that they never made.

    The Measurer's Court:
      role: ruler
      kind: hall
      text: "{man}, a deputy well-judge, rules with a brass cup and two [[bailiff|bailiffs]]. Strangers must declare their water. He pays 20 silver a hex for a true account of the wells beyond his reach."
      secret: He once caged an innocent woman, and sends half his pay to her children. He will not convict anyone who mentions them.

    The Lance House:
      role: ruler
      kind: keep
      text: "{woman}, a [[raider chief]], came to rob the place and stayed to run it. She takes a tenth of what is sold, and lends four riders to anyone who beats her at wrestling."
      secret: Her old band wants its share of nine years' takings, 600 silver, by the new moon. She has spent it on the drains.

    The Grandfather's Seat:
      role: ruler
      kind: hall
      text: The headman has been dead for sixty years, and sits salted in a niche. His granddaughter, {woman}, puts questions to him and reports his nods. A gift of incense gets a hearing.
      secret: He is a [[salt mummy]], and does nod. Lately he has been shaking his head at her betrothed, and she wants to know why.

    The House of the Short Straw:
      role: ruler
      kind: house
      text: The headship is drawn by lot each year, and has fallen on {man}, a goatherd of seventeen. He asks every traveller what he should do, and does it.
      secret: The draw was fixed. A debt of 400 silver falls due this year, and the lender may take whoever is head as a bondsman.

    The Rain Bride's House:
      role: ruler
      kind: temple
      text: "{woman} was married to the rain as a child, and rules until her husband comes. She settles quarrels sensibly, and pays 10 silver for news of any cloud."
      secret: If it ever rains here she must go with him, by way of a knife. She would pay 150 silver to have a real cloud turned aside.

    The Third Day:
      role: inn
      kind: inn
      text: "{man} keeps guest-right to the letter: mat, bread and shade are free for three days. The fourth costs 12 silver, and supper on the third is very good and very strong."
      secret: One guest has overslept for a year and owes 4,000 silver. She is a fine guide, and would serve anyone who smuggled her out.

    The Cool Cellar:
      role: inn
      kind: inn
      text: Twenty steps lead down to sleeping shelves cut round a sweating jar. {woman} charges 2 silver a shelf, or 5 next to the jar, with lentils and sour milk.
      secret: The jar carries voices from every shelf to her pillow. She warns guests whom she likes, and sells the rest for 10 silver.

    The Star Roof:
      role: inn
      kind: inn
      text: Guests sleep on a flat roof at 1 silver, or 2 with a quilt. {woman} serves mutton and apricots for 1 more, and wakes people by whichever star they name.
      secret: A [[dust dancer]] goes through the baggage at night and swaps small things about. One of the party wakes with a stranger's ring, and the stranger with their map.

    The Kneeling Camel:
      role: inn
      kind: inn
      by: road
      text: Beasts get fresh straw and a rub down for 2 silver. Their owners may lie beside them for 1. {man} can tell from a camel's feet where it has been, and whether it was paid for.
      secret: He buys ill-used animals by telling their owners that they are dying, and has eleven in hiding. He needs them led away quietly, for 30 silver.

    The Spare Tomb:
      role: inn
      kind: inn
      text: "{man} built himself a handsome tomb, and lets it until it is needed. A niche is 2 silver, and the sarcophagus, which is cool and locks from inside, is 6. Breakfast is left as an offering."
      secret: Something has been paying for the end niche in very old coin. It is a [[salt mummy]] whose own tomb was robbed, and it studies each guest's jewellery.

    The Common Pot:
      role: inn
      kind: inn
      text: Everyone eats from one dish and sleeps under one enormous blanket, for 1 silver. {woman} takes weapons at the door. Those who have shared her dish may not fight for three days.
      secret: Tonight she means to seat the party beside a man with five [[raider|raiders]] on his trail, so that they will be bound to defend him.

    The Two Sisters:
      role: inn
      kind: inn
      text: One door serves two inns, divided by a chalk line. The left has good beds at 3 silver and vile food. The right has planks at 1 silver and a wonderful pigeon pie at 2.
      secret: The sisters have not spoken since their mother's 200 silver vanished. It is under the chalk line, where neither will sweep.

    The Hammocks:
      role: inn
      kind: inn
      by: river
      text: "{man} slings hammocks over the water at 2 silver, with grilled fish, or at 1 for the low ones. Boatmen drink here, and will take a passenger for 2 silver a day."
      secret: He has been feeding a [[crocodile]] to keep thieves off, and it has learned to rear up.

    The Skin Shop:
      role: shop
      kind: shop
      text: Waterskins hang in rows like a headless herd. {woman} sells them at 2 silver, or 5 double-stitched, and patches for 1. Rope is 3 silver for fifty feet, and a folding bucket 2.
      secret: A stranger paid her 40 silver to sell one traveller skins that fail on the third day. She did, and would give it all to have him overtaken.

    Dead Men's Goods:
      role: shop
      kind: shop
      text: "{man} sells what is found beside the tracks: spades at 2 silver, swords at 25, a tent at 12, odd sandals free. He buys at a third of value, and labels each thing with where it lay."
      secret: One coat, at 6 silver, has {jewel} sewn into the hem. Its owner, now a [[thirstling]], is still following it.

    The Knot Stall:
      role: shop
      kind: market
      text: Cords twitch on a rack. {woman}, a [[spirit caller]], sells a breeze for 5 silver, a stiff wind for 20 and a spirit bottle for 40. She buys the names of winds at 30.
      secret: Her stock is netted wild, against all custom. Any [[gale lord]] that smells her knots on a traveller will demand to be led here.

    The Borrowed Fire:
      role: shop
      kind: smithy
      text: "{man} shares a forge with a [[cinderling]], which takes its half in charcoal. Spears are 6 silver, swords 40 and crowbars 4. Hammers for breaking clay soldiers are 8, with a lesson."
      secret: The fire is growing up and wants to travel. It will stow away in the next lamp or pot that is put down here.

    The Date Press:
      role: shop
      kind: shop
      text: "{woman} sells dates by the brick, a day's food for 1 silver, with hard cheese at 2 and palm wine at 2 a jar. A week's fodder is 5. She makes customers taste everything."
      secret: Bricks marked with a thumbprint hold messages for runaway debtors. She has just sold one to the party by mistake, and it names tomorrow's meeting place.

    The Blue Hand:
      role: shop
      kind: shop
      text: Dried things hang over a counter. {man} sells burn salve at 5 silver, eye wash at 2, fever bark at 10 and antidote at 90. He pays 15 for a live [[horned viper]].
      secret: He has one real dose of antidote, and five of coloured water. A customer who says where they are going, and is kind, gets the real one.

    The Beast Lines:
      role: shop
      kind: yard
      text: "{woman} has a donkey at 20 silver, goats at 6, saddles at 12 and three camels at 80. A fourth, which bites, is 35. She buys at half, after a long, sad look at the teeth."
      secret: The biter was a smuggler's. Given its head, it walks to a cache one hex off, with ten skins of water and {treasure}.

    The Toy Stall:
      role: shop
      kind: market
      text: "{man} sells clay toys to leave for Little Rain, at 1 silver, and also lamps at 2, fire pots at 3, eye-shades at 2 and veils at 8. He buys tomb goods at half their worth."
      secret: Each morning one toy is gone, and there is a wet coin in its place. He is afraid to sit up and watch, and would give 25 silver to be told.

    The Waiting Wall:
      role: hire
      kind: yard
      text: People for hire sit along a wall, with their prices chalked on their soles. Diggers are 1 silver a day. {woman}, a [[caravan guard]], is 4, and will not go underground.
      secret: She was the only one to come out of a tomb last year. She can draw its plan, and will go back in for anyone who promises to bring out the bodies.

    The Guide's Door:
      role: hire
      kind: house
      text: "{man} is blind, and guides by the smell and taste of the ground, for 3 silver a day. He has <<expert navigation>>, by night or in any storm. His granddaughter leads him, and eats for two."
      secret: His nose failed in the spring. The girl, who is nine, has been doing it all by squeezing his hand, and is just as good.

    The Rope Crew:
      role: hire
      kind: yard
      text: Three well diggers, all sisters, hire out together at 5 silver a day with 200 feet of rope. {woman}, the eldest, can tell by knocking whether a roof will hold.
      secret: They take a tenth of anything found, without mentioning it. They have never left a client down a hole.

    The Caller's Hut:
      role: hire
      kind: house
      text: Smoke goes in at the chimney. {man}, a [[spirit caller]], will travel for 12 silver a day, or talk to one wind or fire for 20. His own fire must be asked too.
      secret: The fire is the clever one, and he only carries the pot. It will desert to any employer who burns sandalwood.

    The Debtors' Post:
      role: hire
      kind: yard
      text: Whoever cannot pay for their water sits here until someone does. For 30 silver one may have a year's work from {woman}, a scribe who reads the tomb script, or for 20 from a huge, mild porter.
      secret: Either will be loyal for life if the bond is torn up. The scribe was ruined on purpose, for something that she read.

    The Lance Rack:
      role: hire
      kind: yard
      text: Four young [[raider|raiders]] doze beside their camels, out of season. They escort travellers at 3 silver a day each, and {man}, their uncle, sees that they get up.
      secret: They will not fight their own clan, which is one band in three. They will, however, get the toll halved.

    The Chalked Door:
      role: hire
      kind: house
      text: "{woman}, a [[robber]] who calls herself a remover, opens tombs for 3 silver a day and first pick. She has <<expert thievery>>, her own lamp and eight fingers."
      secret: A curse makes every dead thing go for her first. She thinks that it is just bad luck, and that everyone exaggerates how safe it is at the back.

    The Mourners' Bench:
      role: hire
      kind: house
      text: "{man} sits up with the dead for 2 silver a night, and will travel for the same. He knows the forms of address for a [[tomb king]], which give <<persuasion bonus>>, and always carries a spare cup."
      secret: He is looking for his son among the [[thirstling|thirstlings]], and will walk up to every one to see its face.

    The Sealed House:
      role: trouble
      kind: house
      text: A door has been mudded over, and something scratches behind it. {woman} pushes a wet rag through a hole each dusk. The neighbours offer 60 silver to have it ended.
      secret: Her husband walked home as a [[thirstling]]. He will lie down for good once somebody follows him one hex, to where he left their daughter alive with a herder.

    The Leaking Tank:
      role: trouble
      kind: yard
      text: The common reserve drops a hand each night. {man}, its watchman, is to be caged for theft in three days, and his mother offers 40 silver for the truth.
      secret: Six [[giant ant|giant ants]] have tapped it from below. Their tunnel is a tight crawl, and ends at their cistern and {treasure}.

    The Cold Oven:
      role: trouble
      kind: house
      text: No fire here has cooked properly for nine days, and people are eating soaked barley. {woman}, the baker, offers 50 silver to anyone who can find out what the fires want.
      secret: She threw slops on a [[cinderling]], which is dying in the ash pit. The rest will relent if it is nursed on cedar, and she apologises in public.

    The Bailiffs' Billet:
      role: trouble
      kind: house
      text: Three [[bailiff|bailiffs]] came to collect a fine of 200 silver, and live at the common expense until it is paid. They measure everyone's cup, and charge strangers 2 silver a skin.
      secret: The fine was cancelled a month ago. The letter is in their leader's boot, and the youngest is ashamed enough to say so if got alone.

    The New Grave:
      role: trouble
      kind: yard
      text: Three graves have been opened in a month. {man} guards the fourth, his wife's, and has not slept for five nights. He offers 45 silver for relief.
      secret: Two [[ghoul|ghouls]] come after midnight. One is his own brother, who was rescued from the desert last year and still dines with him, eating little.

    The Clay Visitor:
      role: trouble
      kind: yard
      text: A [[clay sentry]] walked in last week and began marking doors with a red cross, one a day. Those marked offer 80 silver to learn what it means.
      secret: Its tile reads "Mark for demolition, then fetch the others". It leaves in four days. It would follow a line of survey pegs in any direction.

    The Shuttered Room:
      role: trouble
      kind: house
      text: Four children lie cold and listless in one room, and none casts a shadow. {woman}, who nurses them, has 70 silver from the parents for a cure.
      secret: A [[loose shadow]] lives in the puppet screen left by a showman, and has theirs for playmates. A lamp behind the screen traps it. It would trade all four for one adult's.

    The Avenger's Tent:
      role: trouble
      kind: house
      text: "{man} has camped before one door for forty days, with a sword across his knees. The family inside is running out of food, and offers 90 silver for a way out."
      secret: The killer whom he wants died in there a month ago. The family dare not say so, since the debt would pass to a boy of six. He would accept a camel and a face-saving story.

    The Blue Niche:
      role: other
      kind: temple
      text: A jar stands in a tiled recess, sacred to Mother Under. Travellers pour in a cupful and name their next stop. {woman} sends searchers after anyone who is not heard to have arrived.
      secret: Two names are overdue, and her searchers are both lame. She can offer only a blessing, which gives <<luck>>.

    The Wind Post:
      role: other
      kind: tower
      text: Ribbons stream from a mast, where a [[dust dancer]] calls each noon. For a new ribbon it carries ten words to anyone within five hexes, and brings ten back.
      secret: It drops one word in every message, and keeps them. For something really bright, it will recite the collection.

    The Sand Bath:
      role: other
      kind: yard
      text: "{man} buries customers to the neck in hot sand, for 2 silver, which lifts <<exhaustion>>. Local business is done here, between heads, since nobody can reach a knife."
      secret: He has been offered 100 silver to go to lunch while a certain customer is buried, and wants advice.

    The Song School:
      role: other
      kind: house
      text: "{woman} teaches route songs to children. For 5 silver she sings the verse for any neighbouring hex, which names its landmark and its water. She pays 5 for a new verse."
      secret: One verse leads to a place that she has never been able to find. Three of her old pupils have gone to look.

    The Noon King's Doorstep:
      role: other
      kind: temple
      text: A black stone stands in full sun, where people leave something dry so that the god need not come in. {man} sweeps it, in a very wide hat, and foretells tomorrow's heat for 1 silver.
      secret: He has been taking the offerings, among them {small treasure}. His shadow is getting shorter, and he wants somebody else to put them back.

    The Salting Shed:
      role: other
      kind: house
      text: "{woman} cures hams and the dead, at opposite ends. A body is kept for a year for 20 silver, or for ever for 100. She can tell what anyone died of."
      secret: Her last customer was poisoned, and the widower is paying extra for speed. She would like a second opinion, from people with swords.

    The Pigeon Loft:
      role: other
      kind: tower
      text: "{man} sells homing birds at 5 silver, and sends a rider with ten skins to wherever the note says, for 40 more on arrival. He has saved thirty lives."
      secret: A falcon has taken six birds this month. It wears jesses, and its owner gets to the stranded first.
