# Major sites.
stock:
  sites:
    Lenten Abbey:
      kind: temple
      text: Every statue on the abbey's front is veiled in purple, faded almost white. Thin chanting comes from inside. One well-kept row of beans grows by the kitchen door.
      hidden: The monks are twelve [[ghoul|ghouls]], but devout, and will touch no flesh in Lent. The one living brother keeps the calendar, and it has been Lent for eleven years.
      secret: The prior has begun to suspect. When the Easter bell rings they will break their fast on whoever is nearest. Only the abbot's absolution can let them die instead, and he has walled himself up for shame.
      rumour: The brothers at {here} have a fortune in altar plate, and have not bought food in eleven years.
      tie:
        to: settlement
        here: Those who were eaten came from {there}, {way}, whose people would pay 300 silver to bury them.
        there: Nineteen people went from here to beg bread at {here} in the famine. Their families still set places for them.
      people:
        - "{man#1}, calendar keeper, wants one night's sleep, and a successor."
        - "{man#2}, prior, wants to know the date."
        - "{man#3}, abbot, wants to be punished, and not forgiven."
      choices:
        guest:
          - who: a pedlar with a barrow of painted eggs
            aim: means to cry them in the cloister tomorrow
          - who: a bishop's clerk, sent to correct the calendar
            aim: means to read out the true date at supper
          - who: a thief in a stolen habit
            aim: means to lower the bell tonight and sell it
        hoard:
          - in the well, on a cord
          - under the nineteenth skull
          - behind a loose stone above the bones
      rooms:
        - name: Porch
          entrance: yes
          size: small
          has: [benches]
          exits: [{to: Nave, kind: door}, {to: Guest Hall, kind: door}]
          text: "A slate reads LENT: NO MEAT, NO BELLS, NO TALK OF DATES. Visitors are asked to leave bacon in the box provided, and to bind up any cuts. A hooded porter with long, clean nails sniffs each guest, swallows, and bids them welcome in God's name."
          secret: He is a [[ghoul]]. Like all the brothers, he fights only if struck, or after Easter.
        - name: Nave
          size: large
          shape: cross
          has: [pillars, altar, benches]
          exits: [{to: Cloister, kind: door}, {to: Bell Tower, kind: locked}]
          text: Seven grey monks sing the same penitential psalm, drooling a little. On the altar stands {great treasure}. They lend it to nobody, but never look up during the psalm, which lasts ten minutes. Anyone bleeding must <<roll stealth>>, or the singing falters and all the hoods turn.
          hidden: Behind the altar are scratched nineteen strokes and "We were so hungry".
        - name: Guest Hall
          has: [beds, table]
          exits: [{to: Cloister, kind: door}]
          text: The beds are aired, and each has been licked. One is taken by {guest.who}, who has noticed nothing wrong and {guest.aim}. It takes <<persuasion>>, 40 silver or a good look under a hood to put a stop to this.
          hidden: "An earlier guest left {small treasure} under a pillow, with a note: \"Ask the cook. Do NOT ask the prior.\""
        - name: Cloister
          size: large
          shape: square
          has: [pillars, well]
          exits: [{to: Refectory, kind: door}, {to: Kitchen, kind: door}, {to: Charnel, kind: stairs}]
          text: "{man#2} paces here, a tall [[ghoul]] (<<a champion>>), with the key of the [[#Bell Tower]] at his belt. \"Forgive me, but have the swallows not come rather often, for one Lent?\" He questions each visitor separately. If their answers disagree he thanks them, and walks to the tower. That takes him five minutes."
          secret: He would give up the key to be told that it is no sin to be tired.
        - name: Bell Tower
          size: small
          shape: square
          has: [bell]
          text: "The bell's tongue is wrapped in a mattress, and its rope has been cut off twenty feet up. Fresh claw marks climb most of the way. One stroke means Easter: every monk howls, and hunts until dawn. Cutting out the clapper takes <<climbing>> and ten quiet minutes; on a failure it hums."
          hidden: In a jackdaw's nest is {small treasure}.
        - name: Refectory
          shape: long
          has: [table, benches]
          exits: [{to: Kitchen, kind: door}]
          text: Three monks are laying the table for the Easter feast, as they do daily. There are twelve knives, no plates, and straps at the table's corners. They shyly ask a visitor to lie down, just to check the length. Whoever does is thanked and released, and the three will later hesitate for <<a round>> before biting that person.
        - name: Kitchen
          entrance: yes
          has: [fire, table, barrels]
          exits: [{to: Abbot's Cell, kind: secret}, {to: Dovecote, kind: door}]
          text: "{man#1}, red-eyed and alive, boils beans among hundreds of forged almanac pages. Each dawn he announces that there are nine days to go. He tells everything to anyone who shuts the door, and offers the abbey's plate for an end to it. He does not know where the abbot went."
          hidden: The bread oven is cold, and has a draught. Its back swings open on the [[#Abbot's Cell]].
        - name: Charnel
          shape: apse
          has: [bones, well]
          exits: [{to: Abbot's Cell, kind: secret}]
          text: Nineteen skeletons are laid out with great tenderness, each labelled with a name. All the long bones have been split. Someone is weeping behind the end wall, where the mortar is newer. Reading the names aloud brings the monks to kneel on the stair for an hour.
          hidden: The almonry's savings, {treasure} and 200 silver, are {hoard}.
        - name: Abbot's Cell
          size: small
          has: [books]
          text: "{man#3} sits in the dark, a [[ghoul]] who has gnawed away his own hands. He gave the order, in the famine. \"Do not be kind to me.\" Pity enrages him, but if someone sternly sets him a penance (<<intimidation>>), he obeys. Led to the [[#Nave]], he absolves his monks, and they fall to dust on the Amen."
          hidden: His ring, worth 250 silver, is on the floor.
        - name: Dovecote
          optional: yes
          size: small
          shape: round
          has: [nest]
          text: The cook's last six pigeons live here behind three bolts. A novice of fourteen, grey and sharp-toothed, sits among them, stroking one. He has known the true date for years and told nobody. He will distract the prior once, in return for a promise that his mother will hear he died of fever.

    The Hostage Howe:
      kind: tomb
      text: A green mound as long as a street, with a doorway of three stones. A child's swing hangs from the lintel. From inside comes the sound of a lesson being recited.
      hidden: By an old treaty the [[barrow king]] Cadwal keeps his army asleep so long as he holds a living hostage, changed every seven years. The present one's relief is a year overdue.
      secret: The king has hidden the relief's letter, because he cannot bear to part with her. His champion wants her to run away, which would mean war. The treaty says "a living pledge", and does not say human.
      rumour: There is a living girl in {here}, who eats off gold, and nobody has come to fetch her home.
      tie:
        to: lived-in
        here: The hostage's mother waits at {there}, {way}, and has had no answer to her letters.
        there: A woman here has kept a bed aired for eight years, for a daughter lodged at {here}. She offers 150 silver to have her home.
      people:
        - "{woman#1}, hostage, aged fifteen, wants to go home without causing a war."
        - Cadwal, barrow king, wants her to stay for one more winter.
        - Morvran, champion, wants the treaty broken by the other side.
      choices:
        relief:
          - who: a stout boy of eight
            state: He has been living on the offerings, and would much rather go home
          - who: an old nurse who volunteered
            state: She is knitting, has nobody left, and would be glad of the place
          - who: a condemned sheep thief
            state: He thinks seven years here a bargain, and has already pocketed a spoon
        pest:
          - sign: a smell of musk
            who: a [[bear]], which is asleep
          - sign: grey strands on the roof
            who: a [[giant spider]], which fears flame
          - sign: a dry chittering
            who: two [[rat swarm|rat swarms]], which follow thrown food
      rooms:
        - name: Treaty Porch
          entrance: yes
          has: [statue]
          exits: [Passage of Shields]
          text: "The terms are cut on a slab, in pictures: a small living figure goes in, another comes out, and an army lies down. In the last picture the small figure runs, and the army stands. Two [[skeleton|skeletons]] take visitors' weapons and give a bronze token for each."
          hidden: "<<lore>> reads the words beneath: \"a living pledge, freely given, seven years\"."
        - name: Passage of Shields
          shape: long
          has: [pillars]
          exits: [{to: Feast Hall, kind: door}, Hall of Lodgers, {to: Army's Rest, kind: locked}]
          text: Forty shields hang here, and behind one wall forty men are breathing very slowly. Morvran, a dead [[knight]] with a green moustache, falls in beside the party. "Poor child. There is a back way, through her room. I would see nothing." He offers a gold armring worth 200 silver for her rescue.
          secret: He carries the key of the [[#Army's Rest]], and will open it the moment she is outside.
        - name: Feast Hall
          size: large
          shape: apse
          has: [throne, table, fire]
          exits: [{to: Schoolroom, kind: door}, {to: King's Bed, kind: door}]
          text: Cadwal keeps a fire burning that he cannot feel, and has the best chair drawn up to it for someone else. He feasts guests, and regrets that no relief has come. He hears any legal argument fairly (<<hard persuasion>>, or none with the letter). Six [[skeleton|skeletons]] defend him.
          secret: He would accept a lamb, a hive or a sapling, if she gave it and promised to visit. He then gives her friends {great treasure}.
        - name: Hall of Lodgers
          has: [beds]
          exits: [{to: Schoolroom, kind: door}, {to: Store, kind: secret}]
          text: A hundred and twenty handprints climb the wall, each child's at going in and at coming out. Their toys are dusted daily. The [[ghost]] of the only one who died here asks visitors to play hide and seek, and always hides in the same place.
          secret: He hides in the wall, where a slab pivots on the [[#Store]]. Found, he tells where the king keeps things that he is ashamed of.
        - name: Schoolroom
          has: [beds, books, table]
          exits: [{to: Badger Run, kind: secret}]
          text: "{woman#1} is reciting dead kings to a skeleton tutor. She is pale, well mannered and a deadly shot with a sling. She wants sunlight so badly that she cannot speak of it, but will not leave unless she is replaced or carried."
          hidden: Behind her bed a crawlway to the [[#Badger Run]] has been dug from the far side, with a sword. She has pushed a chest against it.
        - name: King's Bed
          shape: round
          has: [sarcophagus, chest]
          exits: [{to: Store, kind: locked}]
          text: The stone bed is covered with eight years of a child's drawings. A bronze hound lies across the chest, and its eyes follow hands. It bays for the king if the lid is touched by anyone who has not patted it.
          hidden: The chest holds {treasure} and a key to the [[#Store]]. Under the pillow is a year-old letter, much folded, announcing that the relief is on the way.
        - name: Store
          size: small
          has: [barrels, crates]
          text: Among jars of ancient mead sits {relief.who}, who arrived a year ago and was asked to wait. {relief.state}. Brought before the court, this person makes the king cover his face, and the exchange cannot be refused.
          hidden: Three jars are still good, and worth 40 silver each.
        - name: Badger Run
          entrance: secret
          shape: rough
          has: [roots, bones]
          text: A burrow in the mound's flank has been widened to the size of a girl. At its mouth is {pest.sign}, and halfway along lives {pest.who}. A cloak, shoes and a bag of food have been left ready on a ledge, all nine hundred years out of fashion.
          secret: If the hostage passes the mouth unreplaced, a horn sounds, and the army marches at dusk.
        - name: Army's Rest
          size: large
          shape: long
          has: [coffins, pillars]
          exits: [Chariot House]
          text: Forty [[skeleton|skeletons]] lie in ranks with their boots on. Each has a gold coin worth 10 silver on its brow. One whose coin is lifted sits up and asks "Is it war?", and lies down again if firmly told no (<<nerve>>). One failure wakes 2d4 others, and Morvran arrives to call it a breach.
        - name: Chariot House
          optional: yes
          has: [cart, bones]
          text: The skeletons of two ponies stand harnessed to a wicker chariot, and toss their heads hopefully. Its fittings include {treasure}. They carry anyone who brings them real grass on one journey, three hexes in a night, and afterwards find their own way home.

    The Backstairs:
      kind: cave
      style: built
      text: A smooth green knoll, with music somewhere inside. Round at the back are a low door, an ash heap and a row of empty milk churns.
      hidden: This is the servants' side of a fairy hill. The feast above has lasted three hundred years, and stolen mortals do the washing up. None can leave, for the housekeeper has their names in jars.
      secret: The housekeeper is mortal too, and runs everything; the gentry could not find their own shoes. By their law, a servant who is given notice in front of a guest goes free with wages. An hour inside is six outside.
      rumour: Everyone who was ever taken by the fair folk is at {here}, peeling things, and the back door is only on the latch.
      tie:
        to: settlement
        here: The newest scullion was taken from {there}, {way}.
        there: A log in a nightshirt lies in a bed here, and is being nursed. The real boy is at {here}, and his aunt offers 120 silver.
      people:
        - "{woman#1}, housekeeper, wants to be indispensable, since everyone she knew is dead."
        - "{man#1}, scullion, wants his name back. He answers to Pots."
        - Lord Hawthorn, master of the feast, wants to be surprised.
      choices:
        dish:
          - what: a swan stuffed with echoes
            need: somebody's best memory of a song
          - what: a jelly of moonlight
            need: a real tear, freshly shed
          - what: a pie of live wrens
            need: a secret that has never been told
        inspector:
          - a [[fair knight]] looking for the privy
          - a [[black dog]] with a napkin round its neck
          - a [[goblin]] butler counting the spoons
      rooms:
        - name: Churn Door
          entrance: yes
          size: small
          has: [barrels]
          exits: [{to: Scullery, kind: door}]
          text: A [[goblin]] in an apron takes deliveries, and assumes that anyone carrying something is one. He points to a bucket marked IRON, and does not check. "Don't eat, don't thank, and don't give Her your name." For 5 silver he adds that it is the housekeeper he means.
          secret: Iron carried beyond here makes the candles lean away from its bearer. The gentry notice one time in six, in each room.
        - name: Scullery
          has: [vats, stream]
          exits: [Kitchen, {to: Laundry, kind: door}]
          text: Gold plates rise in stacks to the roof. Nine mortals in the clothes of nine different reigns are washing them, and each believes that it is still the first night. {man#1}, the newest, has begun to doubt. He will guide anyone who can tell him what he is called.
          hidden: A plate is worth 100 silver, but becomes a dock leaf outside unless it was given.
        - name: Kitchen
          size: large
          has: [fire, table, vats]
          exits: [{to: Housekeeper's Room, kind: door}, {to: Feast, kind: stairs}]
          text: "The cook, an [[ogre]] in tears, must send up {dish.what} within the hour, and lacks {dish.need}. Whoever supplies it may carry the dish to the [[#Feast]], and have anything in the kitchen. Whoever gets in his way is floured. Everything smells wonderful: <<roll will>>, or taste."
          secret: A taster cannot find either way out until they have been given notice, or been made sick with salt.
        - name: Laundry
          has: [vats, pool]
          exits: [Ash Hole, {to: Housekeeper's Room, kind: door}]
          text: Shadows are boiled here, and hung up to dry. Two [[thornling|thornlings]] work the mangle, and snatch at any that trails near (<<agility>>). Its owner casts none until it is recovered from the line. Every ten minutes {inspector} passes through, and overlooks anyone who is folding something.
          hidden: A clean shadow, worn over one's own, gives <<stealth bonus>> until it is rained on.
        - name: Housekeeper's Room
          size: small
          has: [table, books]
          exits: [{to: Still Room, kind: locked}]
          text: "{woman#1} has a ledger, a pot of tea and the key of the [[#Still Room]]. \"And you are?\" A true name goes into a jar, and its owner starts work. She trades one jar for one volunteer. She gives up the key to anyone who convinces her that she would be needed outside (<<hard persuasion>>)."
          hidden: Her own jar is in the tea caddy. She could have left at any time.
        - name: Feast
          size: huge
          shape: round
          has: [table, throne, pillars]
          exits: [{to: Cloakroom, kind: door}]
          text: Sixty of the gentry dance, beautiful and nearly dead of boredom. Lord Hawthorn and two other [[fair knight|fair knights]] treat anyone with a tray as furniture, and anyone without as a guest, who must entertain (<<hard performance>>) or be a footstool for a year. A real surprise earns {great treasure}.
          secret: Spill something on him, and he shouts "You are all dismissed!" He is bound by it.
        - name: Ash Hole
          entrance: yes
          shape: rough
          has: [rubble, roots]
          exits: [{to: Still Room, kind: secret}]
          text: "A chute comes down from the hillside, among three centuries of oyster shells. Old Nobody lives here, a servant who broke his jar by accident and has no name at all. People forget him whenever they blink. He warns of this, repeatedly: the jars must be opened, never smashed."
          hidden: He has scraped through to the back of the [[#Still Room]], behind the cinders, and has saved {small treasure}.
        - name: Still Room
          has: [crates]
          text: Forty jars whisper on the shelves, unlabelled. Held to the ear, each says a name; opened before its owner, it goes home. A [[cockatrice]] in a hood is chained to the shelves, and a cord runs from the hood to the door. The cord is plain to anyone who looks before pushing.
          hidden: One jar holds Lord Hawthorn's true name. He would give anything for it, once.
        - name: Cloakroom
          has: [benches, chest]
          exits: [{to: Nursery, kind: door}, {to: Laundry, kind: stairs}]
          text: Fox skins, owl skins and a shower of rain hang on pegs. The attendant, a [[giant toad]], hands over any of them for a ticket, and cannot tell a ticket from a leaf. A skin turns its wearer into that beast until the next dawn, and its owner comes for it in a week.
          hidden: The wages chest has never been opened. It holds 600 real silver, and {treasure}.
        - name: Nursery
          optional: yes
          size: small
          has: [beds]
          text: Three stolen babies sleep in walnut cradles, while a goblin whittles their replacements. He is proud of his work, and nobody ever asks about it. Praised, he tells where each belongs, and agrees that a really good carving would fool the gentry as well as it does the mothers.

    The King's Other Mint:
      kind: dungeon
      text: A squat stone chimney smokes in the middle of nowhere. Near it a ramp goes down to a door with the royal arms chiselled off. The ground thumps, about once a breath.
      hidden: Coiners have reopened a secret mint. Whoever accepts a penny struck on its old die feels loyal to the face on it, until the penny is spent. Their chief has had her own face cut.
      secret: The engraver has botched her likeness on purpose, six times. The seventh die is perfect, and he has hidden it. The first cartload goes out three days after it is found.
      rumour: They are paying double wages at {here}, in new pennies, and nobody who takes them wants to leave.
      tie:
        to: settlement
        here: A trial bag of pennies was spent at {there}, {way}.
        there: Several shopkeepers here feel that they would die for a woman with a crooked nose, whom they have never met. Their new pennies came from {here}.
      people:
        - "{woman#1}, coiner, wants to be queen, and has a sensible list of reforms."
        - "{man#1}, engraver, wants to get out with both hands."
        - "{woman#2}, assayer, wants her wages in anything but coin."
      choices:
        face:
          - who: the engraver's cat
            result: adore a stout tabby, and obey whoever is holding it
          - who: a carter called Wat
            result: revere the gang's carter, who is embarrassed, and would like to go home
          - who: the old king, forty years dead
            result: weep for the old king, and obey anyone with a big enough beard
        cache:
          - inside the bellows
          - at the bottom of the quenching trough
          - under the ashes of the cold hearth
      rooms:
        - name: Cart Ramp
          entrance: yes
          shape: long
          has: [cart]
          exits: [{to: Counting Room, kind: door}]
          text: Two [[bandit|bandits]] with shining eyes greet strangers warmly, and press a new penny on each "for luck". Whoever keeps it must <<roll will>> to act against the face on it, which is nearly that of {woman#1}. Refusing is thought odd, but allowed. They are hiring, at 4 silver a day.
          secret: The likeness is so poor that the loyalty breaks on a direct look at her. She wears a veil.
        - name: Counting Room
          has: [table, chest]
          exits: [{to: Press Hall, kind: door}, {to: Barrack, kind: door}]
          text: "{woman#2} weighs coin with tongs, in gloves, and has never touched her pay. She watches to see who else is careful. To them she explains the pennies, and offers the key of the [[#Strongroom]] for a safe escort out and a quarter of what is there."
          hidden: Her ledger lists six spoiled dies, and seven blanks issued.
        - name: Press Hall
          size: large
          has: [machine, pillars]
          exits: [Furnace, {to: Throne Room, kind: door}]
          text: A blindfolded [[troll]] lifts and drops the great hammer, while six [[bandit|bandits]] feed it blanks. No speech can be heard. Whatever die is in the press stamps two hundred pennies an hour, and changing it takes a minute. Anything under the hammer suffers <<severe damage>>.
          secret: The troll holds no penny. It was promised a bridge, and walks out if shown that there is none.
        - name: Barrack
          has: [beds, table]
          exits: [{to: Furnace, kind: door}]
          text: Five coiners are kept apart here, having been paid from a spoiled batch that came out looking like {face.who}. They {face.result}. They resent the others, and would make a fine mutiny. Taking their pennies away leaves them sheepish, and eager to be gone.
          hidden: A bag of 50 such pennies is under a mattress.
        - name: Furnace
          has: [fire, vats, anvil]
          exits: [{to: Flue, kind: shaft}, {to: Engraver's Cell, kind: door}]
          text: Stolen church plate is going into the pot, and a boy works the bellows. Still unmelted are {treasure} and {small treasure}. The crucible hangs on a chain, and tipping it floods the floor (<<heavy damage>>), or destroys any die. The boy shouts if he is not bribed or included.
          hidden: The seventh die is {cache}.
        - name: Throne Room
          shape: apse
          has: [throne, books]
          exits: [{to: Strongroom, kind: locked}]
          text: "{woman#1}, an [[assassin]] in a veil, is drafting laws against hanging children and taxing salt. \"They'll love somebody. Why not somebody competent?\" She offers 300 silver and a county for the missing die. If attacked she scatters pennies, and anyone who catches one must <<roll will>> or defend her."
          secret: She carries a penny of her own, and it has begun to work on her. Without it, she can be argued with.
        - name: Strongroom
          size: small
          has: [chest, statue]
          text: A [[stone sentinel]] stands with one palm out, above the words THE KING'S COIN. It lets in anyone who pays it an honest, ordinary penny, and attacks those who offer a new one, or nothing. The gang has not worked this out, and a stain shows where they tried.
          hidden: "The old mint's reserve is here: 500 silver, and {great treasure}."
        - name: Flue
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          exits: [{to: Engraver's Cell, kind: secret}]
          text: Iron rungs go down inside the chimney. They are too hot to hold except for an hour before dawn, when the smoke thins; at other times a climber suffers <<damage>>. A soot door opens halfway. Scraps of paper have been sent up on the draught, each reading HELP, beautifully lettered.
          hidden: A loose stone lets through to the [[#Engraver's Cell]].
        - name: Engraver's Cell
          size: small
          has: [table, beds]
          exits: [{to: Die Store, kind: door}]
          text: "{man#1} is chained to his bench, with a tabby cat. He is to lose a finger for each day that the die is missing, starting tomorrow. He tells where it is only when he is outside. He could cut any face in a night, and has seen what the party is thinking."
          secret: Pennies from any die lose their power if the die is melted.
        - name: Die Store
          optional: yes
          size: small
          has: [crates]
          text: Old kings' dies stand in racks, with the [[ghost]] of the last mint master, who was walled in to keep the secret. He still loves every one of those kings, and it has worn him out. For scratching out all eleven faces, he shows where he hid {treasure}.

    Candle Deep:
      kind: mine
      where: {terrain: [hills, mountains]}
      text: A lead mine with a fine new house at its mouth, and a crowded graveyard. The miners coming off shift are white-haired. They have the voices of boys.
      hidden: The [[knocker|knockers]] keep a candle for every miner, which burns as long as his life, so that they know whom to warn. The owner has found the place, and is cutting lengths off to sell.
      secret: A stolen inch is five years, and can be joined to any candle. The knockers mean to drown the mine in three days, with everyone in it. Whoever goes below has a candle within the hour.
      rumour: Rich old men go to {here} in litters, and walk home.
      tie:
        to: lived-in
        here: The best customer is staying at {there}, {way}, with six spare inches in a box.
        there: A sprightly guest here is ninety-four, and has a box of candle ends from {here} that never leaves his side.
      people:
        - "{man#1}, mine owner, wants one more good year, as he did last year."
        - "{woman#1}, shift captain, is twenty-four, and wants to know why she looks sixty."
        - Old Snuff, eldest knocker, wants the tallow back, and an apology.
      choices:
        guard:
          - who: an [[ogre]] in a miner's hat
            weak: It is paid in pies, and can be outbid
          - who: three [[bandit|bandits]] with a [[war dog]]
            weak: They have not been told that they have candles too
          - who: a hired [[sorcerer]]
            weak: She has been promised ten inches, and suspects that they will be her own
        buyer:
          - a bishop
          - a judge
          - a dowager countess
      rooms:
        - name: Adit
          entrance: yes
          shape: long
          has: [rails, cart]
          exits: [Whim Shaft, {to: Counting House, kind: door}]
          text: "{woman#1} counts her shift out, and has to sit down to do it. She offers the burial club's 120 silver to learn what is in the air down there. She lends lamps and hats, and mentions that the knocking has stopped, and that the owner goes below alone on Sundays."
          hidden: Drips of fine white tallow run along between the rails.
        - name: Whim Shaft
          shape: round
          has: [machine, pit]
          exits: [{to: Great Stope, kind: shaft}]
          text: A blind pony winds the bucket up and down, three riders at a time. The brakesman is asleep, aged nineteen and toothless. Anyone left at the top controls the rope. Climbing the ladders takes <<climbing>> and a quarter of an hour.
          hidden: The rope has been nibbled half through, low down, by very small chisels. It will part under a fourth rider (<<heavy damage>>).
        - name: Counting House
          shape: square
          has: [table, chest]
          exits: [{to: Chandlery, kind: secret}]
          text: "{man#1} looks thirty, and his portrait is dated sixty years ago. He is selling an inch to {buyer} for 500 silver. He offers the party 200 to clear out the knockers, and an inch each if they seem to know."
          hidden: The chest holds 700 silver, {treasure} and eleven inches of candle, each labelled.
          secret: Threatened, he bolts behind the bookcase and down to the [[#Chandlery]].
        - name: Great Stope
          size: large
          has: [rubble, rails, pillars]
          exits: [Pump Level, Boarded Drift, Dead End]
          text: "Twelve old young men pick feebly at the lead. As the party watches, one gasps and goes grey to the roots of his hair. The props on one side have been marked with tiny crosses, and dust trickles there: a shout or a fight brings down <<damage>> on all beneath."
          secret: Shown a labelled inch, the miners follow the party anywhere, with picks.
        - name: Pump Level
          has: [machine, water]
          exits: [{to: Knockers' Parlour, kind: water}]
          text: A wall of planks holds back a black lake, and weeps at every joint. Six [[knocker|knockers]] are sawing at its braces, and vanish if shouted at. They talk to anyone who sits down and shares food. Pulling the last brace floods everything below the shaft in ten minutes, and puts out every candle.
          secret: They think that drowning is kinder. They would wait a week for someone with a plan.
        - name: Boarded Drift
          shape: long
          has: [crates]
          exits: [{to: Chandlery, kind: locked}]
          text: A new door is marked FOUL AIR, though warm, sweet light shows under it. Before it, with the key, the owner has posted {guard.who}. {guard.weak}. A bell wire runs along the roof to the [[#Counting House]], and can be cut by anyone who thinks to look up.
        - name: Chandlery
          size: huge
          shape: rough
          has: [altar, crystals]
          exits: [{to: Knockers' Parlour, kind: secret}]
          text: Two hundred candles burn on ledges, each above a scratched face. The party's are here, new and tall. Most have been cut short. Rejoining an inch takes a steady hand (<<agility>>); a failure wastes it. A missed blow or a run has one chance in six of blowing one out, and someone falls, unless it is relit within <<3 rounds>>.
          secret: The owner's is a yard high, in forty colours. Cornered, he seizes one of the party's.
        - name: Knockers' Parlour
          size: small
          has: [table, fire]
          exits: [Old Men's Level]
          text: Old Snuff and twenty [[knocker|knockers]] sit with their bundles packed. The roof is four feet high. "We kept them out of the draught for three hundred years." If the inches are restored and the owner handed over, they call off the flood, and give {great treasure}. They know a crack that leads to the [[#Chandlery]].
        - name: Old Men's Level
          entrance: yes
          shape: long
          has: [stream, fungus]
          text: A forgotten drain opens on the hillside, knee deep and hung with ferns. Pasty crusts have been left on a ledge by someone's grandmother. Whistling here brings a shower of stones (<<light damage>>); knocking twice brings a guide. Tiny handcarts are parked along it, loaded for a removal.
          hidden: One holds {small treasure}, and its owner is watching.
        - name: Dead End
          optional: yes
          size: small
          has: [bones, rubble]
          text: A miner lies under a fall that should have killed him eight years ago. His candle is very long, and he is very bored. Digging him out takes two hours. He has listened to everything through the rock, knows about the bookcase in the [[#Counting House]], and offers half his candle.

    Greenteeth Grange:
      kind: ruin
      where: {terrain: swamp}
      text: A manor house has sunk to its bedroom windows, and leans among the reeds. Small clothes are drying on the roof. A child's voice calls "Mother, there's people."
      hidden: A [[river hag]] keeps seven children here, each of whom she pulled under. They are fed, loved and growing gills. At the next full moon the eldest will lose the use of air.
      secret: She took only those who were thrown in, or not looked for. One was a mistake, and is badly missed. She must do one service for whoever holds her comb, but would give up any child who truly asked to go.
      rumour: The children who drown in these parts are all at {here}, and I have heard them laughing.
      tie:
        to: lived-in
        here: The child who was taken by mistake came from {there}, {way}.
        there: A father here drags the ponds every evening. He has heard of {here}, and offers his boat and 90 silver.
      people:
        - Mother Greenteeth, river hag, wants to be told that she is a good mother.
        - "{woman#1}, aged thirteen, wants to see a town before she decides."
        - "{man#1}, eel catcher, wants his son back, and does not say how he lost him."
      choices:
        pet:
          - who: a [[giant pike]] called Nurse
            sign: a long ripple
            calm: It chases anything that glitters
          - who: a [[giant eel]] called Bootlace
            sign: a smear of slime as wide as a plank
            calm: It will not cross ash
          - who: a [[kelpie]] called Dobbin
            sign: wet hoofprints on the wall
            calm: It shies from iron
        comb:
          - in the salt box
          - inside the clock
          - in the oven, in a pie
      rooms:
        - name: Balcony
          entrance: yes
          size: small
          has: [roots]
          exits: [{to: Long Gallery, kind: door}]
          text: Boats tie up at the balustrade. {man#1} has been sitting in his for two days, with a harpoon, and offers 60 silver for help in getting his boy out. He knows that the hag sleeps at noon, and that there is a way in by the chimney. His knuckles are scarred.
          secret: He threw the boy in himself, drunk. The boy hides under a bed at the sound of his voice.
        - name: Long Gallery
          shape: long
          has: [benches]
          exits: [{to: Night Nursery, kind: door}, {to: Linen Room, kind: door}, {to: Drowned Hall, kind: stairs}]
          text: "The floor slopes, and the children use it as a slide. The portraits have been given green teeth. Three small, damp people demand a toll of one story, and then tell the house rules: no iron, no shouting, and never go downstairs without saying \"Only me\". On the stair is {pet.sign}."
          hidden: A loose board hides their savings, {small treasure} and a dead newt.
        - name: Night Nursery
          has: [beds, water]
          exits: [{to: Schoolroom, kind: door}]
          text: Seven beds stand in a foot of water. {woman#1} is in charge, and wears a scarf over her gills. She asks hungry questions about shops. Five of the children have old scars, and scream if home is mentioned. The smallest has none, and cries quietly for a dog called Button.
          secret: She knows that the smallest was a mistake, and will help to get him out if she may come and look.
        - name: Linen Room
          size: small
          has: [crates]
          exits: [{to: Kitchen, kind: shaft}]
          text: "Everything that ever sank in the fen has been sorted on to the shelves: boots, oars, a bishop's hat. A [[bog wight]] in a butler's coat, the house's last servant, keeps the list. He exchanges any item for something of equal weight that has never been wet. A laundry chute drops to the [[#Kitchen]]."
          hidden: The best thing on the shelves is {treasure}.
        - name: Drowned Hall
          size: large
          has: [water, pillars]
          exits: [{to: Parlour, kind: water}, {to: Kitchen, kind: water}]
          text: The stair goes down into green water, with a hand's breadth of air under the ceiling. Round the chandelier circles {pet.who}, which attacks anyone who has not said the words. {pet.calm}. Crossing takes <<swimming>>; a failure means a lungful, and <<some exhaustion>>.
          hidden: The chandelier's crystal drops are worth 150 silver, and tinkle.
        - name: Parlour
          shape: apse
          has: [pool, throne]
          exits: [{to: Plate Room, kind: locked}]
          text: Air is trapped here, and Mother Greenteeth sits in it, darning. She gives visitors tea and asks for gossip. "Go on, then. Tell me who wants them." She hears proof about any one child. Threaten to take them all, and she puts out the lamp and starts on ankles. The key of the [[#Plate Room]] is in her workbasket.
          secret: For finding the five good homes, with her approval, she would give everything in it.
        - name: Kitchen
          has: [table, vats, water]
          exits: [{to: Chimney, kind: shaft}]
          text: A pot of green broth stands on a cold range, beside seven bowls. One bowlful lets anyone breathe water for an hour; a year of it is for ever. There is enough for six doses. Spoiling it halts the children's change for a month, and the hag knows by supper.
          hidden: Her comb is {comb}. She feels it being touched, and arrives in <<5 rounds>>, very polite.
        - name: Schoolroom
          optional: yes
          size: small
          has: [books, table]
          text: The [[ghost]] of a governess is trying to teach dry subjects to wet children. She has kept a register, with where each was found and in what state, and it would hang three parents. She lends it to anyone who will take a class for an hour (<<lore>>, and <<nerve>>).
        - name: Plate Room
          size: small
          has: [chest, water]
          text: The family's silver is being kept for the children's dowries, in seven heaps, each with a name on a mussel shell. There are 490 silver, and {great treasure}. Three [[giant leech|giant leeches]] lie along the shelf like draught stoppers, and one is plainly breathing.
          secret: The hag hunts a thief through every ditch in the march, but not one who takes a heap along with its child.
        - name: Chimney
          entrance: yes
          size: small
          shape: square
          has: [nest]
          text: The great stack stands clear of the reeds, with a heron's nest on top and a knotted rope inside. The children use it for sneaking out. The heron screams at strangers unless given a fish. Everything said in the [[#Parlour]] can be heard here, including a cracked voice practising a lullaby.

    The Verderers' Court:
      kind: ruin
      where: {terrain: [forest, dense forest]}
      text: Trees have grown through a royal courthouse, and hold up its roof. Paths lead to it from every side, and none was made by feet in shoes.
      hidden: The beasts have taken over the forest court, and can speak within its walls. They try people by the old forest law, with the parties reversed. A charcoal burner's boy hangs tomorrow, for killing a white hind.
      secret: The prosecutor, a wolf, killed the hind, and wants a hanging to start a war with the farms. The boy only drew an old arrow out of her. Breaking the staff of office would strike every beast dumb, and end the law that restrains them.
      rumour: A boy has been arrested by badgers and taken to {here}, and his mother cannot find a lawyer.
      tie:
        to: lived-in
        here: The boy's mother is at {there}, {way}, raising men with torches.
        there: A charcoal burner offers 80 silver to anyone who will plead for her son at {here}. Failing that, she will fire the wood.
      people:
        - The Lord Verderer, a stag, wants to be just, though the hind was his daughter.
        - Serjeant Grey, a wolf, wants a conviction by dawn.
        - "{man#1}, prisoner, aged twelve, wants someone to believe him."
      choices:
        witness:
          - who: a dormouse
            price: must be kept awake, and carried in a warm pocket
          - who: an adder
            price: wants an apology for every stick ever raised to her family
          - who: a magpie
            price: wants the brightest thing that the party owns
        case:
          - a hen is suing a fox for her sisters
          - the bees are claiming three centuries of stolen honey
          - an old hound is asking for a pension
      rooms:
        - name: Gatehouse
          entrance: yes
          has: [roots]
          exits: [Waiting Yard]
          text: Two [[boar|boars]] in the rags of royal livery bar the way. "Fur, leather and bows on the pile." Their own voices still startle them. Visitors are under the court's peace until they draw blood. Anyone who admits to having eaten venison is given a ticket, and told that their case will be called.
          hidden: The pile holds six bows and {small treasure}.
        - name: Waiting Yard
          size: large
          shape: square
          has: [well, benches]
          exits: [{to: Courtroom, kind: door}, {to: Cells, kind: stairs}, Kennels]
          text: Hunters and hunted sit side by side, not looking at each other. Today {case}, and both sides want an advocate. Settling it (<<persuasion>> or a fair idea) wins the crowd, which gives <<bonus>> in the [[#Courtroom]]. Everyone says that somebody small saw the killing, and has gone to ground in the [[#Root Cellar]].
        - name: Courtroom
          size: large
          shape: apse
          has: [throne, benches, pillars]
          exits: [{to: Evidence Room, kind: door}, {to: Fines Office, kind: door}, {to: Gallows Oak, kind: door}]
          text: A grey [[stag]] presides, with a white staff lodged in his antlers. Serjeant Grey, a [[wolf]] (<<a champion>>), prosecutes beautifully. Acquittal takes three <<hard persuasion tests>>; each true piece of evidence replaces one. A losing advocate shares the sentence, or may claim combat with a [[bear]].
          secret: If cleared, the boy goes free, and the court awards costs from the [[#Fines Office]]. The wolf bolts for the [[#Kennels]].
        - name: Cells
          size: small
          has: [cages]
          exits: [{to: Root Cellar, kind: secret}]
          text: "{man#1} is kept in a hutch, and fed on raw acorns by a well-meaning badger. He was found with the hind's blood on him and an arrow in his hand. \"She was down already. Her neck was all wet.\" The badger can be lured off with worms, but an escape means war."
          hidden: Behind the straw, a sett runs through to the [[#Root Cellar]].
        - name: Evidence Room
          has: [table, bones]
          exits: [{to: Root Cellar, kind: shaft}]
          text: The white hind lies on a table, heaped with flowers, and does not decay. An owl clerk allows ten minutes. The arrow beside her is rusty, and its wound had healed round it years ago (<<medicine>>). Moving the flowers is sacrilege, unless the owl is asked in proper form, or dazzled.
          hidden: Under the garland her throat is torn, and a broken fang is lodged there.
        - name: Kennels
          has: [bones, nest]
          exits: [Gallows Oak]
          text: Eight [[wolf|wolves]] lounge where the king's hounds did, and call the party "the accused". One is limping, and kept apart. They will not touch anyone inside the walls, and describe what they will do outside. The Serjeant eats alone here, on one side of his mouth.
          secret: The lame one was beaten for asking where he went that night, and testifies if promised a place by a fire.
        - name: Root Cellar
          entrance: yes
          shape: rough
          has: [roots, fungus]
          text: "A hole under an oak lets into the cellars, where the small beasts live. Hiding among them is {witness.who}, who saw it all, and {witness.price}. Two [[lynx|lynxes]] in the Serjeant's pay are working along the burrows, and squeaks of alarm mark how close they are: ten minutes."
        - name: Fines Office
          size: small
          has: [chest, books]
          exits: [{to: Mews, kind: locked}]
          text: "Three hundred years of fines lie in heaps, of no use to anyone: 450 silver, and {great treasure}. A [[crow swarm]] does the accounts, and screams at a theft. It gladly pays out on any paper with a hoofprint on it, and cannot read."
          hidden: The forest charter is here. It lets any prisoner demand to see the prosecutor's teeth, as with a horse. A key marks the page.
        - name: Gallows Oak
          shape: round
          has: [roots, bones]
          text: "The yard is filled by a [[walking oak]], which serves as both gallows and hangman. Two poachers and a bishop's huntsman hang from it. It dislikes the work, and is slow about it: an execution can be delayed by an hour for each good question that it is asked."
          hidden: The huntsman is wearing {treasure}.
        - name: Mews
          optional: yes
          size: small
          has: [cages]
          text: The last human verderer lives in a hawk's cage, by choice, with the door open. He has been serving a sentence for thirty years, and thinks it fair. He knows the procedure, and an hour of his coaching gives <<bonus>> in court. He would like an egg, if nobody is looking.

    Widow Gogran's:
      kind: castle
      where: {terrain: [mountains, hills]}
      text: A cottage, with a water butt and a rose by the door. It takes a long time to reach, and turns out to be ninety feet high.
      hidden: A blind old [[hill giant]] keeps house here for her husband, who has been dead in his chair for three years. Twenty runaway serfs live in the walls. They work his jaw and voice, so that she will go on cooking.
      secret: She has known from the first day, and is glad of the company. Her son has not, and is coming to dinner in two days. He eats people.
      rumour: The crumbs at {here} would feed a village, and some say that they do.
      tie:
        to: settlement
        here: The serfs ran from {there}, {way}, where there is 10 silver on each head.
        there: A steward here is short of twenty serfs, and offers 10 silver each. Their tracks led towards {here}.
      people:
        - Widow Gogran, giantess, wants someone to talk to in the evenings.
        - "{man#1}, the husband's voice, has a sore throat and wants an understudy."
        - "{woman#1}, headwoman of the walls, wants to get everyone out, with the gold."
      choices:
        cat:
          - who: a cat as big as a pony, which fights as a [[bear]]
            way: It cannot resist a dragged rope
          - who: a goose as tall as a rick, which fights as a [[griffin]]
            way: It sleeps if its head is covered
          - who: a ferret as long as a boat, which fights as a [[giant eel]]
            way: It goes down any hole that smells of meat
        gift:
          - a live knight in a jar
          - a church steeple, for a toothpick
          - six pedlars on a string
      rooms:
        - name: Doorstep
          entrance: yes
          has: [rubble]
          exits: [Kitchen Floor]
          text: The gap under the door is two feet high. Someone has chalked beside it, at human height, WIPE YOUR FEET, SHE SMELLS MUD. A letter as big as a sail lies on the mat, unread. In it her son says that he is coming on Sunday, is bringing {gift}, and thinks Father sounded odd.
        - name: Kitchen Floor
          size: vast
          shape: square
          has: [fire, pillars, table]
          exits: [{to: Wainscot, kind: secret}, {to: Table Top, kind: shaft}, Fireside Chair, {to: Pantry, kind: door}]
          text: The table legs rise like towers. The widow shuffles about with a broom, chatting; anyone crossing must <<roll stealth>>, or be swept into the [[#Pantry]] with <<light damage>>. By the hearth, one eye open, lies {cat.who}. {cat.way}.
          hidden: Small sooty footprints lead to a knot in the skirting, which is the door of the [[#Wainscot]].
        - name: Wainscot
          shape: long
          has: [beds, fire, barrels]
          exits: [{to: Gogran's Head, kind: stairs}, Sink Drain, Workbasket]
          text: A street of huts runs inside the wall, lit by one candle end. {woman#1} feeds guests on a slice of currant, and explains the rules. Her people have never been so well fed, and half refuse to leave. She offers a third of the [[#Tea Caddy]] for getting it open, or all of it for dealing with the son.
          secret: She means to poison the widow on Saturday, with a barrel of wolfsbane.
        - name: Table Top
          size: large
          has: [table, vats]
          text: "A rope ladder hangs from the cloth. Each evening the widow sets down a pie, and the serfs have the length of her grace to quarry it. She always cuts one slice very small, and has lately put out thimbles of ale. She answers gently if addressed: \"There you are. I wondered when one of you would.\""
          secret: Asked, she gives the key of the [[#Tea Caddy]]. She wants help in telling her son.
        - name: Fireside Chair
          size: large
          has: [throne, bones]
          exits: [{to: Gogran's Head, kind: shaft}]
          text: Old Gogran sits under a rug, well smoked. Ropes run up his sleeves. Every so often he nods and booms "Very nice, my dear." The key of the [[#Tea Caddy]], five feet long, hangs at his waistcoat. Unhooking it takes two people and <<strength>>; if it drops, everything in the house hears.
          hidden: In his turn-up is {treasure}.
        - name: Gogran's Head
          size: small
          shape: round
          has: [machine]
          text: "Inside the skull are a windlass, a stool and a speaking trumpet. {man#1} has six phrases and almost no voice. He begs someone to take tonight's shift: three <<performance tests>>, while she asks about their courting days. Fooling the son would be <<hard performance>>, but he has always obeyed his father."
          secret: After a failure she prompts the speaker, in a whisper.
        - name: Pantry
          size: large
          has: [barrels, crates, cages]
          exits: [Sink Drain, {to: Tea Caddy, kind: locked}]
          text: Cheeses stand like haystacks. A trap the size of a cart is baited with a whole ham, and its spring (<<severe damage>>) is plain to see. It has been wedged open with a giant's hairpin. Two [[rat swarm|rat swarms]] hold the lower shelf, and raid the serfs nightly.
          hidden: The trap could be dragged under the son's chair by ten people, and would hold his foot for an hour.
        - name: Sink Drain
          entrance: yes
          shape: long
          has: [stream]
          text: A clay pipe, high enough to stoop in, comes out on the slope below. The serfs use it as their back door, and keep a girl posted with a whistle. After each meal there is a gurgle, and <<3 rounds>> later the washing-up comes through, scalding (<<damage>>). There are refuges every twenty paces.
          hidden: The grating has caught {small treasure}.
        - name: Tea Caddy
          size: small
          shape: square
          has: [chest]
          text: "An iron box as big as a room holds what Gogran picked out of his teeth in sixty years: eleven chewed suits of mail, 600 silver, and {great treasure}. The lock needs the key, or a small person to crawl inside it (<<hard thievery>>, with <<damage>> on a failure). Opened, it plays a loud tune."
        - name: Workbasket
          optional: yes
          shape: round
          has: [nest]
          text: A girl of six lives here among the wools, against all the rules. The widow has been knitting her very small cardigans for a year, and they have agreed not to mention it. She will tell anyone who seems kind, and will scream if she hears about any harm to Granny.

    The Tower of Second Thoughts:
      kind: tower
      text: Two towers stand side by side, exactly alike, except that the ivy on one winds the wrong way. The same woman is looking out of both.
      hidden: A [[sorcerer]] made a mirror to show the life that she might have led, and her double stepped out, bringing a tower of her own. Each says that the other is the copy, and offers 400 silver to have her put back.
      secret: The double is the kinder of the two, and has a child. Whichever tower is the reflection goes when the glass is covered or broken, with all that is in it. Anything carried across the bridge by a real person becomes real.
      rumour: There used to be one tower at {here}, and one witch, and both of them are hiring.
      tie:
        to: lived-in
        here: The man whom she did not marry lives at {there}, {way}, and knows which hand she writes with.
        there: A widower here has had two letters from {here}, in the same hand. One is written backwards, and calls him "dear husband".
      people:
        - "{woman#1}, sorcerer, wants her double gone, and cannot stop watching her."
        - "{woman#1} the Second, jam maker, wants her son to be real."
        - "{his name}, aged six, wants to play in the other garden."
      choices:
        double:
          - who: a saintly version
            want: to give away the original's goods
          - who: a rich, fat and frightened version
            want: to change places
          - who: a scarred version who lost all the others
            want: to stay near them, at any cost
        beast:
          - who: a [[cockatrice]]
            sign: a very lifelike stone mouse
          - who: a [[giant spider]]
            sign: a husk of a cat
          - who: a [[harpy]]
            sign: a stream of muffled abuse
      rooms:
        - name: Cold Hall
          entrance: yes
          has: [statue]
          exits: [{to: Study, kind: stairs}, {to: Cellar, kind: stairs}]
          text: Dust, one chair and one cup. A [[stone sentinel]] with a spear in its right hand asks visitors' business, and admits any who say that they have come about the nuisance next door. It stops anyone from carrying out what they did not bring in, unless they walk backwards, when it takes them for arrivals.
          hidden: The boot scraper is worn by years of use.
        - name: Study
          shape: round
          has: [books, table]
          exits: [{to: Mirror Room, kind: stairs}, {to: Cabinet, kind: locked}]
          text: "{woman#1} has forty years of learning and a cough. She has moved her desk to the window that faces the other tower. She wants a cloth thrown over the mirror in the [[#Mirror Room]], and cannot go near it herself. She pays on the spot. Asked about the boy, she says \"It is not a boy\", and breaks her pen."
          secret: She would give up the plan, and the key of the [[#Cabinet]], if he once called her Aunt.
        - name: Mirror Room
          shape: octagon
          has: [altar]
          exits: [{to: Bridge, kind: door}]
          text: "A tall glass stands with its back to the stair. Footprints go up to it in ones and leave in twos. Anyone who looks in must <<roll will>>, or out steps a [[fetch]]: {double.who}, who wants {double.want}. Covering it takes <<3 rounds>> with the eyes shut, and the other tower fades in ten minutes, screaming."
          hidden: The frame is worth 300 silver.
        - name: Cabinet
          size: small
          has: [cages, chest]
          text: "On the threshold lies a warning: {beast.sign}. Inside, {beast.who} has got out of its cage and under a dust sheet. The shelves hold what she got instead of a family: {great treasure}, and three bottled spells, each of which undoes one choice made in the last minute."
          hidden: A bundle of love letters has been opened and refolded until it is as soft as cloth.
        - name: Bridge
          shape: long
          has: [chasm]
          exits: [{to: Drying Loft, kind: door}]
          text: A span of glass joins the two tower tops, without a rail. Halfway over, hearts change sides and writing turns round. Crossing in a wind takes <<agility>>, and a fall does <<severe damage>>. A toy horse lies exactly at the middle, where it was pushed from one side; someone from the other has mended its leg.
          secret: The boy can be carried over. His mother is too heavy for anyone but her original.
        - name: Drying Loft
          shape: octagon
          has: [crates]
          exits: [{to: Nursery, kind: stairs}]
          text: "The same room, with washing in it. Where the mirror should be is an empty frame, and through it the party can see themselves from behind. Whatever is put through comes out in the [[#Mirror Room]], reversed: a left boot for a right, a poison for its cure, a curse for a blessing. It works three times, and then cracks."
        - name: Nursery
          shape: round
          has: [beds, fire]
          exits: [{to: Warm Kitchen, kind: stairs}, {to: Husband's Room, kind: door}]
          text: A small boy is building two towers out of bricks. He has no shadow and has never been out of doors, since he fades at the step. He asks whether the sad lady is still at her window. He goes with anyone who offers a piggyback, but shrieks for his mother if he is grabbed.
          hidden: Under the bed is {small treasure}, stamped backwards.
        - name: Warm Kitchen
          entrance: yes
          has: [table, fire, barrels]
          exits: [{to: Cellar, kind: secret}]
          text: The other {woman#1} is making jam, left-handed. She gave up magic at twenty, and has only a ladle to fight with. She offers her savings, 400 silver with the king facing the wrong way. She claims to be the original, but badly. "Then take him over the bridge, and cover it afterwards. Don't let him see."
          hidden: The boot scraper has never been used. A trap under the flour bin leads to the [[#Cellar]].
        - name: Cellar
          size: large
          has: [pool, pillars]
          text: The two towers share one cellar, and a seam runs across it like the surface of a pond stood on end. Six failed reflections huddle here, flat and partly finished, and fight as [[skeleton|skeletons]] if a light is shone at them. They only want to be looked at kindly. For that, they tell which tower came first.
          hidden: They have been keeping {treasure}, because it shines.
        - name: Husband's Room
          optional: yes
          size: small
          has: [beds]
          text: A man's coat hangs on the door, and a shape breathes in the bed, but the mirror never knew him well enough to finish the face. He asks who is there. He knows what he is, and will persuade his wife to any plan that saves the boy, if someone will first describe him to himself.

    Gannet Hole:
      kind: cave
      where: {by: coast}
      text: The sea runs in under an arch hung with ships' lanterns. Above it, a donkey walks up and down the shore with another lantern on its neck.
      hidden: A family of wreckers has lived here for three generations, and every sailor whom they drowned is in the lower cave, waiting. The dead climb the stair a step at a time, and pause only when given new company. Two steps are left.
      secret: The dead want only to be landed, entered in a harbour book and paid off. The grandmother plans to buy more time with a fresh ship, tomorrow night. The lower rooms flood for six hours in twelve.
      rumour: The family at {here} all wear silk, and not one of them will go down to the cellar.
      tie:
        to: settlement
        here: The ship that is due tomorrow carries forty people bound for {there}, {way}.
        there: Half the households here have someone aboard a ship that must pass {here}. They would raise 250 silver to see it safe.
      people:
        - Gammer {surname}, head of the wreckers, wants to die dry.
        - "{woman#1}, her granddaughter, wants to put out the lantern."
        - Captain {man#1}, drowned, wants to make port.
      choices:
        lodger:
          - who: a [[giant eel]]
            way: It strikes at splashing, and ignores a drifting body
          - who: a mermaid, who fights as a [[river hag]]
            way: She lets by anyone who brings news of a wedding
          - who: two [[harpy|harpies]]
            way: They will trade passage for a really fresh insult
        cargo:
          - oranges
          - church candles
          - left boots
      rooms:
        - name: Donkey Shed
          entrance: yes
          size: small
          shape: square
          has: [stalls]
          exits: [{to: Saloon, kind: stairs}]
          text: "{woman#1}, sixteen, is trimming a lantern as badly as she dares. She was taken from a wreck as a baby, and has just found out. She tells strangers to go away, and then follows them to say why. She can get them in as buyers, and knows that the stair's fifth step rings a bell."
        - name: Saloon
          size: large
          has: [table, fire, beds]
          exits: [{to: Gammer's Cabin, kind: door}, {to: Warehouse, kind: door}, {to: Wet Stair, kind: stairs}]
          text: The cave is panelled with ships' cabins. Nine [[bandit|bandits]] in damp silk are eating off gold, and talking loudly to cover a noise from the stairs. They sell salvage at half price, and drug the wine of anyone who asks questions (<<poison>>). None has slept properly for a month. Half would run, if the others were not looking.
          hidden: Ten minutes' pilfering yields {small treasure}.
        - name: Gammer's Cabin
          size: small
          has: [beds, chest]
          text: A tiny [[hedge witch]] lies in an admiral's cot, slung as high as it will go. She offers 300 silver to have the dead stopped, and does not care how. She keeps a book of every ship, with its crew and cargo, under her pillow. "It's only business. The sea would have had them anyhow."
          secret: That book would serve as the harbour book. She gives it up if promised that she will not be handed over.
        - name: Warehouse
          size: large
          has: [crates, barrels]
          exits: [{to: Sea Arch, kind: shaft}, {to: Guest Room, kind: locked}]
          text: Bales and casks are stacked to the roof, with a great many {cargo}. The wreckers' common purse, 650 silver, hangs from the hoist in plain view, so that all can watch it. The hoist drops to the [[#Sea Arch]], and lowers one person quietly or six very fast (<<damage>>).
          hidden: One cask is lamp oil, enough for a true beacon that would show a ship the reef.
        - name: Wet Stair
          has: [water]
          exits: [Forecastle]
          text: Sixty steps, each with a date chalked on it. All but the top two are covered in weed and bare footprints. A line of salt has been laid along the top, and is going grey. Scuffing it lets the dead up at the next high water, to kill everyone above, the girl included.
          hidden: Each footprint is in line behind another. They are queuing.
        - name: Forecastle
          size: huge
          has: [water, bones]
          exits: [{to: Great Cabin, kind: water}, {to: Sea Arch, kind: water}]
          text: Ninety drowned sailors, [[bog wight|bog wights]], stand in rows with their sea bags. They part for the living, and ask "What port is this?" Anyone who names one is taken for a harbour officer, and led to the [[#Great Cabin]]. Anyone wearing wreckers' silk is held under. At low water they lie down, and can be stepped over.
        - name: Great Cabin
          has: [table, water]
          exits: [{to: Lazarette, kind: secret}]
          text: The stern of a ship is wedged here, and Captain {man#1} sits at his table with crabs in his beard. He needs every name read from a book, and 5 silver paid to each hand. Then they will march up, out and into the nearest churchyard, harming nobody. He would like Gammer too, but can be talked out of it (<<persuasion>>).
          secret: He pays his pilot with what is in the [[#Lazarette]].
        - name: Sea Arch
          entrance: yes
          size: large
          has: [water, rubble]
          text: A boat can enter for an hour either side of low water (<<boating>>). Gnawed oars float about the mouth, for this is the home of {lodger.who}. {lodger.way}. A boom of chained masts can be swung across from a ledge, shutting the wreckers' two boats in or out.
        - name: Lazarette
          size: small
          has: [chest]
          text: A dry locker behind the captain's panelling, which the wreckers never found. It holds {great treasure}, {treasure} and a christening gown with a piece cut from the hem. The piece is what the girl in the [[#Donkey Shed]] was wrapped in.
          secret: She is the captain's daughter. If he is told, he forgives the wages, and asks only to see her.
        - name: Guest Room
          optional: yes
          size: small
          has: [cages]
          text: A ship's pilot has been kept here for two years, to say which vessels are due. He has been lying as often as he dares. He can take a boat through the arch at any tide, and his guild would pay 150 silver for him. The key is on a nail, just beyond his reach.
