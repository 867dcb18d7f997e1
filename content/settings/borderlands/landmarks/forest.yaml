stock:
  landmarks:
    The Colliers' Clamp:
      kind: camp
      where: {terrain: [forest, dense forest]}
      text: Three turf domes leak blue smoke. A black-faced woman watches them from a one-legged stool.
      hidden: "{woman#1} has not slept a whole night in years, and sees all that passes. She trades news for a watch kept on the fires."
      secret: "{woman#1}'s brother cut a limb from a [[walking oak]] by mistake, and it is in the middle clamp. The owner is going from fire to fire, and is two nights away. Opening the clamp ruins her season's work, 80 silver, and the opener must <<roll dodge>> or suffer <<damage>> as it flares. The limb is only scorched. Carried out to meet the oak by someone with no axe or flame, it is accepted, and the bearer gets a staff that puts out leaves near danger. Otherwise the oak stamps the camp flat."
      rumour: The burners at {here} know everything that moves in the wood, and lately something big does.
      tie:
        to: lived-in
        here: Her brother has run to {there}, {way}, with the axe.
        there: A sooty man refuses to go within sight of any tree, and asks if {here} is still standing.

    The Lightning Oak:
      kind: grove
      where: {terrain: forest}
      text: Split to the root and black inside, an oak is still in full leaf. The air near it tastes of metal.
      hidden: A bolt is caught in the cleft, white and shivering, as long as a spear. Drawn out in dry leather, it can be thrown once, to do <<deadly damage>>. A boy is already up there, reaching for it with his mother's iron tongs. It has begun to drizzle.
      secret: Touching it with metal or a wet hand spends it on the holder. Once it is out, the storm that lost it follows the bearer, a hex behind, and catches up with anyone who stays two nights in one place. A shout makes the boy jump; talking him down takes <<persuasion>>. He wants the bolt for the [[ogre]] that took their cow and is coming back for his sister, and will gladly let someone else throw it. His mother can pay only with a pair of dry leather gauntlets, and a bed for life.
      rumour: Last summer's thunderbolt is still stuck in {here}, and still alive.
      tie:
        to: wild
        here: Another bolt was carried as far as {there}, {way}, before it rained.
        there: In a patch of fused earth stands a pair of boots, beside a leather quiver holding 90 silver and directions to {here}.

    Castle Ravening:
      kind: castle
      where: {terrain: forest}
      text: "Heads are set along the wall of a red sandstone castle: stags, wolves, and some that wore hats."
      hidden: "{man#1}, a [[knight]], feasts every traveller handsomely. He keeps eight [[hunter|hunters]], six [[war dog|war dogs]] and 900 silver in plate."
      secret: In the morning guests get their weapons back, and an hour's start. Anyone who leaves the hex alive is never troubled again. He rides well ahead of his men, and leaves only a cook to hold the castle.
      lie: The lord of {here} gives every guest a purse of gold and sets them safe on their way.
      tie:
        to: any
        here: One quarry got clear, and lies at {there}, {way}, planning to go back.
        there: A woman with an arrow in her thigh knows every ride and ditch round {here}, and wants its master dead.
      people:
        - "{man#1}, lord of the castle, wants one quarry worthy of him."
        - "{woman#1}, cook, wants to see her master run."
      choices:
        cook:
          - grudge: her son was last year's Easter hunt
            fee: his head off the wall, to bury
          - grudge: she was quarry herself, and was caught and spared for her pastry
            fee: a horse and a day's start
          - grudge: she has not been paid in nine years
            fee: a third of the plate
      rooms:
        - name: Gatehouse
          entrance: yes
          size: small
          exits: [{to: Kennel yard, kind: door}]
          text: The porter takes each guest's weapons, labels them nicely, and asks whether they have any trouble with their knees. Several spikes over the arch have been freshly greased.
        - name: Kennel yard
          size: large
          has: [cages, well]
          exits: [{to: Feast hall, kind: door}, {to: Kitchen, kind: door}]
          text: Six [[war dog|war dogs]] are being kept hungry. A groom is letting them smell the guests' cloaks, which he has taken away to brush.
          secret: A cloak swapped for the master's sends them after him.
        - name: Feast hall
          size: large
          shape: long
          has: [table, fire, benches]
          exits: [{to: Kitchen, kind: door}, {to: Guest chamber, kind: stairs}]
          text: "{man#1} carves, and asks keenly about everyone's woodcraft. The plate is all on show. A tapestry maps his forest, with little red crosses."
          hidden: The crosses cluster at the ford and the gate. There are none in the bog, where horses cannot go.
        - name: Kitchen
          has: [fire, barrels, table]
          exits: [{to: Game larder, kind: secret}]
          text: The cook, {woman#1}, packs each guest a breakfast without meeting their eye.
          secret: She hates him, for {cook.grudge}. She will drug the dogs, or let the quarry double back in, for {cook.fee}.
        - name: Guest chamber
          has: [beds]
          text: The beds are soft. A huntsman sits on the stair all night, in case anybody should want anything.
          hidden: Under a bed, earlier guests have scratched advice, each adding to the last. One line is "Be nice to the cook." Behind a loose brick is {small treasure}.
        - name: Game larder
          entrance: secret
          size: small
          has: [bones]
          text: Hooks, and a hatch to the ditch. Eleven travellers' packs hang here, with their owners' names on them, and in one is {treasure}. Laid before a sheriff, they would hang the lord.

    The Wedding Oak:
      kind: grove
      where: {terrain: [forest, dense forest]}
      text: Two oaks have grown into one. Rings are pushed on to every twig within reach.
      hidden: Two people who pass through the gap hand in hand can each feel the other's pain and direction from then on. The rings would fetch 300 silver. A young couple are about to go through. He is coughing into a red handkerchief, and she has not noticed.
      secret: Either may take a wound meant for the other. Stealing a ring wakes both [[walking oak|walking oaks]], who are slowed by being joined at the hip. The young man is {man#1}, who has been stabbed and poisoned over a debt, and means his bride to bear half. She might agree if she were asked, and both would live; unwarned, she faints and dies of it in a week. He offers a witness 50 silver to keep quiet. Curing him without her takes <<hard medicine>>.
      rumour: Go through {here} with someone and you'll never lose them, like it or not.
      tie:
        to: underground
        here: A woman at the tree feels cold, hunger and a steady pull towards {there}.
        there: A trapped man with a broken leg is pinching his arm in code, for his wife at {here}.

    The Saw Pit:
      kind: ruin
      where: {terrain: forest}
      text: Half sawn, a great trunk lies over a pit. The saw is still in the cut, and the cut has bled.
      hidden: Knocking comes from inside the log. Six more inches of sawing would reach it. A muffled voice asks for wedges. The timber's owner, {man#1}, arrives with two fresh sawyers, and says that wedges will ruin 200 silver of planks.
      secret: "A [[fair knight]] was shut in the tree by his queen. Sawing on takes off his foot and earns his enmity. Splitting it with wedges takes all day and earns his sword for one fight. The timber's owner can be bought out, frightened with the fair folk (<<intimidation>>), or got to put his ear to the log. Asked why he was shut in, the knight must tell the truth: he stole children for the queen, and then refused to. At dusk she sends 2d4 [[thornling|thornlings]] to see that he stays."
      lie: Somebody hid a chest inside the log at {here}, and a few strokes would free it.
      tie:
        to: lived-in
        here: The under-sawyer, at {there}, got the blood in his eyes.
        there: A sawyer from {here} now sees through every glamour, and keeps bowing to the cat.

    Crow's Nest:
      kind: camp
      where: {terrain: [forest, dense forest]}
      text: Rope bridges link six huts high in the beeches. An arrow strikes the ground a yard ahead of you.
      hidden: Eighteen [[bandit|bandits]] under {woman#1} take half of what travellers carry, and a thumb from any who lie about it. Their 600 silver hangs in a net, eighty feet up.
      secret: The ladders are drawn up at dusk, but one ivied trunk can be climbed. Cutting two ropes would strand most of them. Her lieutenant has lost a thumb himself, and would look the other way.
      rumour: The robbers of {here} sleep in the treetops, with the takings slung between them.
      tie:
        to: lived-in
        here: The band means to take a wool factor who is resting at {there}, {way}.
        there: A wool factor with 900 silver in his saddle wants guards, for he must pass {here}.
      style: building
      people:
        - "{woman#1}, robber captain, wants to be told the truth."
        - "{man#1}, her lieutenant, wants his mother's ring."
      choices:
        prisoner:
          - who: a bishop's nephew, who is sick with the height
            worth: 200 silver
          - who: a Crown surveyor, who has mapped the camp on his shirt
            worth: 120 silver
          - who: a bride, who is in no hurry to be ransomed
            worth: 150 silver
      rooms:
        - name: Toll platform
          entrance: yes
          size: small
          has: [benches]
          exits: [{to: Long hut, kind: stairs}, Lieutenant's perch]
          text: A ladder comes down for one traveller, who is to state what the party carries. Four [[bandit|bandits]] then check. A jar of thumbs holds down the account book.
          secret: They never search anything that smells bad.
        - name: Long hut
          shape: long
          has: [beds, fire]
          exits: [Lieutenant's perch, Captain's hut]
          text: Ten [[bandit|bandits]] sleep here, tied to their bunks. The whole hut hangs between two trees, and sways when anyone crosses (<<stealth>>).
          hidden: Its two bridges each hang by one rope.
        - name: Lieutenant's perch
          size: small
          has: [beds]
          exits: [Ivied beech]
          text: "{man#1} is learning to shoot left-handed. He lost the thumb over a ring that was his mother's."
          secret: For the ring and a fair share he leaves the ladder down, and takes four men with him.
        - name: Captain's hut
          shape: round
          has: [table, chest]
          exits: [{to: Net loft, kind: shaft}]
          text: "{woman#1} has never told a lie, and is proud of it. Tied to her tree is {prisoner.who}. The family would give {prisoner.worth}."
          secret: She honours any wager. The ring is on her toe.
        - name: Ivied beech
          entrance: yes
          size: small
          shape: round
          has: [roots, nest]
          exits: [{to: Net loft, kind: shaft}]
          text: A disused lookout, reached from the ground by <<climbing>>. Pigeons roost in it, and go up like applause unless they are fed.
        - name: Net loft
          size: small
          has: [chest]
          text: The net hangs from a pulley, and is sewn with bells. Lowering it quietly takes two people. Cut, it bursts on the ground, and everybody races down.

    Saint Mabyn in the Yew:
      kind: shrine
      where: {terrain: [forest, dense forest]}
      text: A hollow yew with a door in it, and room inside for an altar and four people.
      hidden: No beast will enter or harm anyone touching the tree. A [[wolf]] and a hare are often found sheltering together. A pedlar, {woman#1}, has had one hand on the bark for three days. A grizzled [[bear]] sits ten paces off, waiting for her.
      secret: A bow cut from it never misses a man-eater, and will not loose at anything else. The saint allows one stave a year, to someone who has gone a week without meat. The bear has eaten four people. The pedlar has lived on berries for a week, so the stave could be hers, but she cannot shoot; shaping it takes a day and <<repair>>. A chain of joined hands carries the tree's peace as far as it reaches. She gives her pack, with {small treasure}, for an escort.
      rumour: If anything with teeth is after you, make for {here}.
      tie:
        to: any
        here: This year's stave was left at {there} by a man who tried it on a rabbit.
        there: A lovely yew bow from {here} has been flung down in disgust; it shoots only at man-eaters, and never misses.

    Glassblowers' Glade:
      kind: house
      where: {terrain: forest}
      text: Under a shingle roof, a furnace roars. Green globes hang from the branches, clinking.
      hidden: "{man#1} sells witch balls at 35 silver. Each swallows the first spell cast at its owner, and turns black. There is a tinkle from the woodshed, and a child runs out with a donkey's head."
      secret: "{man#1} takes the black ones back, and two hundred are stacked in the shed, where his children play. Breaking one lets the spell out. The stack has begun to slip, with the baby behind it. Reaching her takes two <<agility tests>>; each failure breaks a ball, which holds sleep, or fire (<<damage>>), or a tail, or love at first sight. A clear ball cures any of these. He pays with three."
      rumour: A glass ball from {here} will stop a curse dead.
      tie:
        to: [settlement, inn, farm]
        here: A crate of black balls went to {there} by mistake, as ornaments.
        there: Six handsome black globes from {here} stand along a shelf, and the cat is walking behind them.

    The Boar's Bank:
      kind: lair
      known_as: The Great Wallow
      where: {terrain: [forest, dense forest]}
      text: Something has dug a wallow like a cart pond. The trunks round it are gashed to the height of a man's chest.
      hidden: The [[boar]] is grey with age, and <<a champion>>. Six broken spears stand in his hide, one with a gold socket worth 250 silver. A swineherd, {woman#1}, begs the party to get here before the six [[hunter|hunters]] who are a day behind them. She reared him.
      secret: Pain makes him savage. He sleeps drunk each evening on rotten crab apples, and could be doctored, after which he would follow his doctor anywhere. Drawing each spear takes <<medicine>>; on a failure he wakes for <<a round>>, and lashes out before he sinks back. Brandy on the apples gives <<bonus>>. The gold one lies next to the heart, and must come out last. The hunters offer 100 silver to be shown the wallow.
      rumour: The old earl's gold spear is still at {here}, and still walking about.
      tie:
        to: [settlement, castle, keep]
        here: The earl's heir, at {there}, cannot inherit without that spear.
        there: A plump, unhappy heir practises spear thrusts on a barrel, and would love a substitute to go to {here}.

    The Ivy House:
      kind: ruin
      where: {terrain: forest}
      text: Only the chimneys of a manor show above the ivy. The leaves move without wind.
      hidden: The ivy has taken over the housekeeping. It opens doors, takes cloaks and turns down beds. The silver, worth 380, is beautifully polished.
      secret: The ivy cannot bear guests to leave. Departing takes three <<strength tests>> or a convincing promise to be back by supper. Four earlier visitors are tucked in upstairs.
      lie: You can live like a lord at {here} for nothing, and go whenever you please.
      tie:
        to: lived-in
        here: The ivy would let anyone go in exchange for the young master, now sixty and living at {there}.
        there: An old gentleman who ran away from {here} as a boy pulls up every shoot of ivy he sees.
      choices:
        guest:
          - who: a tax gatherer, who has grown too fat for the window
            tip: it cannot feel anything through wool
          - who: a runaway bride, who likes it here
            tip: it goes slack at the sound of the dinner gong
          - who: a burglar, here eleven years
            tip: it sleeps for an hour before dawn
      rooms:
        - name: Front hall
          entrance: yes
          has: [roots, benches]
          exits: [{to: Dining room, kind: door}, {to: Bedrooms, kind: stairs}]
          text: Tendrils take cloaks and wipe boots, and the door closes softly. Four cloaks are on the pegs already. The visitors' book has a column for departures, which is blank.
        - name: Dining room
          size: large
          shape: long
          has: [table, roots, fire]
          exits: [{to: Scullery, kind: door}]
          text: Nuts, blackberries and rainwater are served on 380 silver of plate. One place is laid with a child's mug. The spoons are counted after each course.
          secret: Anything admired three times is given as a present.
        - name: Bedrooms
          shape: long
          has: [beds, roots]
          exits: [{to: Nursery, kind: door}]
          text: Three of the guests are bones, tucked in tight. The fourth is {guest.who}.
          secret: The guest has studied the ivy, and knows that {guest.tip}. The price of that is news.
        - name: Scullery
          has: [roots, well]
          exits: [{to: Nursery, kind: stairs}]
          text: The stem comes up through the floor, as thick as a man, wearing a housekeeper's keys. It is trying to iron a small shirt.
          secret: An axe kills it in <<5 rounds>>, while it strangles the axeman (<<damage>> <<each round>>). The house then falls.
        - name: Nursery
          size: small
          has: [beds, chest]
          text: Dusted daily. A note on the pillow, in a boy's writing, says "Back for supper." The window is open, and the ivy never goes near it.
          secret: A lost child, or any orphan who needs a home, would content it for good. It would pay the bringer all the silver.

    The Deer Leap:
      kind: ruin
      where: {terrain: forest}
      text: A park wall, twelve feet high, with an earth ramp leading up to it from outside. Tracks go in.
      hidden: There is a sheer drop within, and no gate. Inside are a mile of lawn, a fallen lodge, and the bones of many deer. A boy is up a thorn tree inside, shouting. He went in after a lamb.
      secret: The last owner stocked it with [[wolf|wolves]] for sport. There are nine now, which come within a minute of anything landing. Climbing out takes a rope, or <<hard climbing>>. His silver-mounted crossbow, worth 300, hangs in the lodge, four hundred paces off. So does a feeding bell, which still sends the pack to the far trough for ten minutes. The boy knows a bees' tree worth 30 silver.
      lie: The park at {here} is full of fat deer, and you can walk straight in and out.
      tie:
        to: lived-in
        here: A poacher's daughter at {there} knows a drain that leads out of the park.
        there: A girl with a wolf-bitten boot will sell, for 10 silver, the only way out of {here}.

    The Bowyer's Clearing:
      kind: house
      where: {terrain: forest}
      text: Staves season under the eaves of a turf hut. An arrow has gone clean through the chopping block.
      hidden: "{woman#1} makes one great bow a year (<<small damage bonus>>, and half again the range). She takes no money, only the makings: sinew from a [[griffin]], a [[wyvern]] or a [[troll]]. She offers a match, at sixty paces, for a sheaf of her arrows, and asks her opponent to go and knock on the target first."
      secret: "{woman#1} is going blind, and this year's will be her last. She would give her own, which is better still, to anyone who takes her along and lets her loose the first arrow. She shoots by ear, and hits whatever made a noise (<<expert shooting>>). Anyone who mentions her eyes in front of her apprentice is shown the door. The apprentice knows already, has been correcting her work at night, and begs the party to bring her back alive."
      rumour: The best bows in the march come from {here}, and can't be had for silver.
      tie:
        to: underground
        here: The bowyer has marked down a troll at {there}, {way}.
        there: A [[troll]] dens in a side passage, with an arrow from {here} grown into its shoulder.

    The Bluebell Sleep:
      kind: grove
      known_as: Everblue
      where: {terrain: forest}
      text: Bluebells cover the ground in every season. Here and there among them lies a long, flowery hummock.
      hidden: Crossing needs a <<poison test>>, or the traveller lies down. There are fourteen sleepers, in the clothes of three centuries, with 400 silver among them. From the far end comes a sound of chewing.
      secret: Dragged clear, they wake in an hour and want to go home. Lately a [[ghoul]], which does not breathe, has started at the far end. It eats one a night, and has had three. Each trip in takes a new test, at <<bonus>> through a wet cloth, and a roped rescuer can be hauled back. The nearest sleepers are a child with a basket, a [[knight]] of a forgotten war, and a midwife, still in a hurry. Each gives their purse, and has nowhere to go.
      rumour: My great-grandmother's young man went to pick flowers at {here}, and he's still twenty.
      tie:
        to: settlement
        here: One sleeper holds the deeds to half of {there}.
        there: The chief landlord pays a man to keep everyone away from {here}, and will not say why.

    The Hammer Pond:
      kind: mill
      where: {terrain: [forest, hills]}
      text: A forge hammer thuds beside a dammed brook. The trees have been felled for a bowshot all round.
      hidden: "{woman#1} makes cold iron blades at double the usual price. Her twelve workers wear their coats inside out. She offers a cold iron blade each to anyone who will go into the trees and speak for her."
      secret: "The fair folk have offered to take her firstborn, her luck or her hammer, and want an answer by the new moon. Each night the treeline is ten paces closer. Their envoy, a [[fair knight]], wants only quiet. He would take silence from dusk to dawn, which halves her profit, or hold to the letter of an answer: her firstborn might be the first knife that she made. If talks fail, 3d6 [[thornling|thornlings]] break the dam."
      rumour: For iron that the fair folk fear, go to {here}, and go soon.
      tie:
        to: wild
        here: The fair folk's envoy waits at {there}, {way}, and might accept something else.
        there: A [[fair knight]] lies here with moss in his ears, sick with headache from the hammer at {here}.

    The Wild Man's Cave:
      kind: cave
      known_as: Sweetheart Rock
      where: {terrain: [forest, dense forest, hills]}
      text: A rock shelter with a bed of bracken. Someone has carved the same woman's name on every tree.
      hidden: A naked, hairy man lives here on acorns. He fights as a [[knight]], with a branch. His armour, worth 500 silver, is hung in a holly.
      secret: The wild man went mad on reading a letter of dismissal. It is still in the helmet, and has a second page stuck to the first.
      rumour: The wild man of {here} bows before he hits you.
      tie:
        to: lived-in
        here: Its writer, at {there}, has waited four years for an answer to her proposal.
        there: A lady, cold to all suitors, once asked a knight to marry her; he rode off towards {here} without replying.
      people:
        - "{man#1}, mad knight, wants to remember a face."
      choices:
        page:
          - "\"unless you will have me, in which case come at once\""
          - "\"for I mean to come to you instead, and have bought a horse\""
          - "\"as my father's guest. Come as my husband, and let him shout\""
      rooms:
        - name: Rock shelter
          entrance: yes
          size: large
          has: [beds, bones]
          exits: [Holly cleft, Inner cave]
          text: The wild man, once {man#1}, bows, and offers a visitor the choice of two branches. He fights to the first fall, and weeps if he wins.
          secret: Anyone who says the carved name aloud is carried to [[#Inner cave|the inner cave]] and asked for news of her.
        - name: Holly cleft
          entrance: yes
          size: small
          has: [roots]
          text: His armour hangs in the prickles, oiled daily. Taking it down rings like a kitchen, and he comes in <<2 rounds>>, with no bow.
          hidden: "The letter in the helmet ends \"never come here again\". Steam parts the pages. The second goes on: {page}."
        - name: Inner cave
          shape: round
          has: [statue, pool]
          exits: [{to: Squire's nook, kind: secret}, Bear's end]
          text: A woman has been modelled in clay, forty times, each less like a person. He cannot remember her face.
          secret: He will not read. He must be held still, shown himself in the pool, or read to in a woman's voice. Cured, he gives the armour, or his sword arm for a season.
        - name: Squire's nook
          size: small
          has: [beds, crates]
          text: A squire has lived here for four years, leaving acorns where they will be found. He has 60 silver, a razor, and a clean shirt kept ready. He cannot read either.
        - name: Bear's end
          optional: yes
          has: [bones, nest]
          text: A [[bear]] shares the cave, and thinks of him as her cub. She comes if he cries out.
          hidden: In her bedding is {small treasure}.

    The Mushroom Cellars:
      kind: mine
      known_as: The Warm Workings
      where: {terrain: [forest, hills]}
      text: Old stone workings under tree roots, breathing a warm, bready smell. A wheelbarrow stands outside.
      hidden: Pale caps grow on long beds. A white one is a day's food; a blue one gives sight in darkness for an hour.
      secret: The blue grow only on the dead. Four [[goblin|goblins]] run the place, buy corpses at 10 silver and ask no questions. Eaters glimpse the bed's last moments.
      rumour: Eat a blue cap from {here} and you'll need no lantern.
      tie:
        to: [settlement, castle, keep]
        here: The newest bed shows a hand with a thumb ring, and a room at {there}.
        there: A steward with a thumb ring says that his master is travelling; his barrow has blue mould from {here}.
      choices:
        glimpse:
          - a mill loft, and a friend saying "Look, down there"
          - a ditch, and a hand pushing 90 silver under a milestone
          - a bed, a great many grandchildren, and nothing wrong at all
      rooms:
        - name: Shop
          entrance: yes
          has: [table, crates]
          exits: [White beds, {to: Cold room, kind: door}]
          text: A [[goblin]] in an apron sells white caps at 1 silver and blue at 15. She runs an eye over each customer, and writes down a figure.
          secret: She pays 5 silver now for anyone's body later, and does collect.
        - name: White beds
          size: large
          shape: long
          has: [fungus, cart]
          exits: [Blue beds]
          text: "Two [[goblin|goblins]] fork dung. Puffballs line the path, and a kick fills the air: <<roll poison>>, or sleep for an hour."
          secret: Sleepers are barrowed off to be planted, in good faith.
        - name: Cold room
          size: small
          has: [table, coffins]
          exits: [{to: Blue beds, kind: door}, {to: Counting hole, kind: secret}]
          text: Today's delivery lies under sacking, with a ticket on its toe. The toe moves.
          secret: He is {man#1}, a drover, drugged and sold by his partner. The goblins want their 10 silver back. He will pay 100 to be walked home.
        - name: Blue beds
          size: large
          has: [fungus, bones]
          text: Nine long mounds shine like a summer night. The fourth [[goblin]] reads to them. A cap from the nearest shows {glimpse}.
          hidden: Rings have worked up to the surface, 45 silver in all.
        - name: Counting hole
          size: small
          has: [chest, books]
          text: The takings are 180 silver and {treasure}. The ledger names everyone who has sold a body, and any sheriff would give 100 for it.

    The Foresters' Gibbet:
      kind: monument
      where: {terrain: forest}
      text: A rail between two oaks is hung with dead stoats, crows and, at the end, something in a small green coat.
      hidden: It is alive, and hoarse. Iron wire holds it by the heels. It offers three wishes for its release.
      secret: The creature has no power to grant wishes, but is a first-rate guide to any forest and too ashamed to leave. The [[hunter]] who caught it returns at dusk with two [[war dog|war dogs]] and a buyer. The captive is a [[goblin]], and hedges when asked for the first wish. The wire takes ten minutes to unpick; cutting it rings a bell. The hunter, {man#1}, would sell for 60 silver, and says truly that it led his brother into a bog. It says truly that the brother was setting mantraps.
      lie: The little man at {here} can give you anything you wish for.
      tie:
        to: lived-in
        here: The buyer keeps a travelling show, now at {there}, {way}.
        there: A showman has painted "Genuine Fairy" on an empty cage, and is setting off for {here}.

    The Chapel of the Antlers:
      kind: temple
      where: {terrain: [forest, dense forest]}
      text: Shed antlers roof a chapel of split logs. The bell rope is greasy with blood.
      hidden: "{man#1}, once a poacher, blesses hunters, giving them <<survival bonus>> for a week, if they vow to spare the first thing they see. He asks for help to move five deer tonight, and will not say why one wears a wedding ring on its antler."
      secret: Those who break the vow wake as [[stag|stags]]. He keeps five in a paddock and is doing his best to get them forgiven. A hunting party is expected tomorrow. A stag is forgiven if it saves a life. The party might arrange that, or drive them three miles with <<survival>>, or talk the baron's eight [[hunter|hunters]] into taking the vow first. Every man restored gives 40 silver. The first thing that a newly blessed traveller sees is a charging [[boar]].
      rumour: A blessing from {here} will fill your larder, so long as you keep your word.
      tie:
        to: [settlement, farm]
        here: A sixth stag jumped the fence and went home to {there}, {way}.
        there: A stag with a nick from the paddock at {here} keeps trying to get indoors and sit in one particular chair.

    The Owl Stones:
      kind: stones
      where: {terrain: [forest, dense forest]}
      text: Five mossy pillars, each carved with two round eyes, face a flat rock. Small bones crunch underfoot.
      hidden: Lie on the rock at night and your sight goes out on silent wings, over any one hex within three. It shows everything that moves there. Fresh scrape marks run from the rock into the brambles, where a woman's boots can be seen.
      secret: "The body lies senseless for an hour, and 1d6 [[ghoul|ghouls]] have learned to listen for a visitor. If it is moved off the rock meanwhile, the sight cannot find its way back until it is replaced. The boots belong to {woman#1}, a Crown scout, dragged off ten minutes ago and not yet started on. An owl is beating at the ghouls' faces. They give ground before a bright light and a steady line. Put back, she wakes, and shares what she saw: the truth about any one place within three hexes."
      rumour: You can see the whole country from {here}, with your eyes shut, if you've friends to stand over you.
      tie:
        to: lived-in
        here: A scout who was dragged clear is at {there}, {way}, blind, and still seeing treetops.
        there: A blind scout describes whatever an owl is looking at, and begs to be carried back to {here}.

    The King's Stand:
      kind: ruin
      where: {terrain: forest}
      text: A timber grandstand, three storeys high, faces down an overgrown ride. Rags of bunting hang from it.
      hidden: A prince died here of a stray arrow. The arrow is still in the chair, and it went in from behind. His old nurse sweeps the steps, and asks strangers to stay until dawn, since her own eyes are too weak to see who does it.
      secret: Each dawn his [[ghost]] sits down and is shot again. Anyone who stands in the way takes <<damage>>, sees the archer's badge, and is given a signet ring that Crown officers must obey. A shield stops the arrow, but then the prince lives a minute longer, turns, and sees his brother's badge; he gives nothing, and haunts the stand as a horror. The nurse begs that he be spared knowing. The archer served that brother, now the King, whose agents would pay 400 silver for the arrow, or kill for it.
      rumour: They called it an accident at {here}, but it keeps on happening.
      tie:
        to: lived-in
        here: The archer draws a pension at {there}, {way}, and has kept his instructions.
        there: A retired huntsman with a suspiciously good pension wakes each dawn shouting about {here}.

    The Plaited Coppice:
      kind: grove
      where: {terrain: forest}
      text: Hazel stools in neat rows. The new shoots have been plaited into the shapes of boys and girls.
      hidden: They turn their heads. A ring of nine [[thornling|thornlings]] wants someone to play hide-and-seek, and is rough with those who refuse.
      secret: Winning takes a <<stealth test>>, and earns a hazel rod that dips towards water or silver. The woman who plaited them has stopped coming, and they ask everyone when she will be back. Losers are found, held, and plaited into the hedge until morning. One child has outgrown its shape and is splitting, and the rest are afraid of it. Pruning it takes a blade, which they have never seen in a stranger's hand, and <<medicine>> or <<repair>>. If that goes well, all nine will come once when called, in any wood.
      rumour: There are children playing at {here}, and none of them was ever born.
      tie:
        to: lived-in
        here: The woman who plaited them is bedridden at {there}, fretting about who will prune them.
        there: A bedridden basket maker asks someone to take a billhook and a bedtime story to {here}.

    Stinkpits:
      kind: house
      where: {terrain: [forest, swamp]}
      text: Pits of brown liquor, stacks of oak bark, and a smell that makes the eyes run.
      hidden: "{woman#1} will tan anything, and gives 50 silver for a hide she has not seen before. Her troll-skin jerkin mends itself and costs 300. She lets a customer try it on, and it is oddly hard to get off."
      secret: The jerkin is growing. In a month it will have sleeves, and in two, hands. She has cut it back twice already. The offcuts went into the third pit, and have joined up. Tonight they climb out as an empty [[troll]] (<<weaker>>), and go for whoever has the jerkin. Sunlight or the lime pit finishes it. For that she gives the jerkin (<<medium armour>>), with a pair of shears.
      rumour: Whatever you've killed, the woman at {here} can make boots of it.
      tie:
        to: underground
        here: The [[troll]] that the hide came from is at {there}, raw and cold.
        there: A [[troll]] with a square patch missing from its back is sewing itself a coat, and muttering about {here}.

    The Stopped Wedding:
      kind: ruin
      known_as: The Long Banquet
      where: {terrain: forest}
      text: Tables are laid under the trees, grey with years of leaves. The guests are still seated, and ivy has climbed them.
      hidden: They are wood, to the last eyelash. Their jewels are not, and would fetch 450 silver. One chair is empty, with a black cup before it. An old woman comes each noon to stand behind the trees and look at the chair.
      secret: A [[hedge witch]] was left uninvited. Anyone who takes a jewel stiffens until it is returned, with <<slowness>> for each day that passes. If she can be brought to sit and drink the bride's health, all sixty wake, and the bride's father is a duke. The old woman is that witch, and wants a written invitation, an apology and an arm to lean on; <<persuasion>> does the rest. The duke pays 500 silver. But the bride's wooden hand holds a knife under the table, and the witch, asked nicely, admits that the girl begged her to stop the wedding.
      lie: The statues at {here} are hung with real jewels, and no harm ever came of taking them.
      tie:
        to: lived-in
        here: The witch lives at {there}, {way}, and has never been asked.
        there: An old woman here keeps a best gown in a box, made for a wedding at {here}.

    Buckle Wood:
      kind: battlefield
      where: {terrain: [forest, dense forest]}
      text: Birches stand in ranks. Buckles, stirrups and sword hilts stick out of the bark.
      hidden: An invading company was turned to timber here. Cutting free a sound weapon takes an hour, and the tree screams. A woodcutter has felled one, and is being sick. The rest are whispering a foreign word, over and over.
      secret: The company's trumpet hangs thirty feet up. Sound the advance and they march one hex as forty [[walking oak|walking trees]], wherever the trumpeter points. Sound the retreat and they are men again, and still invading. The whispered word is "home". Reaching the trumpet takes <<climbing>>, and a call takes <<performance>>; a failure sounds the other one. As men, they are forty [[soldier|soldiers]], whose captain will turn back if he is shown that his king is dead, and leave the pay chest, 350 silver. The woodcutter's lord has ordered the whole stand cut this week.
      rumour: Those birches at {here} came from over the border, on foot.
      tie:
        to: lived-in
        here: The company's drummer boy escaped, and grew old at {there}, {way}.
        there: An old foreigner with twigs for hair can whistle both the trumpet calls that matter at {here}.

    The Ice House:
      kind: dungeon
      known_as: The Laurel Dome
      where: {terrain: forest}
      text: Laurels hide a brick dome, with three doors one behind another. The mansion it served is gone.
      hidden: "Stairs wind down round a forty-foot plug of ice. Things show in it at different depths: venison, wine, a footman, a chest."
      secret: The chest holds 520 silver. Above it, and sure to thaw first, is the [[ogre]] that the footman lured in. The footman might be revived, and expects a reference.
      rumour: There's wine at {here} that's been on ice for sixty years.
      tie:
        to: settlement
        here: A fishmonger from {there} has been chipping off a cartload a week.
        there: The fishmonger has found a huge frozen fingertip in his latest load of ice from {here}.
      choices:
        vintage:
          - makes the drinker speak only the truth
          - is sixty years old and simply wonderful
          - lets the drinker feel no cold for a day
      rooms:
        - name: Three doors
          entrance: yes
          size: small
          shape: long
          has: [crates]
          exits: [{to: Venison landing, kind: stairs}]
          text: Each door is lined with straw, and marked "SHUT ME". Saws, tongs and a brazier hang between them.
          secret: With all three open, the ice drops a yard an hour. With a fire, it drops a yard in ten minutes.
        - name: Venison landing
          shape: round
          has: [crystals]
          exits: [{to: Footman's landing, kind: stairs}]
          text: "A yard down in the ice are two bucks and twelve bottles, worth 15 silver each. The wine {vintage}. The steps below are glass: <<agility>>, or slide to the bottom with <<damage>>."
        - name: Footman's landing
          shape: round
          has: [crystals]
          exits: [{to: Ogre's landing, kind: stairs}]
          text: Three yards down, {man#1} is frozen in the act of running, with a tray. Cutting him out takes an hour, and warming him takes <<medicine>>.
          secret: He knows about the drain, and that the ogre will do anything if it is announced properly.
        - name: Ogre's landing
          shape: round
          has: [crystals, bones]
          exits: [{to: Sump, kind: stairs}]
          text: A face as big as a tub looks out, six yards down, with one fingertip in the air. The chest shows between its feet.
          secret: Thawed, the [[ogre]] has <<great slowness>> for ten minutes, and thinks that it is still invited to dinner.
        - name: Sump
          size: small
          shape: round
          has: [pool, pillars]
          exits: [{to: Drain, kind: secret}]
          text: The whole plug rests on a grating and four rotten posts. The chest is two feet overhead.
          secret: Chipping it out takes <<repair>>. On a failure the posts crack, leaving <<2 rounds>> before <<severe damage>>.
        - name: Drain
          entrance: secret
          size: small
          shape: long
          has: [stream]
          text: A brick crawl comes out in a ditch. The butler used it, and left {treasure} wrapped in a napkin.

    Owl Tower:
      kind: tower
      where: {terrain: [forest, dense forest]}
      text: This tower has no door on the ground floor. Pellets lie in drifts at its foot, and some contain buttons.
      hidden: "{woman#1}, a [[sorcerer]], receives callers by basket, after dark. Her owls will find any one person in the march for 60 silver."
      secret: "{woman#1} rides in the owls' heads, and has been at it too long. She eats mice, and has begun to think of small people in the same light."
      rumour: The lady at {here} can find anyone, but don't take the children.
      tie:
        to: [settlement, farm, castle]
        here: Every night her owls watch one cradle at {there}, {way}.
        there: Owls line the roof each night above the nursery, and fly off at dawn towards {here}.
      people:
        - "{woman#1}, sorcerer, wants to fly, and used to want to stop."
      choices:
        perch:
          - a jockey
          - a [[goblin]] in a good waistcoat
          - a very small bishop's clerk
      rooms:
        - name: Basket landing
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Parlour, kind: stairs}]
          text: The basket takes one at a time, and she asks each caller's weight. The smallest is invited up first.
          hidden: The winch can be worked from inside the basket, by someone who knows that the pin is under the seat.
        - name: Parlour
          shape: round
          has: [table, books, fire]
          exits: [{to: Mews, kind: stairs}, {to: Pantry, kind: door}]
          text: "{woman#1} turns her head rather too far. She is witty, and lonely, and loses the thread whenever anything scurries. She goes into a trance for an hour to search."
          hidden: Her diary gets shorter daily. An early page says "If I stop using forks, hood the owls."
        - name: Mews
          shape: round
          has: [nest, bones]
          exits: [{to: Roof, kind: shaft}]
          text: Twelve owls watch from the beams, and attack as a [[crow swarm]]. Twelve hoods hang on a nail.
          secret: Hooding each takes a moment, in daylight. With all hooded she is herself by the next dusk, horrified, and gives 300 silver and three searches.
        - name: Pantry
          size: small
          has: [cages, barrels]
          text: Mice hang in rows by their tails. In a meat safe sits {perch}, who came as a customer and is being kept for Sunday, and offers {treasure} to be let out.
        - name: Roof
          entrance: yes
          size: small
          shape: round
          has: [nest]
          text: Ivy reaches the parapet (<<hard climbing>>). She has built a nest here, out of her gowns, and has been standing on the edge with her arms out.

    The Huntress's Barrow:
      kind: tomb
      known_as: The Stone Kennel
      where: {terrain: [forest, hills]}
      text: Stone hounds lie along both sides of a mound, noses towards its door. The nearest has been chipped by a sword.
      hidden: A passage with two deadfalls (<<roll notice>>, or suffer <<heavy damage>>) leads to a queen buried standing, bow in hand. Her six silver arrows, worth 60 each, wound anything, living or dead.
      secret: The queen allows a thief a count of one hundred. Then she follows as a [[barrow king]], with four [[black dog|black dogs]], until sunrise. Whoever lasts the night may keep what they took.
      rumour: There are silver arrows under {here} that will kill a ghost, but you'll have to run for them.
      tie:
        to: any
        here: One thief was overtaken at {there}, {way}.
        there: A skeleton lies here face down, pinned by a silver arrow from {here} that can wound a ghost.
      style: barrow
      choices:
        mercy:
          - has never crossed water while hunting, and thinks it unsporting of others
          - always stops to finish a wounded beast
          - will not shoot anyone who is carrying another
      rooms:
        - name: Hound door
          entrance: yes
          size: small
          has: [statue]
          exits: [Deadfall passage]
          text: "Words run round the lintel, with pictures for the unlettered: a hand taking an arrow, a hundred strokes, a running man, a rising sun."
          hidden: The stone hounds' collars are loose. Each one buckled tight (<<strength>>) keeps a [[black dog]] at home.
        - name: Deadfall passage
          shape: long
          has: [bones, rubble]
          exits: [Trophy hall, {to: Huntsman's crawl, kind: secret}]
          text: Two slabs hang overhead, each on a trigger like a rabbit trap's. A flat man lies under a third.
          secret: Propped and left set, they can be dropped behind a runner, and each holds the queen for ten minutes.
        - name: Trophy hall
          size: large
          has: [bones, pillars]
          exits: [{to: The queen's stand, kind: door}, Kennel]
          text: Skulls of elk, bear and men, each with the distance that it ran. Five pegs hold wreaths instead. Her hunts are painted above.
          hidden: Ten minutes' study shows that she {mercy}.
        - name: Huntsman's crawl
          size: small
          shape: long
          has: [bones]
          exits: [{to: The queen's stand, kind: secret}]
          text: The builders' way out saves thirty of the count. Her huntsman sits in it, with a horn that calls the dogs off, once.
        - name: The queen's stand
          shape: round
          has: [statue, altar]
          text: She stands with her eyes bound, and the quiver held out. When an arrow is drawn, a dry voice says, "One."
          secret: She chases whoever has most. Lasting takes three tests of <<athletics>>, <<stealth>> or <<survival>>, the runner's choice; each failure means an arrow (<<heavy damage>>).
        - name: Kennel
          optional: yes
          size: small
          has: [bones]
          text: A puppy's bones, in a gold collar worth 90 silver. If it is taken there is no count.

    The Green Chapel:
      kind: cave
      where: {terrain: [forest, dense forest, hills]}
      text: There is a hole at each end of a grassy mound. From within comes the sound of someone sharpening an axe.
      hidden: "A huge [[fair knight]] proposes a game: one blow each, visitor first, the return in a month. He can carry his head under his arm."
      secret: Nothing says the blow must be with the axe. He returns exactly what he was given, and awards his belt, which gives <<resilience>>, to anyone who turns up to receive it.
      lie: The green man at {here} stakes a magic belt on one blow, and if you take his head off that's the end of him.
      tie:
        to: lived-in
        here: Last month's player is at {there}, making a will.
        there: A young squire gives away his possessions and rubs his neck; he is due at {here} on Friday.
      choices:
        test:
          - a green sash, which she swears will turn any blade
          - a purse of 100 silver, which she says he will never miss
          - a kiss, and the advice to run
      rooms:
        - name: Near mouth
          entrance: yes
          size: small
          has: [stream]
          exits: [Grinding floor, Lady's bower]
          text: A horse, entirely green, is eating a thistle. Eleven helmets stand on a ledge, each with a name and date. A twelfth place has a posy in it instead.
        - name: Grinding floor
          size: large
          shape: round
          has: [anvil, benches]
          exits: [Far mouth, Holly store]
          text: The [[fair knight]] lifts his foot from the treadle. "One blow, any blow, and the same back." He kneels and parts his hair. His axe lies handy, and so does a feather duster.
          secret: He cannot lie, and will explain the rules exactly to anyone who asks. Nobody has.
        - name: Lady's bower
          has: [beds, fire]
          exits: [{to: Far mouth, kind: door}]
          text: His wife gives each player supper, and in private offers {test}.
          secret: He asks afterwards whether they were given anything. Owning up earns {treasure}; a lie earns a nick on the neck that never heals.
        - name: Far mouth
          entrance: yes
          size: small
          has: [bones]
          text: "{man#1} has come back for his blow, a day early, and cannot make his legs go in. He used the axe. He offers 150 silver for an idea."
          secret: The terms allow a stand-in, and do not say whose head, or that it must be on.
        - name: Holly store
          optional: yes
          size: small
          has: [roots, chest]
          text: Spare heads ripen on a bush. One is awake, bored and indiscreet, and will tell any secret of the fair folk for being taken to see the view.

    Saint Budoc's Larder:
      kind: shrine
      where: {terrain: [forest, dense forest, mountains]}
      text: Nailed to a tree is a cupboard, with a little roof and a painted saint. It is not locked.
      hidden: It holds a loaf, a cheese and dry tinder for each person in real need, and nothing for anyone else. A stout man, {man#1}, is nailing it shut. A thin family stands watching him.
      secret: Takers are expected to restock it within the year. Those who forget find their own food going missing, a meal at a time, whenever somebody opens the cupboard. {man#1} ate here one winter and forgot, and has now lost eleven dinners running. He has two [[commoner|servants]] with cudgels, and offers 40 silver for help. Anyone who works out the rule (<<wits>>, from the monogram on the cheese) can sell it to him for more. Whoever stocks the cupboard unasked finds a loaf in their pack when they next starve.
      rumour: Nobody ever starved within reach of {here}.
      tie:
        to: [settlement, inn, castle]
        here: The present supply comes from a miser at {there}, {way}.
        there: A rich man's dinners vanish off his fork; he once got lost near {here}, and sees no connection.

    The Pitch Kiln:
      kind: ruin
      where: {terrain: [forest, dense forest]}
      text: Pines stand round a cracked stone kiln. The ground is black and glossy, and feathers stand up out of it.
      hidden: The spill is ankle deep and holds like a trap (<<hard strength>>). A [[lynx]] is stuck in it now, near a dead man with a fat satchel. A boy is setting out towards the satchel, on two planks, with a lighted torch to scare the cat.
      secret: The satchel holds 210 silver. Six barrels of good pitch remain in the shed. One spark sets the whole acre alight. The boy is the dead man's son, and the money is twelve families' wages. Planks or brushwood make a path with <<agility>>; butter or lamp oil frees a foot. The lynx claws anyone in reach unless a cloak is thrown over it. If the torch drops, everyone has <<2 rounds>> to get clear of <<heavy damage>>.
      rumour: The kiln master's wages are lying in plain sight at {here}, and nobody's fetched them.
      tie:
        to: wild
        here: The lynx has kittens at {there}, {way}.
        there: Three starving lynx kittens could be tamed; their mother's tracks lead off towards {here}.

    The Mast House:
      kind: ruin
      where: {terrain: [forest, dense forest]}
      text: Enormous firs, each branded with a crown, stand round a shed two hundred feet long.
      hidden: The navy marked these trees and forgot them. Inside are saws, chain, and tackle that would lift ten tons. A shipwright's gang of six is choosing a tree. Their foreman hangs forty feet up, still kicking, and they think that he climbed there.
      secret: "The last warden, a [[ghost]], hangs anyone who harms a branded tree. His branding iron is on the desk, and he defends whatever it has marked, of any kind. Reaching the foreman in time takes <<climbing>>, or a shot at the rope. The warden answers to paperwork: a warrant, even a forged one (<<lore>>), releases a tree, and the gang pays 150 silver. A branded person is avenged on all who hurt them, but is naval stores, and is fetched back if they leave the forest."
      rumour: Don't so much as lean on a tree at {here} if it has a crown on it.
      tie:
        to: [settlement, farm]
        here: A pig that was branded by accident lives at {there}, {way}.
        there: A vast old pig bears the crown brand of {here}, and every butcher who tries it is found hanged.

    The Antler Pit:
      kind: well
      where: {terrain: forest}
      text: Antlers line a shaft from lip to bottom, points inward and down. Gold glints thirty feet below.
      hidden: "Going down is easy. The floor is heaped with hunters' offerings, 480 silver in arm rings, among the bones of those who came for them. Somebody is alive down there: {woman#1}, a poacher, who has been three days at the bottom with both arms covered in gold."
      secret: Climbing back does <<damage>> for each ten feet. The points lie flat for anyone who leaves more than they take, or who brings down a heart still warm. Breaking one calls a [[stag]] (<<a champion>>) to the rope. {woman#1} asks for a rope, and does not mention the rings; hauling her up as she is would flay her. She has nothing of her own to leave. A hare's heart will do, and takes an hour and <<survival>>. She then splits what she carries, 200 silver, with her rescuers.
      lie: The gold in {here} is an easy climb, down and up.
      tie:
        to: any
        here: A poacher who knows the price is at {there}, {way}.
        there: A poacher, scarred from neck to heel, wears a gold arm ring and says that {here} must be paid in fresh hearts.

    Bottle Orchard:
      kind: farm
      where: {terrain: forest}
      text: Pear trees trained over a cottage, with bottles tied on the branches and a pear growing inside each.
      hidden: "{man#1} sells pear brandy at 12 silver. A swig banishes fear, and gives <<small agility penalty>> for an hour. He has a black eye, and asks if anyone would carry one bottle a long way off, for 30 silver, without unwrapping it."
      secret: One bottle, at the back, has a tiny man growing in it. He is nearly ripe, has the brewer's face, and has been mouthing threats. The thing is all the fear that the brandy ever took away. It ripens in two days, or when dropped, and is then a full-sized [[fetch]] that wants the orchard. It tells a bearer, through the glass, that it is the real brewer. {man#1} could end it by drinking it, and being afraid again, if somebody would sit up with him.
      rumour: There's no courage like the kind they bottle at {here}.
      tie:
        to: [settlement, inn]
        here: Another such bottle was sold to someone at {there}, {way}.
        there: An empty bottle from {here} has been broken from inside, and small sticky footprints cross the shelf.

    The Poachers' Kitchen:
      kind: cave
      known_as: {name: Savoury Bank, kind: landmark}
      where: {terrain: [forest, hills]}
      text: Smoke seeps from a bank of ferns, smelling wonderfully of venison.
      hidden: Behind a hurdle is a cave with ten carcasses hanging, and three [[hunter|hunters]] asleep. They sell meat at half price and know every path.
      secret: The poachers' latest kill wore a gold collar, worth 300 silver, inscribed "Touch me not". Horns have been sounding a little nearer every night. They would love to make someone a present of it.
      lie: The lads at {here} are giving away a gold collar, out of pure good nature.
      tie:
        to: wild
        here: The hunt that owned the deer has reached {there}, {way}.
        there: White hounds with red ears cast about here at dusk, working out a scent that leads to {here}.
      choices:
        doe:
          - a fair lady's daughter, who was out in that shape for a dare
          - the fair queen's pet, and the only thing she has ever loved
          - a changeling's real mother
      rooms:
        - name: Fern door
          entrance: yes
          size: small
          has: [roots]
          exits: [Kitchen]
          text: A hurdle on leather hinges. Round it, in the soft earth, are the prints of very large hounds, which came last night as far as the step.
        - name: Kitchen
          has: [fire, table, beds]
          exits: [Hanging room, Smoke hole]
          text: "{man#1} and his two cousins wake all at once, and are delighted to have company. They press stew on everyone, and then a little something to remember them by."
          secret: The hunt follows the collar, and takes anyone who has eaten the deer. The stew is only rabbit, so far.
        - name: Hanging room
          has: [bones, barrels]
          exits: [{to: Bolt hole, kind: secret}, Salting room]
          text: Nine brown deer, and a white one with an arrow in her neck. She has hung for four days, and is still warm.
          secret: She is {doe}. With the arrow drawn (<<medicine>>) and the collar on, she gets up.
        - name: Smoke hole
          entrance: yes
          size: small
          has: [fire]
          text: A chimney, climbable when the fire is low. The youngest cousin has his bundle hidden here. It was his arrow, and he means to go out tonight and own up.
        - name: Bolt hole
          size: small
          has: [chest]
          text: Iron traps line the walls, so that no fair creature can enter. It holds four people, and 110 silver.
          secret: At midnight a [[fair knight]] comes with four [[black dog|black dogs]]. For the doe alive, he gives {treasure}; otherwise he takes one person.
        - name: Salting room
          optional: yes
          size: small
          has: [vats]
          text: A forester sits tied to a tub, and has been very well fed. He offers the party the bounty on his hosts, 90 silver.

    The Nail Tree:
      kind: monument
      where: {terrain: forest}
      text: An oak so full of nails that it looks scaled. A hammer hangs on a string.
      hidden: "Drive in a nail, and a toothache, grief or fear stays in the tree: one <<flaw>> is quiet for a month. A queue of three waits its turn. The tree is trembling, and sap runs from it like sweat."
      secret: The tree has had two centuries of this, and is nearly mad. Each new nail has one chance in six of rousing it as a [[walking oak]] that is afraid of everything. Last in the queue is a soldier with a bag of forty nails. Roused, the oak blunders towards the nearest farm, and can be calmed with <<persuasion>> and no sudden moves. Whoever draws a nail bears a stranger's trouble for a week. For ten drawn, it drops a bough that makes a club against which no ghost can stand.
      rumour: Whatever's troubling you, go and nail it up at {here}.
      tie:
        to: lived-in
        here: A widow at {there} wants her nail pulled; it has a brass head.
        there: A cheerful widow cannot remember why she loved her husband, and regrets ever going to {here}.

    The Brush and Pullet:
      kind: inn
      where: {terrain: [forest, dense forest]}
      text: The landlord of this snug inn has red hair, like his wife and five children. Chicken is the only dish.
      hidden: Beds are soft and cost one silver. Dogs are not allowed. In a mirror, the room is a hole in a bank. A horn sounds far off, and the whole family's ears move.
      secret: Guests wake in wet leaves, fully rested, without their bacon. The foxes mean no worse, and will trade all the forest's gossip for help against a certain huntsman. He comes at dawn with spades and six [[war dog|hounds]], and the guests are lying on top of the earth. A false trail (<<survival>>), a bribe of 50 silver, or the cubs carried out in the party's packs would each do. The grateful vixen tells the secret of the nearest lair, and gives back the bacon.
      rumour: I had a lovely night at {here}, but I'm still finding leaves in my drawers.
      tie:
        to: [settlement, castle, keep]
        here: The huntsman keeps twenty hounds at {there}, {way}.
        there: A huntsman has a red-haired child locked in the kennel, and swears that it was a cub when he caught it near {here}.

    The Beast Pits:
      kind: ruin
      known_as: The Iron Crescent
      where: {terrain: [forest, plains]}
      text: Iron cages stand in a crescent, with trees growing through them. Their bars are bent outwards.
      hidden: A dead earl kept monsters here. Tunnels lead from the cages to a sunken arena, where his box still holds 400 silver in cups. One cage, underground, is shut.
      secret: The [[griffin]] in it has lived for years on what falls through a grating, and has never flown. It goes for anyone holding a whip or a key. Fed by hand for a week, it would bear a rider.
      rumour: Something still screams under {here}, at the hour when they used to feed it.
      tie:
        to: any
        here: Its old keeper is at {there}, {way}, and it would know his whistle.
        there: A scarred old man walks to {here} each week with a dead sheep, and is getting too frail to do it.
      choices:
        squatter:
          - who: three [[goblin|goblins]], who charge a penny to poke the griffin
            deal: sell it for 20 silver
          - who: a [[ghoul]] in the earl's hat
            deal: give it up for a really good fight to watch
          - who: a showman and two [[bandit|bandits]], measuring for a wagon
            deal: lend it, with 100 silver, to whoever goes in first
      rooms:
        - name: Cage crescent
          entrance: yes
          size: large
          shape: long
          has: [cages, roots]
          exits: [{to: Beast tunnel, kind: stairs}, {to: The last cage, kind: shaft}]
          text: Each cage has a brass label and a ramp going down. At feeding time a scream comes up through a grating in the grass, where somebody has been dropping mutton.
        - name: Beast tunnel
          shape: long
          has: [machine, bones]
          exits: [{to: Arena, kind: door}, {to: The last cage, kind: locked}]
          text: Whips hang on hooks. Six levers work the gates, and their labels have fallen off.
          secret: Tracing the rods takes <<repair>>. A guess drops a gate on the guesser (<<damage>>), or opens the arena.
        - name: Arena
          size: huge
          shape: round
          has: [sand, bones]
          exits: [{to: Earl's box, kind: stairs}]
          text: Birches grow in the sand. It is open to the sky, with just room enough for a first flight. Spring traps lie under the leaves (<<notice>>, or <<damage>>).
        - name: The last cage
          has: [cages, bones, nest]
          text: The [[griffin]] has worn a groove, three steps each way. It looks first at a visitor's hands.
          secret: Freed and left alone, it follows the party at a distance, on foot, crying. Its collar is worth 80 silver.
        - name: Earl's box
          size: small
          has: [throne, table]
          exits: [{to: Keeper's room, kind: door}]
          text: The cups are set out for a party. The present company is {squatter.who}.
          secret: The key of the cage is here, and the company will {squatter.deal}.
        - name: Keeper's room
          optional: yes
          size: small
          has: [beds, books]
          text: A daybook records its hatching, its name, which is Biscuit, and the tune that it was fed to. Either gives <<bonus>> in handling it.

    The Dropping Well:
      kind: spring
      where: {terrain: [forest, hills]}
      text: Water falls from a mossy lip on to a row of hanging hats, gloves and toys. All have turned to stone.
      hidden: A night under the drip hardens cloth like plate, and as heavy. A drink gives <<great resilience>>, but <<great slowness>>, for a day. A young man is filling his second cup. He has a duel tomorrow, and his knuckles already click.
      secret: A second drink within the week is permanent, and a third makes a statue. The very lifelike figure by the pool still has 110 silver in its leather purse. The young man is {man#1}, and takes any warning for a trick of his rival's, unless he is shown the figure's purse and the terror on its face. He would pay 70 silver for a champion instead. The rival, just as frightened, is hiding in the bushes with a cup of his own.
      lie: The more you drink at {here}, the harder you are to kill.
      tie:
        to: [temple, shrine]
        here: Oil from the lamp at {there} would soften the figure again.
        there: A flask of lamp oil here turns stone to flesh; a note begs someone to take it to {here}.

    The Rookery School:
      kind: house
      where: {terrain: forest}
      text: Elms black with nests surround a cottage. The birds are all reciting something.
      hidden: "{woman#1} teaches rooks to talk. One that can carry twenty words to a named place costs 40 silver. A pleasant traveller has just come in, asking to buy the whole flock, and has put down a can of lamp oil."
      secret: A graduate has come home repeating a plan for a murder, in two voices, with a date. She has shut it in the bread crock, but the rest are picking it up. The traveller is an [[assassin]], and one of the voices, as a <<notice test>> reveals. He fires the elms tonight, and kills whoever has listened. He gives up if the birds are loosed to every town at once. The victim would pay 200 silver.
      rumour: The rooks at {here} have been saying the most shocking things.
      tie:
        to: settlement
        here: The victim is to be the miller at {there}, on market day.
        there: The miller's wife and foreman have been shooting every rook they see, and asking the way to {here}.

    The Knot Garden:
      kind: house
      where: {terrain: [forest, dense forest]}
      text: Cords are strung from tree to tree round a low cottage, thousands of them, every one knotted.
      hidden: "A [[hedge witch]] will tie up any one thing for 60 silver: a fever, a tongue, a pursuer's legs, a birth. It stays stopped while the knot holds. She needs a hair. A squirrel is sitting on a black cord, and she has gone very white."
      secret: One black cord is her own death, tied ninety years ago. Squirrels have been at it. She offers three knots for new silk from a [[giant spider]], and if it parts first, every knot here comes undone together. The cord has three strands left, and one goes each hour. A person can hold the ends together meanwhile, and feels ninety years of dying (<<roll nerve>>). Spiders den an hour away. Among the other knots are a flood, a war and a child who has been due for six years, whose mother is at the gate, asking for it to be untied.
      rumour: The woman at {here} can tie a knot in anything, and she was old when my gran was small.
      tie:
        to: settlement
        here: One of the knots is holding back a fire at {there}, {way}.
        there: In a locked shed here, a sheet of flame has stood motionless for years, by arrangement with {here}.

    The Hollow Way:
      kind: dungeon
      known_as: {kind: landmark}
      where: {terrain: [forest, hills]}
      text: The lane has sunk so deep that the trees close over it. It goes on down, into the dark.
      hidden: It is the street of a village that wore itself into the ground. Doors open on both sides, on sixteen earth-filled houses and a dry tithe cellar with 340 silver.
      secret: A funeral passes down it every night, six [[skeleton|skeletons]] and a coffin, wall to wall. The coffin is empty until they meet someone.
      rumour: If you hear a handbell in {here}, get into a doorway.
      tie:
        to: underground
        here: They carry their catch to {there}, {way}, and leave it alive.
        there: Someone is kicking inside a nailed coffin, and wants to know how far this is from {here}.
      choices:
        mourner:
          - a widow, who has waited for this funeral for two hundred years
          - a child, who was told to stay indoors until it had gone by
          - the sexton, who dug the grave and has not been paid
      rooms:
        - name: Lane head
          entrance: yes
          shape: long
          has: [roots]
          exits: [The street]
          text: The banks rise past head height, and are polished at the level of a bearer's shoulder. A handbell is heard a minute before the funeral comes, at midnight or when anyone shouts.
        - name: The street
          size: vast
          shape: long
          has: [bones]
          exits: [{to: The last house, kind: door}, {to: Tithe cellar, kind: locked}, Churchyard]
          text: Most doorways are plugged with earth, and shelter one person each. Only three are deep enough.
          secret: Anyone left in the way must <<roll hard strength>>, or be nailed in and carried off. The bearers stop for a bared head and the question "Who is it for?", and point to [[#The last house|the last house]].
        - name: The last house
          size: small
          has: [beds, table]
          text: "An old man's bones lie ready on the table, in a clean shirt. The door stuck, and they went without him. By him sits a [[ghost]]: {mourner}."
          secret: Put in the coffin, he ends the walking. The ghost then hands over the tithe key.
        - name: Tithe cellar
          has: [barrels, chest]
          text: The lock takes <<hard thievery>> and ten minutes, standing in the street. Breaking it is as good as a shout.
          hidden: Besides the 340 silver, a barrel holds {treasure}.
        - name: Churchyard
          entrance: yes
          has: [pit, coffins]
          exits: [{to: Alehouse, kind: door}]
          text: An open grave, under a hole full of sky. Five coffins are stacked by it, all the wrong people. One was brought last night, and is knocking.
          secret: It holds {woman#1}, a pedlar, who saw which house they slowed at.
        - name: Alehouse
          optional: yes
          size: small
          has: [barrels, benches]
          text: The ale has turned to something like tar. A mouthful makes the drinker pass for dead for an hour.

    Glass Lid Well:
      kind: well
      where: {terrain: [forest, swamp]}
      text: A well with a glass lid, weighted with stones. Small lights bump against the underside.
      hidden: They are thirty young [[bog light|bog lights]]. One in a jar burns for a year, and leans towards the nearest danger, longingly. The seller, {man#1}, is filling jars at 25 silver each. He offers 60 for an escort out, as he has left it rather late.
      secret: A lamp seller traps them here. Their mother circles the clearing after dark, and has drowned two men in the brook by way of asking for help. She comes as a lantern carried by a friend. Each traveller must <<roll will>> or follow her, and she leads only to the lid, and then, if they do nothing, to deep water. {man#1} defends his stock with a cudgel and a [[war dog]]. If the young are freed, no bog light ever misleads the party again.
      rumour: You can get a lamp at {here} that never needs oil.
      tie:
        to: settlement
        here: The lamp seller has sold forty to light the street at {there}, {way}.
        there: The fine new street lamps came from {here}, and since they went up, people keep walking into the pond.

    The Lime Walk:
      kind: landmark
      where: {terrain: [forest, plains]}
      text: Two rows of lime trees, half a mile long, lead from nothing to nothing. A coach lies overturned between them.
      hidden: At dusk a [[knight]] in blackened armour rides its length with lance levelled, and runs down whatever is there. The coach holds three dead and 280 silver. A fourth passenger is pinned under the coach by her leg, and the light is going.
      secret: The armour is empty. It was charging to save a house that burned here, and is always too late. Unhorsed, it is a fine suit of plate. Someone who rides beside it to the end may keep the horse, which never tires. The trapped passenger is {woman#1}, and the money is hers. Lifting the coach takes two <<strength tests>>, and the rider comes after the first failure. Keeping level with him takes <<hard riding>>. At the end the house stands burning, for a moment, with a child at a window; whoever catches her lays him to rest.
      rumour: Be out from under the trees at {here} before the light goes.
      tie:
        to: lived-in
        here: The child was got out of that fire after all, and is now old, at {there}, {way}.
        there: An old woman with burnt hands wishes someone would tell her father, at {here}, that she got out.

    The Tree Burials:
      kind: tomb
      where: {terrain: [forest, dense forest]}
      text: Log coffins are wedged high in the forks of a dozen oaks. Steps lead down between the roots of the largest.
      hidden: The vault below is for those who died in disgrace. It holds one woman, face down, with a bronze sickle worth 200 silver that cuts any wood like cheese.
      secret: The dead woman felled a holy tree to warm a sick child. Hoist her up with the rest and the sickle is a gift; otherwise eight [[thornling|thornlings]] come for it.
      rumour: Under {here} lies a sickle that would fell an oak in a stroke.
      tie:
        to: wild
        here: An acorn of the tree she cut has grown up at {there}, and could pardon her.
        there: A young oak here drops a golden leaf for anyone who pleads the case of the woman buried at {here}.
      style: barrow
      choices:
        judge:
          - her own mother
          - the priest who sentenced her
          - the child, who lived to be ninety
      rooms:
        - name: Ring of oaks
          entrance: yes
          size: huge
          shape: round
          has: [roots, coffins]
          exits: [{to: Stair of shame, kind: stairs}, {to: The eldest fork, kind: shaft}]
          text: The coffins creak, and it is talk. One fork is empty. A rope of plaited bark lies coiled beneath it, and eight small bushes stand round, where there were none before.
        - name: Stair of shame
          size: small
          shape: long
          has: [roots]
          exits: [The vault, Woodpile]
          text: The roof is so low that everyone goes down bowing. Roots feel each visitor's belt, and take away axes.
          hidden: The walls show a winter, a cradle and a stump, with one fire burning in a dark village.
        - name: The vault
          shape: round
          has: [sarcophagus, roots]
          text: She lies under a net of roots, with the sickle on her back. Turned over, she whispers, "Did he live?"
          secret: She will not be moved until she knows. Cutting the roots brings the [[thornling|thornlings]]; they let go if the eldest coffin consents.
        - name: The eldest fork
          size: small
          shape: round
          has: [coffins]
          text: Forty feet up (<<climbing>>) lies the speaker for the dead, who is {judge}, and knows that the child lived.
          secret: The dead can be moved by <<persuasion>>, or by a promise to plant a hundred acorns. Hoisting her takes three people. They add {treasure}.
        - name: Woodpile
          optional: yes
          size: small
          has: [crates]
          text: "What she did not burn of the holy tree: six logs. One warms a house for a winter, and is worth 40 silver. Every oak knows who carries it."

    The Green Man's Mouth:
      kind: cave
      where: {terrain: forest}
      text: Ferns beard a rock face carved with two shut eyes. The mouth is a doorway, and leaves blow out of it.
      hidden: A throat of roots leads down to a chamber where it is always May. Any seed planted here is full grown in an hour. Flint knives and 260 silver in amber lie about.
      secret: "Everything grows: hair, wooden hafts, the oats in a stomach. Every ten minutes inside, anyone who has not fasted must <<roll poison>> or suffer <<a wound>>. The three saplings in the corner are wearing belts."
      lie: Eat a good dinner and sleep the night in {here}, and you'll wake ten years younger.
      tie:
        to: lived-in
        here: A man who got out in time is at {there}, {way}, putting out leaves.
        there: A labourer here has barley sprouting from his ears, and needs a flint knife from {here} to cut it for good.
      choices:
        seedling:
          - a vine that has filled a passage in the night
          - a marrow as big as a cart
          - a beanstalk, which is lifting the roof
      rooms:
        - name: The mouth
          entrance: yes
          size: small
          has: [roots]
          exits: [The throat]
          text: The doorposts are teeth. Beside them is a stone bench, worn by long waiting, under a carving of a man refusing a loaf. A spade left here has come into leaf.
        - name: The throat
          has: [roots]
          exits: [{to: May chamber, kind: stairs}, Gardener's cheek]
          text: It swallows, gently, and helps a visitor down. Going up takes <<climbing>>, and ten minutes for each failure.
          secret: Tickled with a feather or smoke, it coughs everyone out, with <<light damage>>.
        - name: May chamber
          size: large
          shape: round
          has: [roots, pool]
          exits: [The heart]
          text: Sunlight comes from nowhere, on blossom and amber. Gathering it takes half an hour. Bows and spear shafts root if they are set down.
          hidden: One sapling still has eyes. It is {woman#1}, who came in yesterday. A flint knife cuts her free, in twenty minutes; iron only makes her sprout.
        - name: The heart
          size: small
          shape: round
          has: [altar, roots]
          text: An acorn as big as a head beats slowly in a cage of roots. It is worth 500 silver, and raises a wood overnight where it is planted.
          secret: Moving it opens the eyes outside. The mouth shuts in <<10 rounds>>, unless it is propped with stone.
        - name: Gardener's cheek
          optional: yes
          size: small
          has: [beds, fungus]
          text: A hermit, very thin, grows a day's food for the poor each hour and eats none of it here. He needs help with {seedling}, and pays with {small treasure}.

    The Burnt Library:
      kind: ruin
      where: {terrain: [forest, hills]}
      text: Young birches grow within four scorched walls. Black flakes drift about, and never land.
      hidden: Each flake carries a few words. Caught in a net and laid out for a day, they make one page, which gives <<bonus>> when researching any old matter. A scholar, {woman#1}, has netted all but one flake of a cure for the lung fever. She mimes that she will pay 120 silver for the last.
      secret: The librarian's [[ghost]] permits reading but no borrowing, and hushes violently, doing <<damage>>. The arsonist's name is on a flake that keeps just out of reach. Catching a flake takes <<agility>>, in total silence, and players who speak have spoken. The ghost will fetch down any flake for whoever nets the name, which comes to a person who stands quite still and pretends to read. Copying is allowed. The scholar has no ink, and means to run for it.
      rumour: Every book that burned at {here} is still there, if you've a fine net.
      tie:
        to: any
        here: The arsonist burned it to destroy one page, and now lodges at {there}.
        there: A gentleman with a doubtful pedigree is followed everywhere by one flake of ash from {here}.
