stock:
  settlements:
    Kingsmarch:
      kind: city
      text: Eleven towers of white stone, and a twelfth with its windows bricked up. Petitioners' tents crowd round the gate.
      hidden: Anything lawful can be bought. The Governor grants land to those who clear it of monsters, and pays 50 silver for a troll's head.
      secret: The twelfth tower was built over a fairy mound, and has more floors inside each month. The Governor's son went up it with ten men. Two [[fair knight|fair knights]] hold the stair, and on the top floor a door is being finished, wide enough for an army.
      people:
        - "{woman}, the Governor, offers 800 silver for her son."
        - "{man}, mason, wants to be believed about the bricks being pushed out from inside."
      rumour: Lights are moving in the sealed tower at {here}, higher up than it was ever built.
      tie:
        to: lived-in
        here: One of the ten escaped, and is at {there}, {way}.
        there: An old man sheltering here says that he is nineteen. He draws the floors of a tower at {here}, and every trap on them.
      buildings:
        - name: The Governor's Palace
          role: ruler
          kind: keep
          text: The Governor hears petitions by ticket, and is forty days behind. Anyone who mentions the twelfth tower is seen at once, and lent two [[soldier|soldiers]] and a sledgehammer.
          secret: She has had a letter from her son, in a very old man's writing. It says "Do not come", and "Bring iron".
        - name: The Twelfth Tower
          role: trouble
          kind: tower
          text: Fresh mortar lies round its foot each morning. The mason will open a hole for those with a pass. Inside are nineteen floors, with a different season on each.
          secret: The knights let by anyone who has come to work on the door. One iron nail in its frame would spoil it for a century. The son is holding the ladder.
        - name: The Long Wait
          role: inn
          kind: inn
          text: A bed is 3 silver and a room 6, or 100 by the year. {man}, who keeps it, came about a boundary in his youth. Low-numbered tickets sell at the bar for 25.
        - name: The Crown Armoury
          role: shop
          kind: smithy
          text: "{woman} sells swords at 100 silver, mail at 250 and crossbows at 50, and pays the bounty on trolls."
          secret: She has bought the same head four times, and will give 30 silver to learn how it gets out.

    Caer Annoth:
      kind: city
      text: A city inside a far bigger one's walls. Cows graze between the streets, and the cathedral occupies part of a bath.
      hidden: Armourers, scribes and a library of 300 chained books, open for 5 silver a day. Hot water still runs under the floors of the old quarter.
      secret: Forty [[skeleton|skeletons]] stoke the furnace, and have burnt all their coal. They have started on the props that hold up the market.
      people:
        - "{man}, dean, wants to know why his nave slopes."
        - "{woman}, bath keeper, has heard shovelling and wants someone else to look."
      rumour: Marbles roll uphill in the market at {here}, or what was uphill last year.
      tie:
        to: [ruin, underground]
        here: The tablet that dismisses the stokers was left at {there}, {way}.
        there: Under the rubbish is a lead tablet, stamped with a plan of the furnaces at {here} and an order to let the fires die.
      buildings:
        - name: The Chapter House
          role: ruler
          kind: temple
          text: The dean governs from what was once a changing room, with a plumb line beside his chair. He offers 300 silver and the run of the library for the cause of the slope.
          secret: Half of his income is from the hot baths. He will want the props saved and the fires kept in, which means ten cartloads of fuel a week.
        - name: The Hot Baths
          role: trouble
          kind: hall
          text: A soak costs 1 silver. The water has lately smelt of oak smoke. The keeper will show a warm hatch behind the towels, and lend a lamp.
          secret: The stokers ignore anyone who is carrying fuel, and burn anything else that is left still. Nine props remain, and they take one a day.
        - name: The Chained Library
          role: other
          kind: hall
          text: "{woman} finds any fact about the old empire in a day, for 5 silver, and buys inscriptions at 10."
          secret: Book 212 is the furnace manual. The stokers get one holiday a year, and it is whenever a person in a purple hem says so.
        - name: The Emperor's Foot
          role: inn
          kind: inn
          text: It is built round a marble foot as big as a cart. {man} charges 2 silver for a bed, and 5 for a room with a warm floor.

    Bridgemoot:
      kind: city
      where: {by: river}
      text: Two walled towns glare across the water, joined by a bridge with ninety houses on it. Their clocks disagree by an hour.
      hidden: The east bank has Crown law, bankers and good steel. The west has hill law, horses and harpers. On the bridge there is no law, and poison costs 30 silver.
      secret: Both councils have hired the same [[assassin]], {woman#1}, to kill the other's mayor at the midsummer truce. She sees no conflict.
      people:
        - "{man}, east mayor, wants bodyguards with no local cousins."
        - "{woman#1}, glover on the bridge, wants two ways out of town."
      lie: Whatever you have done, no one can harm you on the bridge at {here}, for a saint protects it.
      tie:
        to: any
        here: "{woman#1} practises her shot at {there}, {way}."
        there: Two straw dummies in mayoral chains stand here, shot through the eye with bolts made at {here}.
      buildings:
        - name: The East Guildhall
          role: ruler
          kind: hall
          text: The east mayor governs by charter, behind shutters. He pays bodyguards 6 silver a day until midsummer, and seems oddly sure that the west will soon need a new leader.
          secret: The receipt for the murder is in his hat, entered as "gloves".
        - name: The West Moot
          role: other
          kind: hall
          text: "{woman}, the west mayor, gives judgment on horseback, and pays 6 silver a day for guards too. She has ordered a mourning dress, in good spirits."
          secret: If either mayor were shown the other's contract, both would be so insulted by the price that they might unite.
        - name: The Glover's
          role: trouble
          kind: shop
          by: river
          text: Its upper window overlooks the spot where the mayors will shake hands. Gloves are 4 silver, and beautifully made. The glover asks customers about boats.
          secret: She has had half of each fee, and would cancel both for 400 silver, or for a way to seem dead.
        - name: The Two Clocks
          role: inn
          kind: inn
          text: "{man} closes by the west clock and opens by the east. A bed is 3 silver. A hill pony can be had in the yard for 60, and a harper for 2 a day."

    Saint Orrin:
      kind: city
      text: A spire shows long before the walls do. Every other house is an inn, and the gutters glitter with dropped pilgrim badges.
      hidden: A night beside the saint's tomb costs 40 silver and cures any one disease. The queue is nineteen days long.
      secret: The cures are real, but each sickness passes into a toad in the crypt. It has become a [[giant toad]], barely fits the stair, and must on no account be burst.
      people:
        - "{man}, sacristan, wants something heavy taken a long way off."
        - "{woman}, a carter, has a child who will not last nineteen days."
      rumour: One night by the tomb at {here} cures any sickness, but the masons keep having to widen the crypt door.
      tie:
        to: wild
        here: The canons have chosen {there}, {way}, as the place to leave the toad.
        there: Two vergers from {here} are pegging out a very large pen, and will not say what for.
      buildings:
        - name: The Bishop's Palace
          role: ruler
          kind: hall
          text: Bishop {man} rules the city, and the queue. He has three places at its head to give away each week, and gives them for services.
          secret: He has taken the cure eleven times himself. He knows that if the toad dies, every sickness goes home.
        - name: The Shrine
          role: trouble
          kind: temple
          text: Masons are widening the crypt door again. The sacristan offers 400 silver to take a covered wagon five hexes, at a walk, avoiding bumps.
          secret: The toad is gentle, and in pain. Any wound bursts it, and all within a bowshot must <<roll very hard poison>>. Nobody has thought of starting a second toad.
        - name: The Scallop
          role: inn
          kind: inn
          text: "{woman} charges 3 silver for a third of a bed, and sorts her guests by complaint. Places in the queue change hands here at 10 silver for each day saved."
          secret: The man who sells them has been ninth for a year, and is perfectly well.
        - name: Badge Row
          role: shop
          kind: market
          text: Tin badges are 1 silver, holy water 10 and salve 15. Crutches, left by the cured, are free.

    Woolstaple:
      kind: town
      where: {terrain: [plains, hills]}
      text: Tall merchants' houses with hoists at their gables. Wisps of fleece hang on every thorn and sill.
      hidden: Cloth, carts and credit are cheap. Guards for the pack trains get 3 silver a day. The finest cloth, a grey that turns a knife (<<light armour>>), comes from one shuttered mill.
      secret: The grey is spun by six [[giant spider|giant spiders]] in the mill's loft. Their owner {man#1} fed them on sheep, and then on vagrants. They have bred, and the young are spreading through the joined attics of the high street.
      people:
        - "{man#1}, clothier, wants night porters with no family."
        - "{woman}, carder, offers her 60 silver to learn where her brother went."
      lie: The grey mill at {here} pays 10 silver a night, just for sleeping in the loft.
      tie:
        to: [ruin, underground]
        here: The husks are carted to {there}.
        there: Nine woolsacks from {here} have been dumped in a corner. Each holds a body as light as a basket, and one is stirring.
      buildings:
        - name: The Staple Hall
          role: ruler
          kind: hall
          text: "{woman}, Mayor of the Staple, sits on a woolsack, and values everything by its effect on the price. She is pleased that there are no beggars this year."
          secret: Her own cat and then her maid have vanished from the attic. She would pay 250 silver to have it dealt with, if nothing is said about the cloth.
        - name: The Shuttered Mill
          role: trouble
          kind: mill
          text: No wool goes in, and no looms are heard. A coat of the grey costs 120 silver. Night porters are shown up a ladder, which is then taken away.
          secret: The carder's brother hangs in the loft, alive until Thursday. Fire would take the whole street. The spiders come to a dinner bell, and could be rung into a wagon.
        - name: The Fleece
          role: inn
          kind: inn
          text: "{man} charges 3 silver for a bed on the ground floor. The garret is free, and has been vacated three times this month without notice."
        - name: The Pack Yard
          role: hire
          kind: yard
          text: "{woman} lets mules at 1 silver a day and guards at 3, and sells a sound cart for 25."

    Gallowstree:
      kind: town
      text: A neat, prosperous place with flowers at the windows. The gibbet in the square has eight hooks and fresh paint.
      hidden: The assize sits monthly, so there are lawyers, inns and excellent rope. A board lists bounties from 20 to 500 silver.
      secret: The hangman has killed nobody in six years. He uses a harness and a friendly carter, and sixty officially dead people would do anything for him. The new judge wants to try beheading.
      people:
        - "{man}, hangman, wants the judge recalled by next assize."
        - "{woman}, widow, wants to know who keeps leaving her firewood."
      rumour: I saw my cousin hanged at {here}, and last month I saw him buying onions.
      tie:
        to: lived-in
        here: The hangman's latest client was carted to {there}, {way}.
        there: The new odd-job man here always wears a scarf, and drops things when {here} is mentioned.
      buildings:
        - name: The Assize Hall
          role: ruler
          kind: hall
          text: Judge {woman} governs between sittings, briskly. She pays the bounties, and offers 100 silver to learn why so many hanged men are being reported alive.
          secret: She is honest, and thinks the rope cruel. Shown that six of the sixty were innocent, she might prefer not to find the rest.
        - name: The Hangman's Cottage
          role: trouble
          kind: house
          text: Roses grow round the door. A new axe has been delivered, and lies on the step in its wrapping. He asks visitors whether they know anything about conjuring.
          secret: The first beheading is in nine days, of a girl who stole a sheep. Whoever saves her can call on a dead man in any settlement.
        - name: The Last Drop
          role: inn
          kind: inn
          text: "{man} charges 2 silver for a bed, or 8 with a view of the square. Lawyers can be had in the parlour at 5 a day."
        - name: The Ropewalk
          role: shop
          kind: shop
          text: "{woman} sells fifty feet of the best for 4 silver, and manacles for 12."
          secret: She also makes the harness, and would sell one for 40.

    Pennard Cross:
      kind: town
      text: Five streets meet at a market cross worn smooth by handshakes. People stand about it in rows, each holding a tool.
      hidden: "This is the hiring fair: guides, porters and cooks cost 1 silver a day, and spearmen 3. A bargain struck with a hand on the cross cannot be broken."
      secret: A [[fair knight]] in a farmer's smock has hired eleven youngsters for "a day". He did not say whose, and he collects them at the new moon.
      people:
        - "{woman}, market warden, wants a flaw found in a contract."
        - "{man}, ploughboy, wants to spend his advance, which smells of leaves."
      lie: A farmer at {here} is paying a year's wage for one day's work, and everyone is home by supper.
      tie:
        to: wild
        here: The hirelings are to report to {there}, {way}.
        there: Eleven small silver collars hang ready here, tagged with the names of young people from {here}.
      buildings:
        - name: The Warden's Booth
          role: ruler
          kind: hall
          text: The market warden is the only law here. She records every bargain, and reads one back for 1 silver. She offers 200 for a way out of entry 412.
          secret: It reads "a day's work, at my place, all found, fair weather". If it rains when he comes, or anything cannot be found, it is void.
        - name: The Market Cross
          role: trouble
          kind: market
          text: Eleven youngsters sit on the steps with their bundles, unable to go farther than a bowshot. A tall farmer with clean boots looks in each evening, to count them.
          secret: He cannot resist a wager, and would stake all eleven against one better servant. His hand must be on the cross too.
        - name: The Rows
          role: hire
          kind: yard
          text: "{man} carries a crook, and guides for 1 silver a day. {woman}, a [[soldier]], asks 3. Both will do exactly what was agreed at the cross, and cannot do less, so the wording matters."
        - name: The Mop and Ladle
          role: inn
          kind: inn
          text: Straw is 1 silver and a bed 2. {woman} tests every coin on an iron plate, and has a drawer full of leaves.

    Saltwich:
      kind: town
      text: Steam rolls from rows of pan houses. The buildings lean at all angles, strapped with iron, and nothing green grows near.
      hidden: Salt sells for half its price elsewhere, as do hams. A bag of first boiling, at 10 silver, makes a line that no ghost will cross.
      secret: Brine pumping has hollowed out the ground. {woman#1} has rowed beneath the high street, and gives it until the next big crowd. The Pan Fair is in six days.
      people:
        - "{woman#1}, well sinker, wants witnesses whom the council will believe."
        - "{man}, mayor, wants a record attendance."
      lie: The ground at {here} is solid rock, and there is no safer place to store your money.
      tie:
        to: underground
        here: A cat lost down the brine shaft came out at {there}, {way}.
        there: A crawlway here tastes of salt, and runs on for a day's misery to the cellars of {here}.
      buildings:
        - name: The Crooked Hall
          role: ruler
          kind: hall
          text: The mayor's desk is chained to the wall to stop it sliding. He fines anyone 5 silver for saying "hollow", and pays 20 for any attraction that will draw a crowd.
          secret: He has sunk the town's whole treasury in the fair. He would move it to a field, if that could be made to look like his own idea.
        - name: The Brine Shaft
          role: trouble
          kind: yard
          text: The well sinker keeps a boat at the bottom. An hour's rowing (<<boating>>) shows the high street standing on three pillars of salt, with the cellars hanging through.
          secret: The council would believe something fetched from below out of the mayor's own locked cellar. A sunken house down there still holds {treasure}.
        - name: The Pan House
          role: shop
          kind: shop
          text: "{woman} sells salt at 1 silver for two sacks, a ham for 4, and first boiling for 10."
        - name: The Slope
          role: inn
          kind: inn
          text: The front door is now upstairs. {man} charges 2 silver for a bed with a rail, and ale is sold by the half mug.

    Castle Maddock:
      kind: town
      text: A small town crouches under a huge keep. The north wall is patched with newer stone, in holes the size of haycocks.
      hidden: Armourers and surgeons are good and busy. Two hundred [[soldier|soldiers]] hold the walls, and the constable pays 5 silver a day for scouts.
      secret: Three [[hill giant|hill giants]] come at each dark of the moon to stone the town. Their father is chained under the keep, blinded, turning the well wheel. Without him there is no water. The next attack, in five days, will breach the wall.
      people:
        - "{woman}, constable, offers 600 silver to have the giants stopped."
        - "{man}, turnkey, has learned the prisoner's language, and wants to lose a key."
      rumour: Every month giants throw rocks at {here}, and something under the keep shouts back.
      tie:
        to: wild
        here: The brothers gather their stones near {there}, {way}.
        there: Boulders have been stacked nearby in three great heaps. On the largest is scratched a plan of {here}.
      buildings:
        - name: The Keep
          role: ruler
          kind: keep
          text: The constable rules by martial law, and has not undressed for a week. She grants anything that might help, except a visit to the well house.
          secret: Her predecessor took the old giant under a flag of truce. She is ashamed, and would free him if shown another way to raise water.
        - name: The Well House
          role: trouble
          kind: tower
          text: A slow tread and a low singing come up through the grating. The turnkey takes visitors down for 5 silver, if they bring a barrel of ale or a bunch of heather.
          secret: The prisoner would call off his sons for one day in the sun. Twelve oxen could turn the wheel, or a windmill, which would take <<repair>> and four days.
        - name: The Boulder
          role: inn
          kind: inn
          text: It came through the roof in spring, and is now the bar. {woman} charges 4 silver for a bed in the cellar, and 1 for one upstairs.
        - name: The Armourers' Yard
          role: shop
          kind: smithy
          text: "{man} sells dented mail at 150 silver, helmets at 15 and pikes at 10. The surgeon next door stitches for 5."

    Llanfrith:
      kind: town
      text: White posts ring the town. Armed men lounge just outside them, and other men lounge just inside, making gestures.
      hidden: No one may be arrested within the posts. Forgers, locksmiths and fences keep open shop, and a bed costs five times the usual.
      secret: The abbess has been moving the posts outward by a foot a year. A thief-taker has found the original survey, by which the best inn stands outside the sanctuary.
      people:
        - "{woman}, abbess, wants a document eaten by mice."
        - "{man}, cutpurse, wants to attend his mother's funeral and get back."
      rumour: No one can be arrested inside the posts at {here}, so the best locksmith in the land lives there.
      tie:
        to: holy
        here: The founder's measuring chain, which would settle it, hangs at {there}.
        there: A surveyor's chain hangs here as an offering from {here}. Someone has added nine new links.
      buildings:
        - name: The Abbey
          role: ruler
          kind: temple
          text: The abbess admits anyone who rings the bell and names their crime. She takes a tenth of it. She offers 250 silver for a certain survey, and asks not to be told how.
          secret: The ground that she has gained holds an almshouse, as well as the inn. Forty people would hang.
        - name: The Thief-Taker's Tent
          role: trouble
          kind: yard
          by: road
          text: "{woman} is camped a yard outside the posts, with eight [[hunter|hunters]] and a stack of irons. She pays 30 silver for anyone lured across the line."
          secret: A judge comes to read the survey in four days. She sleeps on it, and has had a copy made, which is in her cook's flour bin.
        - name: The Benefit of Clergy
          role: inn
          kind: inn
          text: This is the best inn, at 10 silver a bed and 20 a room. {man} has lately been asking what it would cost to put it on rollers.
        - name: Picklock Alley
          role: shop
          kind: shop
          text: Lockpicks are 20 silver, a forged pass 35, and treasure is bought at half its worth with no questions. A burglar (<<expert thievery>>) costs 8 a day, and must leave town in a barrel.

    Bellhanger:
      kind: town
      text: Bells of all sizes are being struck, filed and struck again. The townsfolk talk with their hands.
      hidden: Founders cast anything in bronze, and buy scrap with no questions. A handbell tuned against the fair folk costs 60 silver and puts them at <<penalty>> while it rings.
      secret: The great bell ordered by the bishop has cracked three times. Its metal came from a grave hoard, and each night the [[barrow king]] who owned it gets one hex nearer.
      people:
        - "{woman}, master founder, wants two tons of innocent bronze."
        - "{man}, apprentice, wants to know who is talking inside the mould."
      rumour: The founders at {here} sell a handbell that the fair folk cannot abide.
      tie:
        to: underground
        here: The bronze was dug out at {there}, {way}.
        there: Barrow ruts and a founder's apron from {here} show who emptied a side chamber here. They missed a gold cup.
      buildings:
        - name: The Founders' Hall
          role: ruler
          kind: hall
          text: The master founder is mayor, and conducts all business in signs. She offers 400 silver for clean bronze, or for someone to meet what is coming.
          secret: She knew where the metal came from. She has kept back its owner's crown, which she could not bring herself to melt.
        - name: The Casting Pit
          role: trouble
          kind: yard
          text: The fourth mould stands ready, and mutters. The apprentice has written down the sounds, which <<lore>> shows to be a list of stolen goods, and a count of days. It has reached five.
          secret: The king would accept the bell, if it bore his name and was rung for him yearly. The bishop would have to be kept from reading it.
        - name: The Muffled Clapper
          role: inn
          kind: inn
          text: "{woman} charges 2 silver for a bed, and 1 more for wax. Orders are given by pointing."
        - name: The Small Bell Shop
          role: shop
          kind: shop
          text: "{man} sells trip-wire bells at 3 silver a dozen, a bronze pot for 6, and the fairy handbell for 60."

    Horsefair:
      kind: town
      where: {terrain: [plains, hills]}
      text: The main street is a furlong wide and ankle deep in dung. Boys run ponies up and down it, shouting their virtues.
      hidden: Mounts cost a quarter less than elsewhere. A buyer with no eye for a horse (<<riding>>) gets one that is dyed, drugged or stolen.
      secret: The unbeaten grey in the weekly races is a [[kelpie]], held by an iron bit that is nearly worn through. Its owner has accepted a challenge on a course with a water jump.
      people:
        - "{man}, owner of the grey, wants a light jockey with no family."
        - "{woman}, dealer, wants the grey beaten by any means."
      lie: The grey at {here} is gentle as a lamb, and whoever rides it in the next race is made for life.
      tie:
        to: lived-in
        here: The smith who made the bit has retired to {there}.
        there: Three fingers short, an old smith staying here has made a spare iron bit, and needs it carried to {here} quickly.
      buildings:
        - name: The Steward's Stand
          role: ruler
          kind: tower
          text: "{woman}, Steward of the Course, rules the town from a high chair, with a flag. Disputes are settled by racing. She offers 100 silver to learn why the grey never drinks in public."
          secret: She has bet the town's bridge fund on the challenger.
        - name: The Grey's Stable
          role: trouble
          kind: yard
          text: The straw is always wet, and the lad has three fingers. Saturday's jockey is offered 80 silver, and the purse is 500.
          secret: Nobody who mounts can get off until it allows. The bit will part at the water jump. Changing it takes <<hard riding>> and two strong helpers, and the kelpie then obeys whoever did it.
        - name: The Ring
          role: shop
          kind: market
          text: "{man} sells ponies at 50 silver, riding horses at 110 and mules at 35. A boy will point out the dyed ones for 2."
        - name: The Nag's Head
          role: inn
          kind: inn
          text: A stall costs 3 silver and a bed 2, and the stalls are cleaner. {woman} holds all stakes.

    Chaingate:
      kind: town
      text: Walls, gates and streets for five thousand people. About three hundred live here, all in the quarter nearest the gate.
      hidden: Rope and crowbars are sold. A chain closes off the empty streets. Anyone may salvage there by day, for a fifth of the take.
      secret: Plague emptied the town in a week, and the sick were nailed into their houses. Thirty [[ghoul|ghouls]] are what is left of them. Each hour's search finds 2d20 silver or, one time in six, them. The goldsmiths' hall, with 2,000, is three hours in.
      people:
        - "{woman}, chain warden, wants the ghouls' way under the chain found."
        - "{man}, once a carpenter, wants to be taken to a door that he nailed."
      lie: Whole streets stand open at {here}, with silver on the tables, and night is the safest time to go.
      tie:
        to: lived-in
        here: The key of the hall is with a survivor at {there}, {way}.
        there: A pock-marked beggar here wears the key of the goldsmiths' hall at {here}, and will trade it for her mother's bones.
      buildings:
        - name: The Chain Lodge
          role: ruler
          kind: gate
          text: The chain warden is all the government that is left. She counts salvagers in and out, takes her fifth, and does not open after sunset for any screaming. She offers 150 silver for the ghouls' way under.
          secret: It comes up in her own cellar. Her husband is one of them, and her daughter has been feeding him.
        - name: Nail Street
          role: trouble
          kind: house
          text: The first street past the chain has a red cross on every door. Some have been opened from inside. The old carpenter stands at the chain each day, with a claw hammer.
          secret: The ghouls know him. If he draws the nails from one door and begs pardon, they stand aside for a day, and then keep him.
        - name: The Salvage Mart
          role: shop
          kind: market
          text: "{woman} sells rope at 4 silver, crowbars at 5, and dead people's furniture for almost nothing. A street plan with the safe roofs marked is 15."
        - name: The Forty Rooms
          role: inn
          kind: inn
          text: "{man} has one lodger, and lets a whole floor for 2 silver. He advises sleeping on the side away from the chain."

    Harpersgate:
      kind: town
      text: Scales drift from every upper window. A man in the stocks wears a placard reading FALSE RHYME.
      hidden: The bardic school sells news, pedigrees and instruments. For 100 silver a praise song precedes the buyer everywhere (<<small persuasion bonus>> for a month). A satire costs double, and raises real boils.
      secret: The chief bard has composed nothing for twenty years. His verses come from a skull in his hatbox, which has now gone on strike until it is credited.
      people:
        - "{man}, chief bard, wants an ode for a wedding in three days."
        - "{woman}, student, wants to follow some adventurers and take notes."
      rumour: The chief bard at {here} has been heard quarrelling with his hat.
      tie:
        to: [ruin, underground]
        here: The skull would settle for the rest of its bones, which are at {there}, {way}.
        there: A headless skeleton here taps out metres with one finger, and has scratched the name of {here} beside it.
      buildings:
        - name: The Chief Bard's Chair
          role: ruler
          kind: hall
          text: The chief bard governs, and all pleas must be in verse (<<performance>>). He keeps a hatbox under his seat, and kicks it now and then. He offers 200 silver for an ode, with no questions.
          secret: He was good once, and could be again if he were made to try, sober, with the box in another room.
        - name: The Wedding Hall
          role: trouble
          kind: hall
          text: Two clans are arriving, armed, for a marriage that is to end a feud. The ode must praise both equally, in sixty verses. The last bard who got it wrong is the subject of a ballad.
          secret: The skull has one ready, and also a satire on both families. It has been teaching the satire to the chief bard in his sleep.
        - name: The Rest
          role: inn
          kind: inn
          text: No music is allowed. {woman} charges 3 silver for a bed, and fines hummers 1.
        - name: The Students' Stair
          role: hire
          kind: house
          text: A student will come as herald and chronicler for 1 silver a day (<<trained lore>>), and sing whatever really happened unless paid 2.

    Leadgate:
      kind: town
      where: {terrain: [hills, mountains]}
      text: Yellow smoke lies over slate roofs. The people have blue gums and good boots, and there are no birds.
      hidden: Picks, lamps, rope and blasting wedges are cheap. The assay office buys ore and gems at a fair price. Miners will guide underground for 4 silver a day.
      secret: The new owner stopped the custom of leaving pasty crusts below. Thirty [[knocker|knockers]] have stopped warning of falls, and seven men are now behind one, with air for two days.
      people:
        - "{woman}, shift captain, wants diggers and a hundred pasties."
        - "{man}, owner, wants it understood that there are no such things."
      lie: The little men under {here} have murdered seven miners for their silver, and loud whistling drives them off.
      tie:
        to: underground
        here: The knockers have a back door at {there}.
        there: A knee-high door is set in the rock, with tapping behind it. It leads to the fallen gallery under {here}.
      buildings:
        - name: The Owner's House
          role: ruler
          kind: hall
          text: The owner is also the magistrate. He has forbidden anyone to take food below, on pain of dismissal, and offers 150 silver for a rescue by rational means.
          secret: He hears knocking in his bedroom wall every night, and is close to breaking. One crust, left by his own hand, would do more than a hundred pasties.
        - name: The Pit Head
          role: trouble
          kind: yard
          text: Wives stand round the shaft, and two of the owner's [[soldier|soldiers]] search all who go down. Digging through takes three days, with a <<notice test>> each shift to avoid <<damage>>.
          secret: Fed and apologised to, the knockers do it in six hours, and point out a vein worth 300 silver to whoever brought the food.
        - name: The Pasty Shop
          role: shop
          kind: shop
          text: "{woman} sells pasties at four for 1 silver, and can bake a hundred overnight if someone finds the flour. Picks are 4, lamps 8 and rope 3."
        - name: The Blue Gum
          role: inn
          kind: inn
          text: Beds are 1 silver a shift, and still warm. {man} advises against the water.

    Herringhithe:
      kind: town
      where: {by: coast}
      text: Tarred sheds and smokehouses crowd a stone quay. The gulls can barely fly.
      hidden: Passage along the coast costs 5 silver a hex, and a sound boat 400. Foreign wine and silk are oddly cheap at back doors.
      secret: The shoals come because the town marries a man to the sea every seventh year. He is usually returned after a week, damp and thoughtful. This year's groom has bolted, and each tide is a foot higher than the last.
      people:
        - "{woman}, harbour reeve, wants a presentable bachelor who can swim."
        - "{man}, customs officer, wants to catch somebody, once."
      lie: Any single man who goes to {here} this month gets a free boat, with no conditions.
      tie:
        to: lived-in
        here: The groom is hiding at {there}, {way}.
        there: Water in any bucket leans towards a young man from {here}, who is working for his keep.
      buildings:
        - name: The Harbour Office
          role: ruler
          kind: hall
          text: The harbour reeve has moved her desk upstairs. She looks every man up and down, and offers 200 silver and a boat for a week of his time.
          secret: One groom in five is kept. The sea has never been asked whether she would as soon have a bride, or simply an apology.
        - name: The Wedding Steps
          role: trouble
          kind: wharf
          by: coast
          text: "Garlands hang over a stair that goes down into the harbour. Each tide leaves a gift on it, and each gift is less friendly: first a pearl, today a shark's head. The streets flood in four days."
          secret: Anyone who wades in to the neck can talk with her. She is hurt, and wants to know what was wrong with her. A good groom comes home with {treasure}.
        - name: The Kipper
          role: inn
          kind: inn
          text: "{woman} charges 2 silver for a bed over the smokehouse, and 1 for foreign wine, which she calls cider."
        - name: The Back Door
          role: shop
          kind: shop
          text: "{man} sells nets at 6 silver and tar at 1. Those who ask for \"long herring\" get silk at 20 a bolt, worth 50 inland."

    Tanners' Ford:
      kind: town
      where: {by: river}
      text: The smell arrives first. Below the town the river runs red, then brown, past acres of pegged hides.
      hidden: Leather armour and boots are a third off. The guild buys any monster's skin at 100 to 300 silver, by its thickness.
      secret: A [[river hag]] downstream has had enough of the filth. She has taken three apprentices, keeps them alive in an air pocket, and will swap them for a drain that goes somewhere else.
      people:
        - "{man}, guild master, wants her hide."
        - "{woman}, an apprentice's mother, wants someone to go and talk first."
      rumour: The tanners at {here} pay by the yard for anything with scales on.
      tie:
        to: wild
        here: The guild's fallback is to cart its waste to {there}, {way}.
        there: Six reeking barrels from {here} have been dumped here as a trial. No beast will track anyone smeared from them.
      buildings:
        - name: The Guild Hall
          role: ruler
          kind: hall
          text: The guild master rules from a chair covered in wyvern. He offers 300 silver for the hag's skin, and says that apprentices are easily come by.
          secret: A new drain would cost 200, and run past his own garden. One of the three is his son, though he does not know it; the mother will tell him if she must.
        - name: The Outfall
          role: trouble
          kind: wharf
          by: river
          text: Each morning a lock of hair is left on the grating, with a dead fish. The hag comes at dusk to anyone who pours in a bucket of clean water.
          secret: She will give back one apprentice on a promise, and the rest on results. In four days she starts sending fingers. Her cave is a <<hard swimming test>> away, in water too foul to see through.
        - name: The Skin Market
          role: shop
          kind: market
          text: "{woman} sells leather jacks at 20 silver and boots at 4, and makes up a customer's own monster in a week for 40."
        - name: The Upwind
          role: inn
          kind: inn
          text: "{man} charges 4 silver for a bed, or 1 when the wind changes."

    Yewbarrow:
      kind: town
      where: {terrain: [forest, dense forest]}
      text: A stockade of living yews, grown together. Staves season under every eave, and small children shoot at a wand in the street.
      hidden: Longbows made here add 2 to short range and cost 300 silver. Furs are cheap. Strangers must shoot three arrows at the gate, and are treated accordingly.
      secret: The Crown has ordered five thousand staves, which can only be met by felling the wall. The wall has heard, and the gate is an inch narrower each morning.
      people:
        - "{woman}, chief bowyer, wants another source of yew."
        - "{man}, Crown purveyor, wants to leave while he still fits."
      rumour: Carts that went into {here} last month cannot get out again.
      tie:
        to: any
        here: Four thousand staves from an older war lie forgotten at {there}.
        there: Under rotten tarpaulins here are stacks of sound yew staves, branded at {here} eighty years ago.
      buildings:
        - name: The Bowyers' Hall
          role: ruler
          kind: hall
          text: The best shot rules, and for nine years that has been the chief bowyer. She gives a longbow to anyone who solves her difficulty. Anyone who outshoots her (<<very hard shooting>>) inherits it.
          secret: She has been missing on purpose, and nobody is good enough to lose to.
        - name: The Gate
          role: trouble
          kind: gate
          text: It is now four feet wide. The purveyor's six axemen begin on Monday, and have been waking with needles in their beds.
          secret: The wall is thirty [[walking oak|walking trees]], and will crush the town before it is felled. It talks to anyone who sleeps against it, and would give five hundred staves a year as prunings. The order names no date.
        - name: The Stave Yard
          role: shop
          kind: shop
          text: "{man} sells plain bows at 20 silver, twenty arrows for 2, and a wolfskin cloak for 8. A [[hunter]] can be hired here at 3 a day."
        - name: The Wand
          role: inn
          kind: inn
          text: A bed is free to those who hit with three arrows, 2 silver for two, and 4 for one. {woman} puts the rest in with the goat.
