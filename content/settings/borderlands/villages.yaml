stock:
  settlements:
    Nether Wenlow:
      kind: village
      text: Every door has a horseshoe, a rowan cross and a pair of open shears. The cradles have lids.
      hidden: Bread, ale and cold iron nails are for sale. Everyone is polite to a solemn girl who curdles milk by looking.
      secret: The solemn girl is a changeling. The fair folk want to swap back at the full moon, but her foster mother {woman#1} intends to keep both girls, and has been sharpening things. A [[fair knight]] will make the exchange. He brings four [[thornling|thornlings]], and is bound to leave with "a daughter of this house". A heifer born under its roof would do. The changeling, if anyone asks her, wants to stay, and will find one lost thing for each helper.
      people:
        - "{woman#1}, dairywoman, wants four steady people behind a hedge."
        - "{man}, priest, wants no trouble."
      rumour: A child at {here} can tell you where anything is that you have lost.
      tie:
        to: wild
        here: The human daughter is let out to play at {there}, {way}.
        there: At dusk a girl in cobweb lace plays here alone, and asks what people are like at {here}.
      buildings:
        - name: The Priest's House
          role: ruler
          kind: temple
          text: The priest has charge of the village, and of its stock of nails. He offers 30 silver to anyone who can make the exchange go quietly.
          secret: He christened the changeling by mistake. If that were known she could not be taken back, and he fears what would be taken instead.

    Much Gander:
      kind: village
      text: Geese hold the green, the pond and the church porch. People go round by the edges.
      hidden: Quills, arrows and goose grease are cheap. A trained watch goose costs 15 silver, and cannot be crept up on. Nobody will sell the big grey gander, who sleeps in the manor.
      secret: The gander is the squire, changed by a [[hedge witch]] for enclosing the common. She would undo it if asked. The village has voted three times not to ask. The nephew comes on Friday, and would be a worse squire. He must be shown an uncle (<<performance>>), or sent off frightened. The poulterer, who has not been told, strikes on Thursday night. The village gives 40 silver for getting safely to Sunday.
      people:
        - "{woman}, steward, wants the squire's nephew put off his visit."
        - "{man}, poulterer, new here, wants something big for Michaelmas."
      lie: The big grey gander at {here} has swallowed a ruby, and is free to whoever can wring its neck.
      tie:
        to: lived-in
        here: The witch now spends her summers at {there}.
        there: An old woman visiting here keeps a squire's signet from {here} on her apron string, and cracks nuts with it.
      buildings:
        - name: The Manor
          role: ruler
          kind: hall
          text: The steward governs in the squire's name, and gets his mark on papers with an inked foot. She offers 40 silver to have the nephew kept away until spring.
          secret: The gander has learned to scratch letters, and will promise a stranger anything. He might even mean it, about the common.

    Coldharbour:
      kind: village
      text: Stone cottages with huge woodpiles. Frost lies on the north side of the street in any season.
      hidden: Meat keeps for ever in the village cellar, so there is always game for sale. Ice is a penny a block.
      secret: "The cold comes from a woman asleep behind the hams, with a spindle in her hand. She is the winter of ninety years ago, caught by a wise man before she had finished. Lately she has been turning over. Tonight a child goes in on a dare, and pulls the spindle. The sleeper sits up, and frost spreads a yard a minute. She can be sung down (<<hard performance>>), or bargained with: she has nine days of snow left in her, and would take them one a year."
      people:
        - "{man}, cellarer, wants someone who knows the old lullaby."
        - "{woman}, butcher, wants the children to stop daring each other."
      rumour: Snow is sold at {here} in August, and whatever makes it has started to stir.
      tie:
        to: holy
        here: The lullaby is carved at {there}, {way}.
        there: Four verses cut low on a stone here put any one listener to sleep. A note says they are for {here}.
      buildings:
        - name: The Cellar House
          role: ruler
          kind: hall
          text: The cellarer is headman, since he has the key. He wears felt slippers, and fines anyone who shouts. He pays 60 silver for the lullaby, or 5 a night for singing anything that works.
          secret: He has been chipping ice from nearer and nearer to her, to meet orders, and last week he nicked the spindle.

    Twice Burnt:
      kind: village
      text: The houses are wattle, light as baskets, and each stands on skids. Oxen wait ready in their yokes.
      hidden: The whole village can be gone in an hour, and has been raided too often to stock much. It sells hurdles, oatcake and the best information on who is riding where.
      secret: The villagers have had enough of running. {woman#1} has dug a staked pit under each house site, and has let twenty [[bandit|bandits]] hear of a dowry. They come tomorrow night. The bait must sit at a wedding feast until the raiders are among the houses (<<nerve>>), and then run by the safe path, marked with turnips. The lookout will miss them unless someone shares his watch. If it works, the party gets four horses; if not, the village needs a new name.
      people:
        - "{woman#1}, headwoman, wants a few people to look rich and run slowly."
        - "{man}, lookout, wants to hide that his eyes are failing."
      lie: A dowry of a thousand silver is lying at {here}, and not a soul to guard it.
      tie:
        to: ruin
        here: The raiders are mustering at {there}, {way}.
        there: Twenty bedrolls lie about, with a plan of {here} drawn in charcoal and one house circled.
      buildings:
        - name: The Headwoman's Sledge
          role: ruler
          kind: house
          text: The headwoman's house is always the last to leave. She offers a share of the raiders' horses to anyone who will play the bride's rich relations.
          secret: She has burnt the runners of her own house, and will not run again whatever happens.

    Saint Tibba's:
      kind: village
      text: Hawks sit on blocks before each cottage. The church tower is white with droppings, and has no glass.
      hidden: A trained hawk costs 80 silver, and one that scouts a neighbouring hex and reports by bobbing costs 250. Gloves, bells and rabbit pie are always to be had.
      secret: The falconer stole a [[griffin]] egg, and it has hatched in the belfry. The chick eats a sheep a week. Its parents are searching outward in a spiral. They arrive in two days, and will take the roof off. The chick can be lured down the stair with liver and hooded (<<survival>>). Handed back unhurt in open ground, by someone without a horse, it earns a feather that any griffin will respect.
      people:
        - "{man}, falconer, wants it taken home by someone else."
        - "{woman}, bell ringer, wants her belfry back."
      rumour: They buy a great deal of mutton at {here}, for people who keep such small birds.
      tie:
        to: wild
        here: The egg came from a nest near {there}, {way}.
        there: High up nearby is a huge empty nest, lined with 200 silver in gold wire. A hawking glove from {here} is snagged in it.
      buildings:
        - name: The Mews
          role: ruler
          kind: hall
          text: The falconer is headman by custom, and has a bandaged arm. He offers his best hawk to anyone who will take a large crate up a mountain.
          secret: The chick thinks that he is its mother, and screams if he is out of sight. He will have to come too.

    Nine Lamps:
      kind: village
      text: A ring of tall posts surrounds the houses, each with a lantern. Outside the ring, the grass is trodden flat.
      hidden: Oil, barley and good boots are sold. Guests must be inside the posts by sunset, and are told not to answer if they are called.
      secret: "Everyone who ever died here comes back at night and walks round, wanting to come home. There are two hundred [[ghost|ghosts]]. The lamps need oil blessed by a hermit, who has died and joined them. Four nights' supply is left. Finding the hermit means walking against the crowd with a lamp, while each ghost pleads to share it: three <<will tests>>, and a failure puts it out. The widower will snuff a post at midnight unless his wife is brought to speak with him. The village gives 80 silver."
      people:
        - "{woman}, lamp warden, wants someone to go out and ask the hermit for the words."
        - "{man}, widower, wants to put out just one lamp."
      rumour: Stand at the edge of {here} after dark, and you may speak with anyone who is buried there.
      tie:
        to: holy
        here: The blessing is also cut on a stone at {there}, {way}.
        there: A prayer for lamp oil is carved low down, under the name of {here}. No ghost can enter the light of oil so blessed.
      buildings:
        - name: The Oil Store
          role: ruler
          kind: tower
          text: The lamp warden rules from dusk to dawn, and nobody bothers by day. She offers 80 silver, and a lit lantern, to whoever will go out.
          secret: Her own child is outside, which is why she cannot go. She knows that she would not come back.

    Long Mourning:
      kind: village
      text: Black cloth hangs from every lintel. A cheerful woman is teaching a row of girls to wail.
      hidden: "The village supplies funerals: coffins, mutes and keeners at 2 silver a day. Anyone they lay out stays down. A keener brought along can quiet one ghost with a <<performance test>>."
      secret: "A poisoned client sat up during the washing. He is hiding in the coffin shop, and wants the funeral held so that he can watch the faces. There are three mourners: a wife who cannot cry, a partner who cries too well, and a niece who keeps asking whether the lid is nailed. It was the niece, and she has paid for a very deep grave. The merchant gives 200 silver, if he is got out in time."
      people:
        - "{man}, late wool merchant, wants strong bearers who can make an arrest."
        - "{woman}, chief keener, wants paying either way."
      rumour: The coffin maker at {here} has started buying two dinners.
      tie:
        to: lived-in
        here: The poison was bought at {there}, {way}.
        there: A rat catcher staying here sold enough bane for a barn to a veiled customer, later seen mourning at {here}.
      buildings:
        - name: The Keening School
          role: ruler
          kind: hall
          text: The chief keener runs the village, and can make herself heard across it. She hires bearers at 2 silver a day, and needs four by Thursday who can keep their faces straight.
          secret: She can always tell false grief, and already knows which mourner did it. Nobody has offered to pay her for that.

    Hob's Acre:
      kind: village
      known_as: Spick Acre
      text: Every step is scrubbed and every tool hung straight. The inhabitants are dozing.
      hidden: Anything left out with cream is mended by dawn. No one here can bake, thatch or shoe a horse any more.
      secret: One small, naked hob does all the work, and is worn to a thread. A gift of clothes would free him. The villagers search visitors' bags for anything in a child's size, and twenty [[commoner|commoners]] will turn nasty over a sock. Anything will do, if it is smuggled past the gate (<<thievery>>) and left with the cream. The hob goes at once, singing, and afterwards mends one thing a month for his rescuer, wherever they are. The village starves by spring, unless someone stays a week to teach it.
      people:
        - "{man}, reeve, wants all laundry handed in at the gate."
        - "{woman}, aged nine, wants to learn to knit."
      rumour: Leave a broken sword out overnight at {here}, with some cream, and see.
      tie:
        to: any
        here: The hob's wife waits for him at {there}.
        there: A very small woman sits here with a very small shirt, and begs travellers to smuggle it into {here}.
      buildings:
        - name: The Reeve's Porch
          role: ruler
          kind: house
          text: The reeve governs from a hammock. He gives a receipt for each sock, and offers 25 silver to learn who has been buying wool.
          secret: He knows that they would starve within a month of losing the hob. He would let him go, if someone first taught the village to work.

    Wolfpits:
      kind: village
      text: A double palisade surrounds a dozen longhouses. Grey pelts are nailed along the top.
      hidden: Traps, spears and furs are for sale, and a [[war dog]] costs 60 silver. The reeve pays 10 a wolf's head. Everyone is counted in at dusk.
      secret: The count is always right because the [[werewolf]] is {man#1}, who does the counting. He keeps the real packs away and has never harmed a neighbour. A professional has arrived with silver arrows. The moon is full in two nights, and the huntress already wonders why the dogs avoid him. A false trail takes <<hard survival>>. If she kills him, thirty [[wolf|wolves]] come by midwinter; shown their tracks at the parish bounds, she might understand. He would give {treasure}.
      people:
        - "{man#1}, gatekeeper, wants the stranger sent on a false trail."
        - "{woman}, wolf hunter, wants beaters for the full moon."
      lie: The huntress who has come to {here} is a werewolf herself, and the gatekeeper can prove it.
      tie:
        to: [ruin, underground]
        here: On the worst nights {man#1} chains himself up at {there}, {way}.
        there: Beside a well-used chain and ringbolt lie neatly folded clothes, and the gate key of {here}.
      buildings:
        - name: The Reeve's Longhouse
          role: ruler
          kind: hall
          text: "{woman}, the reeve, pays for heads at the door, and has not had to pay for years. She offers 50 silver to anyone who can make the huntress feel that her work is done."
          secret: She has always known, and leaves the gatekeeper's supper out on the bad nights.

    Maypole Green:
      kind: village
      text: A painted pole stands sixty feet high, wound tight with ribbons.
      hidden: Ribbon, cakes and strong ale are sold. Everyone dances for an hour at dawn, grimly, in all weathers, and guests are expected to take a turn.
      secret: "The pole pins a [[lindworm]] through the neck, ten feet down, and the dance screws it back as fast as the worm works it loose. Half of the dancers are in bed with fever. The pole rose a yard this week. Three dawns of good dancing (<<endurance>>) win back the yard. Then the pole must be changed: the head comes up at once, and must be held, fed milk or fought while the new one is driven (<<hard strength>>). The worm has {treasure} round its neck."
      people:
        - "{woman}, dance mistress, wants six people with good knees."
        - "{man}, carpenter, has found rot and wants a new pole."
      lie: There is gold under the pole at {here}, if you can pull it up while they sleep.
      tie:
        to: [ruin, holy]
        here: A spear made to finish the worm was left at {there}.
        there: Tied with faded ribbons from {here}, a twelve-foot spear lies along the wall. It ignores the armour of any worm.
      buildings:
        - name: The Dancing Master's
          role: ruler
          kind: hall
          text: The dance mistress rules with a stick and a drum. She gives bed and board to anyone who dances (<<endurance>>), and 100 silver for help in changing the pole.
          secret: That will leave the worm loose for a count of twenty. She has been saving milk.

    Abbot's Leavings:
      kind: village
      text: The cottages are built of carved stone. An angel holds up a pigsty, and half a bishop serves as a mounting block.
      hidden: Masons can be hired, and there is a decent brewhouse. Stray words are carved on many walls.
      secret: "The stones came from a fallen abbey, and one inscription told where its plate was buried. Its nine pieces are in nine houses, whose owners do not speak. Put together, they point beneath the brewhouse: 700 silver. Of the last three, one owner wants an apology carried, one wants 30 silver, and one has a [[war dog]]. The brewer digs first if she hears, and otherwise wants half. The hoard has two lids, and the second lets the vats in on the diggers (<<damage>>)."
      people:
        - "{man}, schoolmaster, has six pieces and wants to get inside three bedrooms."
        - "{woman}, brewer, wants her floor left alone."
      rumour: A hearthstone at {here} says AND THE GOLD LIES, and the rest of the words are in other houses.
      tie:
        to: ruin
        here: A tenth stone, warning of the trap, is still at {there}, {way}.
        there: A stone dropped from a cart bound for {here} reads BUT LIFT NOT THE SECOND LID.
      buildings:
        - name: The Chapter Barn
          role: ruler
          kind: hall
          text: "{man}, the reeve, sits in an abbot's stall, and spends his days on quarrels between the same nine houses. He offers 30 silver to anyone who can get them round one table."
          secret: His doorstep is one of the nine pieces. He has turned it face down, because he thinks that the money would finish the place.

    Harbottle's Ease:
      kind: village
      text: Old men with missing limbs sit along a bench. The cabbages are dressed by the right, and a bugle announces dinner.
      hidden: Discharged [[soldier|soldiers]] hold these plots. They repair armour, and a week of their drill, for 30 silver, gives one <<reroll>> in the pupil's next fight.
      secret: The company never handed in its siege engine. It is under the hayrick, oiled every Sunday. A neighbouring lord has diverted their stream, and they have worked out the range. The lord would give way if he saw one stone land in his fishpond, but the first shot will hit his nursery unless a spotter corrects it (<<notice>>). He pays 100 silver for a warning, and then comes with thirty men. Peace earns the drill free.
      people:
        - "{man}, former captain, wants one last try at talking."
        - "{woman}, former engineer, wants someone to stand near the target and signal."
      rumour: The old soldiers at {here} have a siege engine under their hayrick, and a grievance.
      tie:
        to: wild
        here: Their ranging shots have been landing at {there}, {way}.
        there: Three round stones lie in fresh craters here, each chalked with compliments from {here}.
      buildings:
        - name: Headquarters
          role: ruler
          kind: hall
          text: The captain holds orders at six each morning. He offers 50 silver to an envoy who will take his last letter to the lord, and look at the thickness of the walls.
          secret: He has only until Sunday, when the engineer means to shoot with or without him.

    Candlemas:
      kind: village
      text: A lamp burns in every window at noon. No cupboard has a door.
      hidden: Candles and lanterns are cheap, and a lamp that no wind can put out costs 40 silver. Guests are asked to sleep with a light.
      secret: Something takes anyone left in total darkness. It is the [[ghost]] of a girl forgotten in a chest during a game, who thinks she is now the seeker. Her twelve finds are alive. Anyone who puts out their light is in the game, and must <<roll stealth>> three times, or be found. Whoever lasts may ask a forfeit. The ghost would also stop if the old man opened the chest and said "Found you", but he needs to be walked there.
      people:
        - "{woman}, chandler, is running out of tallow."
        - "{man}, aged eighty, wants to confess that he sat on the lid."
      rumour: Nobody at {here} has blown out a candle in seventy years.
      tie:
        to: underground
        here: The ghost keeps those she has found at {there}, {way}.
        there: Twelve people from {here} stand in the dark, faces to the wall, until someone calls "All home".
      buildings:
        - name: The Chandler's
          role: ruler
          kind: shop
          text: The chandler rations the light, and so rules. She has nine nights' tallow, and pays double for fat of any kind. She offers 120 silver for the twelve.
          secret: Her plan is to be taken herself, with a ball of string tied to her ankle. She needs someone to hold the other end.

    Skyfall:
      kind: village
      text: Smithies line the rim of a round, glassy pit. Every nail and hinge in the place has a pattern like frost.
      hidden: The smiths work iron from a fallen star. A blade of it costs 400 silver, never rusts, and wounds ghosts. They have been refusing orders since spring.
      secret: The diggers followed the iron down ninety feet, and broke into a hollow inside it. Three came out grey and silent, and have begun forging something in secret, at night. They fight as [[stone sentinel|stone sentinels]]. Loose iron for five blades lies below. In the hollow is a grey thing like a seed, which hums; each minute near it calls for <<hard will>>, or a hand turns to iron. Quenching it in water ends it, and the three fall sick but live. They come running when it is touched.
      people:
        - "{woman}, master smith, offers a blade to whoever will go down and look."
        - "{man}, aged ten, wants to know why his father no longer breathes."
      rumour: Swords from {here} will cut a ghost, and the smiths would give one for a favour.
      tie:
        to: wild
        here: A second piece fell at {there}, {way}, and the three smiths mean to fetch it.
        there: A lump of frost-patterned iron, enough for one sword, is working its way out of the ground towards {here}.
      buildings:
        - name: The Master's Forge
          role: ruler
          kind: smithy
          text: The master smith speaks for the village, and has let her fire go out. She lends rope and lamps to anyone who will go down.
          secret: One of the three is her husband. She has looked through the shutter, and what they are making is a fourth.

    Capel Gwyn:
      kind: village
      text: A whitewashed chapel stands among whitewashed houses. The singing inside never pauses, though the voices are cracked.
      hidden: Flannel and cheese are sold. The psalm has been kept up in shifts for three centuries. Anyone who takes a night's turn learns a verse that Shakes the walking dead, once.
      secret: "The psalm holds a [[barrow king]] and twenty [[skeleton|skeletons]] asleep in the crypt, on 1,200 silver in gold. A throat fever has left five singers. They can last two more days. Each missed verse wakes one skeleton, and the king wakes last. A night's singing takes <<endurance>>, and each failure wakes one. Going down means doing it in time to the psalm: each sleeper can be broken with one blow, and the noise makes the singers miss a verse one time in three. The village asks only a tenth of the gold."
      people:
        - "{man}, precentor, wants voices, and can no longer ask aloud."
        - "{woman}, smith, wants to go down and finish them while they sleep."
      rumour: The singing at {here} has not stopped in three hundred years, but it is getting very thin.
      tie:
        to: wild
        here: Horehound that would cure the fever grows at {there}, {way}.
        there: A girl from {here} came to pick horehound, and lies by the full basket with a broken leg.
      buildings:
        - name: The Precentor's House
          role: ruler
          kind: house
          text: The precentor keeps the rota, which is the only law. He writes on a slate that singers get 5 silver a night, and that the tune is easy.
          secret: He slept through a verse on Tuesday, and has told nobody. One skeleton is awake, and has been quietly unbarring things.

    Stranger's Rest:
      kind: village
      text: Children run out to take your bridles. A garlanded chair heads a laden table.
      hidden: Everything is free to the first of the party who sits in the chair. For three days that guest is called king, and obeyed in all things.
      secret: On the fourth day the king must fight the village's enemy, an [[ogre]] who calls each quarter. Nothing forbids the king from ordering all eighty villagers to help, but none of the previous six thought of it. A king who runs is brought back, politely. The ogre expects single combat, and waits while the challenger makes a speech. Faced with eighty spears, it surrenders. The victor stays king, which is worth 20 silver a quarter and a bed.
      people:
        - "{woman}, alewife, is sick of it and wants to drop a hint."
        - "{man}, sexton, wants the guest's measurements."
      lie: They feast every stranger at {here} out of pure goodness, and ask nothing back.
      tie:
        to: [wild, ruin]
        here: The ogre keeps the six crowns, and the kings' gear, at {there}, {way}.
        there: Six withered garlands from {here} hang in a row, above six packs holding 240 silver between them.
      buildings:
        - name: The King's Lodging
          role: ruler
          kind: hall
          text: Between kings, {man} keeps the seat warm as Chamberlain. He answers every question truthfully, and is skilled at not being asked the right one.
          secret: He has eighty spears in the loft, and has drilled everyone for years. He is forbidden to suggest it.

    Tithe Oak:
      kind: village
      known_as: Shoon Oak
      text: Fat cattle, full barns and new thatch. An oak on the green is hung with small shoes.
      hidden: Food and ponies are cheap, and no crop has failed in living memory. There are few children, and they are given whatever they ask for.
      secret: Each seventh year a child is put into the hollow of the [[walking oak]], and twelve [[cultist|cultists]] have just drawn the lot. Among the roots nine children hang asleep, feeding it. Waking them would end the harvests. The girl goes in on Friday. If she is taken away, the lot is drawn again. The hollow can be climbed down by night (<<climbing>>), and each sleeper takes a minute to cut free; the oak wakes at the third. Their parents change sides on seeing them.
      people:
        - "{woman}, cowherd, wants her daughter taken away tonight."
        - "{man}, reeve, gave his own son, and wants it to have been necessary."
      lie: Orphans are taken in at {here} and want for nothing, and they pay 20 silver to whoever brings one.
      tie:
        to: lived-in
        here: A boy who ran from the last lot is now a man at {there}, {way}.
        there: A woodman staying here has spent seven years' wages on one axe. He is looking for companions to go to {here}.
      buildings:
        - name: The Reeve's Barn
          role: ruler
          kind: hall
          text: The reeve is gentle with strangers, feeds them well, and hopes that they will be gone by Friday. He keeps one small shoe in his pocket.
          secret: He does not know that the children are alive. Told so, he would fetch the axe himself.

    Eelbrook Staithe:
      kind: village
      where: {terrain: swamp}
      text: Huts on piles, joined by single planks. Wicker traps are stacked to the eaves.
      hidden: Smoked eel keeps for a year. A punt costs 40 silver, a guide 2 a day, and a twist of poppy cures the ague for 5.
      secret: The village feeds its dead to the Grandmother, a [[giant eel]] who drives the autumn run into the traps. A new priest insists on burial. She has gone hungry since spring, and has begun rubbing against the piles. The first hut goes over tonight, with a family in it. A dead sheep quiets the eel for a week. The priest would yield if he went down and saw how she keeps the bones, laid out in families; that takes <<swimming>>, and someone to hold his hand. Killing her ends the eels.
      people:
        - "{man}, priest, wants help digging a grave that stays dry."
        - "{woman}, trap maker, wants a corpse, anybody's."
      rumour: The houses at {here} shake at night when there is no wind.
      tie:
        to: holy
        here: The priest has sent to {there} for permission to bless the eel instead.
        there: A letter from {here} lies unanswered here, asking whether a fish can be consecrated ground.
      buildings:
        - name: The Long Hut
          role: ruler
          kind: hall
          text: "{woman}, the eldest, rules from the hut with the most piles. She offers a punt and a year's eels to anyone who can satisfy both the priest and the Grandmother."
          secret: She is dying, and means to go into the water herself on Sunday, a little early.

    Hafod Wen:
      kind: village
      where: {terrain: [hills, mountains]}
      text: Women are milking among low stone huts, with spears stuck in the turf beside them. There is not a man in sight.
      hidden: Hard cheese, butter and sure-footed ponies are for sale. The girls can call a message three hexes.
      secret: The men found a chest of wolfskins in a cairn, and put them on for a raid. Eleven [[wolf|wolves]] now circle the huts, and remember less each night. A skin comes off if its wearer is held down and named by his wife. The headman, a [[werewolf]], does not want his off. Each must be netted unhurt (<<athletics>>), and the right wife found by his habits; a wrong name makes the skin grow tighter. In three nights it will be too late. The headman comes to free any who are caught. Each skin still works, and is worth 100 silver.
      people:
        - "{woman}, head dairywoman, wants nets and strong arms."
        - "{woman}, bride, wants to know which one she speared."
      lie: Wolves ate all the men of {here}, and the widows pay 30 silver a pelt.
      tie:
        to: any
        here: One man tore his skin off, and is lying at {there}, {way}.
        there: A half-flayed man from {here} shelters in this place. He can tell each wolf of the pack by name.
      buildings:
        - name: The Dairy
          role: ruler
          kind: hall
          text: The head dairywoman rules while the men are away, and is getting a taste for it. She gives a pony for every three husbands brought in alive.
          secret: Two of the wives have asked her privately to leave theirs as they are.

    Coracle:
      kind: village
      where: {by: river}
      text: Black, round boats hang on every wall like shields. People walk about with them on their backs.
      hidden: A coracle costs 25 silver and weighs no more than a pack. Pilots can be hired.
      secret: A salmon with a grey beard comes up each autumn, and whoever tastes it will know the answer to one question. The village has always let it pass. This year a [[sorcerer]] has rented the weir, with six [[bandit|bandits]] to work the nets. The fish comes tomorrow at dawn. The sluice can be opened from a coracle (<<boating>> and <<stealth>>), or the nets cut, or a common salmon fitted with a beard. If it gets by, it stops to answer one question for its helpers, uneaten.
      people:
        - "{woman}, net mender, wants the weir opened for one night."
        - "{man}, scholar, wants a cook who will not lick her fingers."
      rumour: There is a fish due at {here} that knows more than the bishop.
      tie:
        to: any
        here: The sorcerer's question concerns what lies under {there}, {way}.
        there: "Trial pits have been dug all round this place, and a note says that the digger has gone to {here} to ask."
      buildings:
        - name: The Weir House
          role: ruler
          kind: house
          by: river
          text: "{man}, the weir reeve, signed the lease without reading it, and now nobody will speak to him. He offers the rent, 90 silver, to anyone who can undo it."
          secret: The lease is for the weir, and says nothing of the old mill leat, which could be dug clear in a night.

    Samphire:
      kind: village
      where: {by: coast}
      text: Cottages made of upturned hulls line the shingle. Several have figureheads, and one has stained glass.
      hidden: Rope, sailcloth and odd lots of foreign goods go cheap. By law a wreck belongs to the finders if no living thing survives it.
      secret: "Last month's wreck, worth 3,000 silver, had a survivor: the ship's cat. The village cannot bring itself to drown her, and the owner's agent is going from door to door with a herring. The cat must be got past him and his terrier, and hates baskets (<<agility>>). If he finds her, the village must repay what it has already spent, and will lose its boats. He is fond of cats, and might forget her for a tenth and a good home."
      people:
        - "{woman}, beach reeve, wants a cat adopted a long way inland."
        - "{man}, agent, offers 100 silver for a tabby with one white foot."
      lie: The folk at {here} cut the throats of a whole ship's crew, and its owner will pay 500 silver for proof.
      tie:
        to: [ruin, underground]
        here: The best of the cargo is stowed at {there}.
        there: Twelve bolts of sea-stained silk from {here} are hidden here, worth 50 silver each and covered in cat hair.
      buildings:
        - name: The Stern Cabin
          role: ruler
          kind: house
          by: coast
          text: The beach reeve divides all wrecks, from a house with a gilded stern. She offers 150 silver, and a basket with a lid, and asks the party not to look inside until they are over the horizon.
          secret: The cat has had five kittens, each with one white foot. They were aboard too.

    Mere End:
      kind: village
      where: {by: lake}
      text: A street runs down to the water and carries on beneath it. The last dry house has a mooring.
      hidden: Boats can be hired. The physician here heals <<a wound>> beyond the usual, using a book that his grandmother brought out of the lake.
      secret: The grandmother was a lake woman, and lent the book for three lifetimes or until it was struck in anger. The physician flung it at a wall when a patient died. The water has risen a house a week since. Copying takes eight days, or two with four scribes, and each day drowns more of the street. The lake people come up it at dusk, and will talk. Whoever settles it may keep one recipe, which heals <<a wound>> weekly.
      people:
        - "{man}, physician, wants help copying 400 pages."
        - "{woman}, whose house is next, wants it thrown in today."
      rumour: The doctor at {here} can cure anything, but go soon.
      tie:
        to: lived-in
        here: One page was lent to a patient at {there}, {way}, and must go back too.
        there: Someone here uses a page from {here} as a poultice. It is always wet, and cures burns.
      buildings:
        - name: The Top House
          role: ruler
          kind: house
          text: "{woman}, the reeve, lives at the dry end, and has nine families lodging with her. She offers 70 silver to anyone who will go down the street and ask for more time."
          secret: The lake people would take the physician's apology in place of the book. He has never made one.

    Crook's Elbow:
      kind: village
      text: A single street, bent sharply round a patch of nettles. The houses on the bend have no windows on that side.
      hidden: A wheelwright does well from the corner. No one will say what is wrong with the nettles, since no one remembers.
      secret: The nettles hide a flagstone, forty steps and a [[stone sentinel]] guarding a bronze chariot worth 1,200 silver. It attacks whoever is carrying a tool. A Crown road gang arrives in two days to straighten the street. Thirty men with picks will be slaughtered. The sentinel lets the empty-handed walk round it, and even push the chariot, but the stair is too narrow without digging. The surveyor can be shown, bribed with 30 silver, or persuaded that bends are coming into fashion.
      people:
        - "{man}, road surveyor, wants somebody to pull the first nettle."
        - "{woman}, wheelwright, wants the bend kept."
      rumour: Even the dogs at {here} go the long way round that corner.
      tie:
        to: [ruin, underground]
        here: The chariot's two bronze horses stand at {there}, {way}.
        there: Two bronze horses here strain towards {here}. Yoked to their own chariot, they would run.
      buildings:
        - name: The Wheelwright's
          role: ruler
          kind: smithy
          text: The wheelwright is headwoman, as her family always has been. She offers 40 silver to have the surveyor's pegs moved.
          secret: "She inherited one instruction with the office, and does not know what it means: \"Go down with empty hands.\""

    Potters' Bank:
      kind: village
      text: Bottle-shaped kilns glow behind walls made of broken crocks. The paths crunch.
      hidden: Jars, lamps and sling shot are cheap. Jugs from the new clay pit, at 25 silver, repeat the last thing said into them when poured.
      secret: The pit cuts through a burial ground, and some jugs come out of the kiln with something to say already. A whole shelf is calling the same name. Its owner, a [[barrow king]], has started to answer. He comes in three nights, and takes whoever has a jug as one of his household. Nine are still in the village, with owners who have grown fond of them (<<persuasion>>). If those are set out on the pit's edge with his mask, he goes back down, and leaves {treasure}.
      people:
        - "{woman}, potter, wants thirty sold jugs bought back."
        - "{man}, clay digger, wants to sell a gold mask quickly."
      lie: The talking jugs from {here} are a trick with a reed, and quite safe to keep by the bed.
      tie:
        to: lived-in
        here: The loudest jug was sold to {there}, {way}.
        there: A jug from {here} is kept corked in this place. Poured, it gives directions to a grave in a dead language.
      buildings:
        - name: The Great Kiln
          role: ruler
          kind: hall
          text: The potter with the biggest kiln is reeve, and she has stuffed her ears with clay. She pays 10 silver over the price for each jug brought back.
          secret: The king is only trying to find his household. If the jugs were buried together, with the mask, he would stop.
