stock:
  landmarks:
    Grey Curtains:
      kind: lair
      known_as: {kind: grove}
      where: {terrain: dense forest}
      text: Grey sheets hang between the trunks, and the birdsong stops. A mule is turning slowly, twenty feet up.
      hidden: Five [[giant spider|giant spiders]] share the canopy. The mule's packs hold 280 silver of spices. A sack of clean silk is worth 50. Beside the mule hangs its driver, {man#1}, who can move one hand and is signing for silence.
      secret: The spiders are blind, and know prey by its struggling. Anyone who walks with an even, dancing step is taken for the wind. Plucking a far strand sends them all there. Reaching the mule takes <<climbing>>, and a failure brings one spider. Whatever is cut loose falls, and brings them all, unless it is lowered. The driver gives half of the spices for his life, but will not leave without the mule, who kicks.
      rumour: A spice mule strayed into {here}, and you can smell the cloves from a mile off.
      tie:
        to: lived-in
        here: A weaver at {there} has harvested here for years, to the step of a jig.
        there: A weaver with improbably fine cloth hums and sways as she walks; she can teach the safe step for {here}.

    The Seed Hall:
      kind: dungeon
      known_as: The Eight Oaks
      where: {terrain: dense forest}
      text: Eight living oaks have been bent together to make a dome. Between two roots, a stair goes down.
      hidden: Three round vaults hold stone jars, each with the seed of a tree that has died out. One grows rope, one burns green for a year, and one bears loaves. Each jar is worth 200 silver.
      secret: The floors are sown with the other sort. Any spilt water, or blood, brings up 1d6 [[thornling|thornlings]] in <<a round>>. The last vault drips, and its door is bulging.
      rumour: Under {here} they've kept the seed of the bread tree, since before the flood.
      tie:
        to: settlement
        here: Famine is near at {there}, {way}, and one jar would end it.
        there: Blight has had the corn here two years running. An old woman shows a stone lid from {here}, carved with a tree bearing loaves.
      style: barrow
      choices:
        fourth:
          - a willow whose bark ends any fever
          - a thorn that grows a hedge in one night
          - a pine that points its branches at the nearest fire
      rooms:
        - name: Root stair
          entrance: yes
          size: small
          shape: round
          has: [roots]
          exits: [{to: Vault of Rope, kind: stairs}]
          text: Dry sandals of plaited grass stand in pairs. Over them is carved a woman pouring out her flask before she goes down.
          hidden: A chest-high niche holds old waterskins, and a crock of ash that will dry boots or staunch a cut.
        - name: Vault of Rope
          shape: round
          has: [vats, sand]
          exits: [{to: Vault of Fire, kind: door}, {to: Potting room, kind: door}]
          text: Jars stand on raked black earth. The only sealed one is carved with a tree hung with coils. In the middle a thief stands upright in a cage of briar, with his wineskin uncorked.
          hidden: His purse has {small treasure}. Reaching in takes <<agility>>, or the thorns draw blood.
        - name: Vault of Fire
          shape: round
          has: [vats, brazier]
          exits: [{to: Vault of Loaves, kind: door}, {to: Keeper's gallery, kind: secret}]
          text: A green log burns in a dish, and keeps the air as dry as biscuit. Its seed jar stands close by. Ten minutes here and everyone is sweating, a drop at a time.
          secret: The log can be carried in the dish. No [[thornling]] comes within three paces of it.
        - name: Vault of Loaves
          size: large
          shape: round
          has: [vats, roots, pool]
          text: Water ticks from the roof. Briar is packed against the door, and eight [[thornling|thornlings]] tumble out when it opens. The jar of the bread tree stands beyond them.
          secret: They are pot-bound, and want daylight. Given a clear run to the stair, they take it.
        - name: Potting room
          optional: yes
          size: small
          has: [table]
          text: Trowels hang in order of size. One seed lies in a twist of lead, beside a picture of {fourth}. It is worth 100 silver.
        - name: Keeper's gallery
          size: small
          shape: long
          has: [bones]
          exits: [{to: Vault of Loaves, kind: secret}]
          text: The keeper's bones lie beside a wooden gutter that has slipped from its pegs. A hatch opens just behind the last jar.
          hidden: Setting the gutter back (<<repair>>) stops the drip, and the briars sleep within the hour.

    The Unfelled:
      kind: grove
      where: {terrain: dense forest}
      text: One oak, so wide that it takes a minute to walk round. Axe heads are sunk in it at every height.
      hidden: A stair of fungus climbs to a crown with its own ponds and deer. From the top, everything within two hexes can be mapped.
      secret: This is the eldest [[walking oak]], and speaks a word an hour. For pulling out all forty axes it will answer one question about anything that ever happened under leaves. Thirty axes come out easily. Nine are up among the boughs, and take <<climbing>>; a [[wasp swarm]] nests on one. The last is in the heartwood, and drawing it makes the oak thrash for <<3 rounds>>, as it is trying to warn them. So far it has said, "Stand." That axe is fine work, worth 200 silver.
      rumour: The big tree at {here} knows everything, if you've a week to listen.
      tie:
        to: settlement
        here: A shipwright at {there} has a warrant to fell the oak.
        there: A shipwright is hiring sixty axemen for a single tree at {here}, and cannot see why locals refuse.

    The Statue Glade:
      kind: lair
      known_as: {kind: grove}
      where: {terrain: [dense forest, forest]}
      text: Stone birds lie under the trees, wings spread. Farther in stand a stone fox, a stone boar and a stone woman, kneeling.
      hidden: She is a Crown jeweller, and her satchel, with 700 silver in gems, has not turned. Nothing else here makes a sound. One of her eyes is still wet, and looks hard at the log, then at her own belt, where a polishing mirror hangs.
      secret: Two [[cockatrice|cockatrices]] nest in the hollow log that she was looking into. One shows itself and struts, while the other comes round behind at ankle height. Weasels are immune to them, and a sackful would clear the place. The satchel's strap is under the woman's stone arm, so freeing it quietly takes <<thievery>>; snapping the arm is quicker. A cupful of the beasts' blood restores her, with or without it. Whole, she gives 300 silver and a letter to the Crown's treasurer.
      lie: A sculptor left his life's work at {here}, and a bag of gems with it, and nothing lives there now.
      tie:
        to: lived-in
        here: The jeweller's husband is at {there}, {way}, and has heard that she might be restored.
        there: A goldsmith is buying live weasels, and offers 300 silver for an escort to {here}.

    The Night Acre:
      kind: grove
      where: {terrain: dense forest}
      text: The branches close so tightly that it is midnight at noon. White flowers glow, and owls are about.
      hidden: The sun has never touched this ground. The flowers fetch 10 silver each, if carried in a shut box. An old woodman, {man#1}, is sharpening his axe at the edge. Trolls ate his horse, and he wants guards while he fells one beech.
      secret: "Things that cannot bear daylight come here to rest: at present two [[troll|trolls]] and a [[ghost]], under a sort of truce. One felled tree would let the sun in, and they would agree to much to prevent it. The felling takes an hour, and they hear the first stroke. They offer the party 240 silver, or a troll's help for one night, to send the woodman away. The ghost is his mother, and has been too ashamed to speak."
      rumour: It's been night at {here} since the world was made.
      tie:
        to: wild
        here: A third troll did not make it back from {there}, {way}.
        there: A stone troll stands caught in mid-stride, heading for {here}, with a sack of 190 silver that is still cloth.

    The Swallowed Abbey:
      kind: dungeon
      known_as: {kind: ruin}
      where: {terrain: dense forest}
      text: Roots as thick as barrels grip a church front. A beech grows out of the rose window.
      hidden: The cloister is now a tunnel. In the library, roots have gone through every book, and 2d6 [[thornling|thornlings]] sit at the desks, copying.
      secret: The trees have been reading. Their leaves carry the text, and an autumn's raking would restore a lost herbal worth 800 silver. Fire brings everything in the place at once.
      rumour: The leaves that blow from {here} have writing on them.
      tie:
        to: holy
        here: The order's last monk is piecing the book together at {there}, {way}.
        there: An old monk sorts dead leaves into page order, and gives a silver apiece for more from {here}.
      choices:
        errand:
          - ask: the name of a flower that it has only read about, which is a daisy
            gift: the page on staunching wounds
          - ask: to be told how the story ends in a book whose last leaf has rotted
            gift: the page on antidotes
          - ask: to hear aloud the psalm that it has been copying
            gift: the page on fevers
      style: building
      rooms:
        - name: Nave
          entrance: yes
          size: large
          shape: apse
          has: [pillars, roots, altar]
          exits: [Cloister, {to: Rose loft, kind: stairs}]
          text: Trunks have replaced half of the pillars. Written leaves lie ankle deep. By the altar stand a rake and a row of snuffed candles, each pinned down by a root.
          hidden: An hour's raking yields pages worth 2d6 × 5 silver.
        - name: Cloister
          shape: long
          has: [roots]
          exits: [{to: Library, kind: door}, Chapter house]
          text: The walk is a tube of roots, quite dark. Pens can be heard scratching ahead. Tendrils reach towards any flame and flinch back, twice. The third time they put it out.
          hidden: Glow-worms crowd the old washing trough. A jarful is enough to read by.
        - name: Library
          size: large
          has: [books, table, roots]
          exits: [{to: Chapter house, kind: door}]
          text: The [[thornling|thornlings]] prick words on to green leaves, and point visitors to an empty desk. Whoever sits is brought a book, and not let up until a page is copied.
          secret: The herbal's index, which saves a season's sorting, is in use. Snatching it starts a fight.
        - name: Chapter house
          shape: octagon
          has: [throne, roots, benches]
          text: The beech's taproot comes down through the abbot's chair, and wears his ring, worth 150 silver. It speaks in creaks, and only in quotations.
          secret: It wants {errand.ask}. For that it lends the index, and gives {errand.gift} (<<medicine bonus>>).
        - name: Rose loft
          optional: yes
          size: small
          has: [nest]
          text: Behind the broken window, squirrels have lined a nest with gold leaf. The boards bear one person.
          hidden: Under the nest is {treasure}.

    The Holly Keep:
      kind: ruin
      where: {terrain: dense forest}
      text: Holly has grown into walls, turrets and a gate, all living. No berry has been touched by a bird.
      hidden: Three courts lie one within another, each held by 1d6 [[thornling|thornlings]]. Forcing a hedge does <<light damage>>. In the last, a [[fair knight]] sleeps on a shield of green glass.
      secret: The shield turns any spell back on its caster, until iron cracks it. Blood on a leaf wakes him, so the wounded should wait outside. Fire shuts all three gates.
      rumour: I'd face any witch with the glass shield from {here} on my arm.
      tie:
        to: wild
        here: The sleeper must grant passage to whoever brings his horn from {there}, {way}.
        there: A horn of green glass hangs here out of reach, bound with holly from {here} that has never withered.
      choices:
        forfeit:
          - a year of their dreams
          - the colour of their hair
          - their name, until midwinter
      rooms:
        - name: Gate of leaves
          entrance: yes
          size: small
          has: [roots]
          exits: [{to: Green court, kind: door}]
          text: A holly porter bows, and holds out a basket for iron and a box of white bandages. "For any little cuts. He is a light sleeper."
          secret: Those who give up their iron are guests, and get it back. The rest are trespassers.
        - name: Green court
          size: large
          has: [pool]
          exits: [{to: Red court, kind: door}, {to: Hedge walk, kind: secret}]
          text: "[[thornling|Thornlings]] are clipping one another into peacocks. They ask a guest to judge between them, and close round a trespasser."
          hidden: The losers sulk by a thin spot in the hedge, and will show it for a kind word.
        - name: Red court
          size: large
          has: [roots]
          exits: [{to: White court, kind: door}]
          text: "Berries lie inches deep, and burst like blood. The [[thornling|thornlings]] here dance in a chain, and the only way over is to join in: <<agility>>, or be scratched."
          secret: Berry juice on a scratch hides it from the leaves.
        - name: White court
          shape: round
          has: [beds, statue]
          text: Frost furs everything. The [[fair knight]] lies with his cheek on the shield, and his guard stands round him. Sliding it out takes <<hard thievery>>, or <<thievery>> with something cold to put in its place.
          secret: Woken by a guest, he plays three riddles for it, against {forfeit}.
        - name: Hedge walk
          size: small
          shape: long
          has: [bones]
          exits: [{to: White court, kind: secret}]
          text: A gap runs within the wall, just wide enough to go sideways. A thief hangs in it, grown through with holly.
          hidden: He has thick gloves, a slab of window glass the size of a shield, and {small treasure}.

    Snaggle Warren:
      kind: lair
      where: {terrain: [dense forest, forest]}
      text: Snares hang from every bough, some of them big enough for a man. The ground is riddled with holes.
      hidden: Twenty-five [[goblin|goblins]] live below, in tunnels three feet high (<<fighting penalty>> for anyone taller). They have 310 silver, and four woodcutters digging for them in collars.
      secret: The goblins fight by dropping hurdles to split a party, then smoking it. Their chief keeps the only big chamber, under a hollow oak that can be climbed down from above.
      lie: The woodcutters who vanished near {here} found gold there, and are keeping it to themselves.
      tie:
        to: lived-in
        here: A fifth captive chewed through his tether and reached {there}, {way}.
        there: A woodcutter who can no longer stand upright will show the back way into {here}, if his brother is fetched out.
      style: cave
      people:
        - "{man#1}, captive woodcutter, wants to stand up straight again."
      choices:
        chief:
          - name: Queen Gristle
            craving: a real pair of shoes
          - name: Old Nine-Toes
            craving: to be called "my lord" by a tall person, before everyone
          - name: the Dowager Snatch
            craving: a looking-glass that flatters
      rooms:
        - name: Snare mouth
          entrance: yes
          size: small
          has: [bones]
          exits: [Hurdle run]
          text: "The widest hole has a doormat. Cords run from it into the dark, hung with spoons: <<stealth>> to pass, or the warren is ready."
          hidden: Damp straw and a pair of bellows are stacked just inside.
        - name: Hurdle run
          exits: [The diggings, Kitchen]
          text: A crawl, with slots in the roof and eyes behind the slots. If the spoons rang, hurdles drop behind the first two people, and smoke follows (<<roll poison>>, or <<be exhausted>>).
          hidden: Each hurdle can be wedged up with a knife.
        - name: The diggings
          has: [rubble, cart]
          exits: [{to: Hall under the oak, kind: secret}]
          text: Four woodcutters, chained to one stake, dig under six dozing [[goblin|goblins]]. "Have you got the key? The chief wears it," whispers {man#1}.
          secret: They have dug a private hole to within a kick of the chief's bed.
        - name: Kitchen
          has: [fire, barrels]
          exits: [Hall under the oak, {to: Lost property, kind: door}]
          text: A dozen [[goblin|goblins]] quarrel round a stolen cauldron. Thrown food or coin sets them fighting one another for <<5 rounds>>. The cook sells directions for salt.
        - name: Hall under the oak
          entrance: yes
          size: large
          shape: round
          has: [throne, roots, chest]
          text: Daylight falls down the hollow trunk on {chief.name}, six guards and the chest. Tall people can stand up here, which the chief at once regrets.
          secret: The chief would trade the captives, but never the silver, for {chief.craving}.
        - name: Lost property
          optional: yes
          size: small
          has: [crates]
          text: Two hundred left boots, sorted by smell. An ancient [[goblin]] will issue one to anybody who can describe it, and never raises the alarm, as that is another department.
          hidden: One has been used to hide {treasure}.

    The Antler Throne:
      kind: monument
      where: {terrain: dense forest}
      text: Locked antlers make a chair in a clearing. The turf before it is torn up and bloody.
      hidden: Whoever sits is challenged within the hour by a great [[stag]]. Beating him without iron makes the sitter king of the wood until autumn. A vixen with a wire round her foot sits waiting beside it, and looks from the chair to the party.
      secret: No natural beast will attack the king. They do bring him their disputes, at all hours, and expect something done about the trappers. The bout is three <<strength tests>>, of which the sitter must win two; each loss does <<damage>>. The first case is the vixen's. Her trapper, {man#1}, has five children and no other living. A judgement that feeds both earns the king warning of every ambush under trees.
      rumour: Wrestle the stag at {here} and the very wolves will bow to you.
      tie:
        to: [settlement, inn]
        here: Last year's king is hiding from his subjects at {there}, {way}.
        there: Squirrels, voles and a badger queue outside one lodger's door; he wishes he had never sat down at {here}.

    The Wood Light:
      kind: tower
      where: {terrain: dense forest}
      text: Just clear of the treetops rises a wooden tower. A lamp burns there, even by day.
      hidden: "{woman#1} keeps the light for the lost, and has soup on. Anyone who has eaten it can see her lamp from any forest hex, and cannot lose their way. She asks for someone to carry an empty cask in from the forest's edge tonight, as bait, while she watches with a crossbow."
      secret: "{woman#1} has oil for three nights. Something has smashed her last two deliveries: a [[troll]] that lives on lost travellers and is getting thin. The troll would rather talk. \"Forty years I had a living here.\" It will leave for a cow a month, or a bridge of its own, and has one cask unbroken. If the lamp fails, two children now walking towards it are lost. For ending the trouble, {woman#1} gives {treasure}."
      rumour: Take soup at {here} and you'll never be lost in the woods again.
      tie:
        to: ruin
        here: The third carrier is barricaded in at {there}, {way}.
        there: A carter has walled himself in with six casks of lamp oil, meant for {here}, and something has been trying the stones.

    The Changeling Midden:
      kind: cave
      known_as: Rockabye Hollow
      where: {terrain: dense forest}
      text: Cradles are heaped in the hollow under a fallen tree. There must be two hundred.
      hidden: In each lies a log with a face. One, near the top, is still crying.
      secret: The logs are spoiled attempts. The [[hedge witch]] who carves for the fair folk works at the back, and hates the job. For 100 silver or her freedom she will make a double of anyone, good for three days.
      rumour: A carver at {here} can do your likeness so your own mother would feed it.
      tie:
        to: [settlement, farm]
        here: Her order book shows a delivery to {there} on the next dark night.
        there: Somebody has been measuring the baby with a knotted grass stem, and left wood shavings leading towards {here}.
      people:
        - "{woman#1}, carver of changelings, wants to make a plain chair."
      choices:
        fetter:
          - her shadow, which is pinned to the bench with a thorn
          - a plait of her own hair, knotted round the root
          - a promise to stay until the candle is out, and it never burns down
      rooms:
        - name: Cradle heap
          entrance: yes
          size: large
          has: [rubble, roots]
          exits: [Carving shop, Nursery]
          text: The cradles shift underfoot. Climbing to the crying one takes <<agility>>; a slip sets all two hundred wailing.
          secret: Picked up, it quietens, and grips a finger. It will never grow, but cries whenever fair folk are near.
        - name: Carving shop
          has: [table, fire]
          exits: [{to: Nursery, kind: door}, {to: Hidey-hole, kind: secret}]
          text: "{woman#1} works among shavings, with a row of glass eyes before her. \"Don't tell me it's good. Somebody's going to love that thing.\""
          secret: She is held by {fetter}. Cold iron ends it, in any hand but hers, and the bailiff knows at once.
        - name: Nursery
          shape: round
          has: [beds]
          exits: [Timber store]
          text: Three real babies sleep in moss, each with a label and a finished copy. A [[fair knight]], the bailiff, rocks them with one foot. He takes them under the hill at moonrise.
          secret: He cannot tell copy from child, except by the labels.
        - name: Hidey-hole
          size: small
          has: [chest]
          text: "The carver's own things: a bed, 140 silver, and a list of every child that she has copied, with its parish. Any of those parents would give all they have to see it."
        - name: Timber store
          optional: yes
          size: small
          has: [crates, roots]
          text: Limewood seasons in racks. One log, the size of an adult, is nearly done, and has the face of somebody in the party.

    Grey Elms:
      kind: grove
      where: {terrain: dense forest}
      text: Dead elms, grey and barkless, stand close together. Huge limbs lie everywhere, driven into the ground.
      hidden: "Any noise above a whisper brings down a branch: <<roll dodge>>, or suffer <<heavy damage>>. Going round costs half a day. At the edge a girl of ten is lacing fleeces to her feet. Her goat has strayed in, wearing its bell."
      secret: In the middle lies a knight who shouted a challenge, in plate worth 600 silver. It clanks. A jay that lives here has learned to scream at people, and eats what is left. Crossing to the middle takes one <<stealth test>>, and coming back with the plate takes three, unless it is padded. The jay keeps quiet for as long as it is fed. Set off from a safe distance, a great noise brings down every loose limb, on the goat too, and dents the plate to half its worth.
      lie: A suit of plate is lying in {here}, and you'll be safe so long as you sing loudly.
      tie:
        to: lived-in
        here: The knight's squire, at {there}, has not spoken above a whisper since.
        there: A whispering squire has a wagonload of fleeces and a plan for getting his master out of {here}.

    The Moss Woman's Loom:
      kind: house
      where: {terrain: dense forest}
      text: A hut so green that it is hard to find twice. A loom clacks inside.
      hidden: A small grey woman weaves cloaks of living moss, which give <<stealth bonus>> among trees, if watered. Her price is a loaf baked without caraway or counting. One of the mossy boulders by the door says "Help," over about a minute.
      secret: Wear one for a week without taking it off and it roots. The boulders were customers, and all but one seem content. That is {man#1}, a Crown tax gatherer, with 180 silver still under him. Peeling him takes an hour and <<medicine>>. The weaver objects, since she shears them for her yarn, and sets six [[thornling|thornlings]] on meddlers, unless someone will sit a week in his place.
      rumour: A cloak from {here} will hide you from anything, and costs a loaf.
      tie:
        to: wild
        here: An outlaw who bought a cloak sat down to rest at {there}, {way}.
        there: A mossy hummock opens its eyes and asks, slowly, to be peeled; it bought its cloak at {here}.

    The Root Cathedral:
      kind: cave
      known_as: Moth Gap
      where: {terrain: [dense forest, forest]}
      text: Between the roots of a huge yew, a gap breathes warm air. Pale moths go in and out.
      hidden: Roots pillar a cavern sixty feet deep, lit by rot. Sap drips from the taproot into a stone cup, one draught a month. It heals <<all wounds>>, and the cup is full.
      secret: Three [[giant spider|giant spiders]] have webbed the upper dark, and cut ropes. Tapping the root gives five more draughts and kills the yew, whose roots are holding up the roof.
      rumour: One swallow of what drips under {here} would put a dead man on his feet, or nearly.
      tie:
        to: any
        here: A knight who means to tap it has got as far as {there}, {way}.
        there: A [[knight]] is travelling to {here} with an auger and six flasks, for six dying men.
      choices:
        pilgrim:
          - who: "{woman#1}, a shepherd"
            plea: her son was gored three days ago
          - who: "{woman#1}, a deserter"
            plea: her sergeant is dying in a ditch a mile off
          - who: "{woman#1}, a nun"
            plea: her abbess has a week to live
      rooms:
        - name: Moth gap
          entrance: yes
          size: small
          has: [roots]
          exits: [{to: The upper dark, kind: shaft}, The winding way]
          text: Three old ropes are tied to a root, and hang into the dark. Pulled up, each ends in a clean bite. Beside them a crawl winds down, tight enough to mean leaving armour behind.
        - name: The upper dark
          size: large
          has: [web, roots]
          exits: [{to: Nave of roots, kind: shaft}]
          text: Roots cross like rafters, hung with moths in silk. The three [[giant spider|giant spiders]] let a climber get halfway. The fall does <<heavy damage>>.
          hidden: A bundle holds {treasure}.
          secret: They chase moths first, and moths follow a thrown light.
        - name: The winding way
          has: [fungus]
          exits: [Nave of roots, Hermit's niche]
          text: "Glowing rot lights the crawl. Here sits {pilgrim.who}, with a broken ankle and an empty flask. She has come for the cup: {pilgrim.plea}."
          secret: She has an auger too, and would use it if the cup were drunk.
        - name: Nave of roots
          size: huge
          has: [pillars, roots, altar, pool]
          text: The cup stands under the taproot, and each drop rings. Earth sifts down wherever a root is leaned on.
          secret: After tapping, the roof falls in <<10 rounds>>, doing <<severe damage>>. Blood poured on the root, <<a wound>>'s worth, refills the cup overnight; old carvings show it.
        - name: Hermit's niche
          optional: yes
          size: small
          has: [bones, beds]
          text: A man's bones, with every one broken and healed many times. His tally of draughts runs to ninety.
          hidden: His pillow hides {small treasure}.

    The Green Mirror:
      kind: spring
      where: {terrain: dense forest}
      text: The pool is black, and quite still. It reflects the trees, the sky and a castle that is not there.
      hidden: Divers come up in the castle's moat, dry. Its orchard bears silver apples, worth 40 each, and two [[fair knight|fair knights]] walk the wall. A boy on the bank is waiting for his sister, who dived yesterday. Someone just like her sits beside him, being kind.
      secret: Each minute there is an hour here. The diver's reflection, a [[fetch]], climbs out meanwhile to keep their place, and does not always want to go back. Each apple takes a minute and a <<stealth test>>; the knights set anyone caught to weeding for a year. The boy's sister is up a tree there, not daring to move. Her fetch begs the party to leave things be, since the real girl used to beat him. It must go back if she touches it.
      rumour: My cousin brought a silver apple from {here}, and he's parted his hair differently ever since.
      tie:
        to: [settlement, farm]
        here: One such reflection has been living happily at {there}, {way}.
        there: A much-loved husband writes backwards, and has been far nicer since his trip to {here}.

    The Lost Legion's Camp:
      kind: ruin
      known_as: Helmet Square
      where: {terrain: dense forest}
      text: Ditches and banks, ruled straight through the trees, make a square. Helmets are nailed to the trunks.
      hidden: Under the headquarters floor is a gilded standard. The Crown has offered 1,000 silver for it these ninety years.
      secret: Whoever lifts it is followed by thirty [[skeleton|skeletons]] in column, hoping to be led home. They fight anything that attacks the standard, take no other orders, and are unwelcome at inns.
      rumour: The Crown's lost standard is at {here}, and so is the army.
      tie:
        to: [temple, settlement]
        here: They will lie down if brought to {there}, where their names are cut.
        there: A slab lists thirty soldiers who marched to {here}, above a row of graves kept open for them.
      choices:
        traitor:
          - the paymaster
          - the chaplain
          - the commander's own son
      rooms:
        - name: Gate
          entrance: yes
          has: [rubble, bones]
          exits: [Barrack lines, Surgeon's hut]
          text: A [[skeleton]] bars the way with a spear, and holds out its hand for the watchword. It lets by anyone who salutes, but follows them, and takes notes on a slate.
        - name: Barrack lines
          size: large
          shape: long
          has: [beds, bones]
          exits: [Headquarters]
          text: Twenty-eight [[skeleton|skeletons]] sit on their cots with their packs done up. Each has a letter home on its knee, and offers it.
          secret: Taking the letters is a promise. Each one delivered earns 10 silver and a family's thanks.
        - name: Surgeon's hut
          size: small
          has: [table]
          exits: [{to: Headquarters, kind: door}, {to: Lock-up, kind: door}]
          text: "The daybook lies under a helmet. They were besieged by nobody they could see, and somebody opened the gate: {traitor}. The last line is \"We have buried the bird under the commander's chair.\""
        - name: Headquarters
          shape: square
          has: [throne, table, pit]
          text: The commander's bones sit over a loose flagstone, with a sword across them. Asked for leave to take the standard home, he stands aside. Otherwise he fights as a [[knight]], and sounds the alarm.
          hidden: The pay chest beside it holds 160 silver.
        - name: Lock-up
          optional: yes
          size: small
          has: [cages, bones]
          text: One [[skeleton]] is in irons, and has scratched "Sorry" all over the wall. It wants to march with the rest, who will not have it unless they are ordered to by the standard's bearer.
          hidden: "Its price is still here: {treasure}."

    Saint Tegla's Bell:
      kind: shrine
      where: {terrain: dense forest}
      text: Above a stone worn by knees, a handbell hangs from a branch. It has no clapper.
      hidden: Swung, it makes a silence thirty paces wide for as long as the arm lasts. No spell can be spoken in it, nor any fair music heard. The branch swings it without rest. Old nooses hang in the next tree. A carter, {man#1}, is up a ladder, untying the bell for a daughter who hears fair music every night.
      secret: The bell may be borrowed. But it is hung here to quiet something in the next tree, which will start singing, and people will come from miles away to hang themselves. The carter does not know this, and will not believe it unless he hears a bar (<<roll will>>, or start looking for rope). The singer is a [[harpy]] grown into the trunk. People with stopped ears can cut her out and kill her in an hour, and the bell is then free to go.
      lie: No spell can be spoken near {here}, and no harm would come of carrying the thing off.
      tie:
        to: underground
        here: A gag of the saint's own making lies at {there}, {way}.
        there: A strip of embroidered linen stops any mouth for good; the stitching shows the singing tree at {here}.

    The Hanged Company:
      kind: battlefield
      where: {terrain: [dense forest, forest]}
      text: Men in rusted mail hang from the oaks, dozens of them, too high for any ladder. There are no ropes.
      hidden: Each has a branch grown through him. Their dropped gear lies beneath, with 420 silver and a captain's sword (<<small fighting bonus>>). They came to burn the wood. One of them, {man#1}, has not been let die, and calls down hoarsely for water and news.
      secret: Four [[walking oak|walking oaks]] stand among the rest, and cannot be told from them. They stir only for a flame or a drawn edge. The sword is lying unsheathed. {man#1} will say which four, for a promise to get him down. That takes <<hard climbing>> and a blade, or the oaks' consent, which they give if every tinderbox on the ground is gathered and drowned. A cloak thrown over the sword lets it be carried off safely.
      lie: The soldiers at {here} were hanged by outlaws, long gone, and there's a fine sword for the picking up.
      tie:
        to: ruin
        here: The sword's scabbard was thrown away at {there}, {way}, by the one man who ran.
        there: A captain's scabbard, silver-mounted, lies here under the scrawled words "Sheathe it before you lift it, at {here}".

    Windthrow Grave:
      kind: tomb
      where: {terrain: dense forest}
      text: The roots of a toppled fir have lifted the lid off a stone chamber.
      hidden: Three crowned bodies hang tangled in the root plate. A fourth seat is empty. Steps go down to a treasury with 550 silver and a rising pool.
      secret: The youngest [[barrow king]] is walking about for the first time in an age. He is nine years old, immensely strong, and wants someone to play with.
      rumour: The gale has opened a grave at {here}, and one of them's got out.
      tie:
        to: [settlement, farm]
        here: He has been watching the children at {there}, {way}.
        there: The children have a new friend who only comes at dusk, and who gave them a gold bead from {here}.
      style: barrow
      choices:
        game:
          - hide-and-seek, and he counts to ten very fast
          - tag, and his touch does <<damage>> until he is taught to be gentle
          - kings and rebels, and he knows only one thing to do with rebels
      rooms:
        - name: Throne chamber
          entrance: yes
          shape: round
          has: [throne, roots, rubble]
          exits: [{to: Treasury, kind: stairs}, Playroom]
          text: Rain falls on four stone seats, the last one small. The three dead overhead turn their eyes. "Where is the boy?" one whispers. "He is not allowed out."
          secret: Lifted down and given back their son, they grant the party whatever is in the treasury.
        - name: Treasury
          has: [chest, pool]
          exits: [{to: The den, kind: water}]
          text: The water is waist deep, and gains a foot an hour. Groping up the 550 silver takes two hours.
          secret: Each piece taken without leave is known to the boy, who thinks that it is a game, and follows.
        - name: Playroom
          size: small
          has: [bones, table]
          exits: [{to: The den, kind: secret}, Nurse's cell]
          text: Clay horses are drawn up for battle, and one side has been moved today. Small handprints are pressed an inch into the stone.
          hidden: One horse is missing from its rank, and hoof marks have been drawn up to the wall.
        - name: The den
          size: small
          shape: rough
          has: [roots, nest]
          text: The young [[barrow king]] sits in a hollow with a badger that he has hugged too hard. "It stopped," he says. He wants to play {game}.
          secret: After one game, honestly played, he is sleepy, and can be carried to his seat.
        - name: Nurse's cell
          optional: yes
          size: small
          has: [coffins]
          text: A [[skeleton]] in an apron wrings its hands. It hums the one lullaby that makes him obey, and a listener can learn it with <<performance>>.
          hidden: "Its wages are untouched: {small treasure}."

    The Backward Brook:
      kind: spring
      where: {terrain: [dense forest, mountains]}
      text: A spring swallows its stream. The water runs uphill to it, and leaves rise from the surface to the twigs.
      hidden: A broken thing held under comes out whole. So does a burnt letter, given the ash. An old man, {man#1}, is undressing on the bank. His wife holds a sandglass, and her hands shake too much to turn it.
      secret: The water works by going back. A minute too long turns a sword to ore, and a hand to a baby's. Timing it takes a <<wits test>>. {man#1} wants forty years off, and offers 90 silver for a timekeeper. Success gives him that, and takes every memory of his wife, as she has guessed and he has not. Failure leaves a baby. Told the price, he asks the party what they would do.
      rumour: Take the pieces to {here}, whatever it was, and count carefully.
      tie:
        to: ruin
        here: Someone has swept up the ashes of a will at {there}, meaning to bring them here.
        there: A dead clerk clutches a jar of paper ash labelled "The true will", and directions to {here}.

    Hoodman's Camp:
      kind: camp
      where: {terrain: dense forest}
      text: Twenty people in sacking hoods live round a fire. Nobody uses a name, or points.
      hidden: They are runaways from the fair folk, who cannot fetch back what they cannot recognise. Guests go hooded too. They know the rules of every fairy bargain. Their eldest counts the bowls twice, then draws a guest aside and asks for help, quietly, before the singing.
      secret: "There are twenty-one hoods at supper. The extra is a [[fair knight]], listening for a voice he knows; he cannot touch salt or tell a direct lie. Three hoods leave the salt: a girl with a sore mouth, an old man who is fasting, and the knight, who answers every question with another. Pulling off a wrong hood loses that runaway for ever. Once unmasked, the knight must leave, and in thanks the camp finds the flaw in any one bargain or curse."
      rumour: If you've made a bad bargain under the hill, ask at {here}, and give no name.
      tie:
        to: lived-in
        here: One runaway longs to send word to her mother at {there}, {way}.
        there: A mother goes about calling her lost daughter's name, which would be fatal if she ever reached {here}.

    The Stave Church:
      kind: temple
      where: {terrain: [dense forest, mountains]}
      text: Tarred gables rise one above another, with a carved dragon at each peak. Deep scratches run round the walls.
      hidden: "{man#1} keeps the lamp alone, and shelters anyone. On moonless nights 3d6 [[ghoul|ghouls]] come out of the old graves and try the doors. He asks the party to stay, and offers the poor box, 120 silver."
      secret: The carvings wake and fight as two [[wyvern|wyverns]] for as long as someone rings the bell, and kill whatever moves outside. {man#1}'s shoulder has failed, and the dark of the moon is in two nights. Each of its six hours takes an <<endurance test>> from a ringer. Whenever the bell stops, 1d4 ghouls get in by the vestry shutter, unless it has been found and barred.
      rumour: The wooden dragons at {here} have been seen with blood on their teeth.
      tie:
        to: underground
        here: The dead gather at {there}, {way}, and could be caught there by day.
        there: Ten [[ghoul|ghouls]] lie heaped asleep in a recess, with tarred splinters from {here} under their nails.

    The Amber Pit:
      kind: mine
      known_as: Cut Rope Shaft
      where: {terrain: dense forest}
      text: Logs shore up a shaft among pines. The windlass rope has been cut from above.
      hidden: "Thirty feet down, galleries follow a seam of amber: 2d6 × 10 silver a day. One lump, as big as a door, has a winged woman in it."
      secret: The thing in the amber is a [[harpy]] of an older and larger sort, and her eyes follow the lamp. The lump would fetch 1,500 whole. It is cracked, and warmth widens the crack.
      rumour: They found something at {here} too big to bring up and too good to leave.
      tie:
        to: settlement
        here: The foreman who cut the rope is seeking a buyer at {there}.
        there: A nervous miner shows collectors a feather set in amber, and says the rest is at {here}.
      people:
        - "{man#1}, trapped miner, wants ten minutes alone with his foreman."
      choices:
        promise:
          - to carry her rescuer anywhere, once
          - to tell where the forest's first king is buried
          - to kill one person, no questions asked
      rooms:
        - name: Shaft foot
          entrance: yes
          size: small
          has: [rubble, barrels]
          exits: [Seam gallery, Miners' refuge]
          text: The cut rope lies in coils. On the timbers someone has chalked "NO LAMPS PAST HERE" and, lower down, "Please come back."
        - name: Seam gallery
          shape: long
          has: [rails, crystals, cart]
          exits: [The lump, Old working]
          text: Amber glows in the clay like barley sugar, with wasps and ferns in it. A thin tapping comes from farther on.
          hidden: The cart would bear the great lump. Raising it needs two ropes and four people.
        - name: Miners' refuge
          size: small
          has: [beds]
          exits: [{to: The lump, kind: door}]
          text: Two miners, {man#1} and his niece, have lived nine days on candle ends, in the dark. They want to go up first and argue afterwards.
          secret: Wet clay packed in the crack holds it for a day. They have been doing so, and the clay here is finished.
        - name: The lump
          size: large
          has: [crystals, pool]
          text: She hangs in gold with her wings half open. One talon is free, and taps. Through the crack she offers {promise}.
          secret: Ten minutes of flame, or an hour of sun, frees the [[harpy]] (<<a champion>>). She keeps her word, but eats somebody first. The shards fetch 300 silver.
        - name: Old working
          optional: yes
          size: small
          has: [bones, rubble]
          text: Antler picks lie round a hollow of the same shape as the great lump, burst from inside.
          hidden: Among the bones is {treasure}.

    The Hanging Armoury:
      kind: battlefield
      where: {terrain: dense forest}
      text: Swords, shields and helmets hang from the branches on ivy, chiming. There are no bones.
      hidden: The fair folk disarmed an army here and could not touch the iron afterwards. Any common weapon can be had, a little rusty. A [[fair knight]], grey with sickness, sits upwind and asks politely what the party would charge for haulage.
      secret: The iron is poisoning the wood. Whoever carts it all off, six loads, is given a night's dancing and a purse that holds 5 silver each morning. Whoever takes only the best is pelted by [[thornling|thornlings]]. A load takes half a day to get beyond the trees, and sells for 40 silver. The best piece is a general's sword (<<small damage bonus>>). Its owner's [[ghost]] still hangs on to it, and wants the iron left until the wood is dead; he gives the sword to anyone who sends the knight away.
      rumour: Swords grow on trees at {here}.
      tie:
        to: wild
        here: The army was turned into the frogs at {there}, {way}.
        there: The frogs here sit in ranks, and come to attention if shown a helmet from {here}.

    Briarhold:
      kind: ruin
      where: {terrain: [dense forest, forest]}
      text: One turret shows above thirty feet of briar. Scraps of fine cloth flutter on the thorns.
      hidden: Cutting through takes three <<strength tests>>, under attack from 2d4 [[thornling|thornlings]]. Inside, a whole household sleeps among 900 silver of furnishings.
      secret: The sleepers were put under because they had the sweating plague, until a cure should be found. A notice on the gate explained this, and has fallen face down.
      lie: A kiss will wake the heiress of {here}, and she comes with the castle.
      tie:
        to: lived-in
        here: A herbalist at {there} has cured the sweat for years, with willow bark.
        there: A herbalist's family has handed down a remedy, and an undelivered order for sixty doses from {here}.
      choices:
        waker:
          - who: the cook
            wish: to know who has let the fire out
          - who: a page of eight
            wish: his mother, who is asleep in the hall
          - who: the chaplain
            wish: to be put back to sleep before he kills anyone
      rooms:
        - name: Gatehouse
          entrance: yes
          size: small
          has: [roots, bones]
          exits: [{to: Great hall, kind: door}]
          text: Four suitors hang in the thorns, in the fashions of four reigns. A board lies face down in the path. The gate is barred on the outside.
          hidden: "The board says: \"Sweating sickness. Wake none until you bring a cure.\""
        - name: Great hall
          size: large
          has: [table, benches, beds]
          exits: [{to: Stillroom, kind: door}, {to: Turret, kind: stairs}]
          text: Sixty people sleep on pallets in rows, flushed and damp, each with a basin. The plate and hangings are worth 600 silver.
          secret: Whoever handles them must <<roll poison>>, or take a fever in two days (<<exhaustion>> daily) that spreads. Boiling makes them safe.
        - name: Stillroom
          size: small
          has: [vats, books]
          exits: [{to: Turret, kind: secret}, {to: Buttery, kind: door}]
          text: A physician sleeps over her notes. She had tried eleven remedies, and the twelfth line reads "Willow b".
          secret: Willow bark does cure it, and brewing enough takes <<medicine>>. A thorn in her thumb holds the spell, and drawing it wakes everyone.
        - name: Turret
          shape: round
          has: [beds, chest]
          text: "The heiress, {woman#1}, sleeps among 300 silver of jewels, with a note pinned to her: \"Do NOT.\""
          secret: A kiss wakes her alone, and infects the kisser. If the house is cured she gives the jewels, and a home here for life.
        - name: Buttery
          optional: yes
          size: small
          has: [barrels]
          text: A falling slate has woken {waker.who}, who is feverish, has three days to live, and wants {waker.wish}. The sufferer means to walk to the nearest village for help, and must be talked out of it.

    Stiltfoot Camp:
      kind: camp
      where: {terrain: dense forest}
      text: Huts on high poles, and people striding between them on stilts. Not one foot touches the ground.
      hidden: They gather resin, and sell stilts and a lesson for 10 silver. They beg visitors to climb up, quickly. The leaves behind the party are rising in a long, slow wave.
      secret: "A [[lindworm]] hunts under the leaf mould by feeling footfalls, and mistakes stilts for saplings. It has lately taken to eating saplings. It takes one hut's pole each night. The headwoman, {woman#1}, has a vat of hot resin slung over a pit, and needs someone to run eighty paces on foot to bring the worm under it: two <<athletics tests>>, or a drum dragged on a rope. She pays 300 silver in amber. If nothing is done, the nursery hut falls on the third night."
      rumour: Nobody at {here} has touched the ground in seven years.
      tie:
        to: any
        here: The camp's best hunter went for help, and broke a stilt at {there}.
        there: A woman from {here} is perched on a rock with one stilt, and cannot be persuaded to step down.

    The Sunless Orchard:
      kind: dungeon
      where: {terrain: [dense forest, hills]}
      text: An apple tree grows upside down from the roof of a cave mouth. More follow it into the dark.
      hidden: The avenue descends through three terraces, crossed by a black stream. Fruit of real gold hangs at the bottom, twelve apples at 80 silver each. A [[lindworm]] is wound among the trunks.
      secret: The worm wakes when an apple touches the ground, and picking one shakes down another. It will not cross the stream. A blanket held by four people would do.
      rumour: Gold grows on trees under {here}, and you mustn't let it drop.
      tie:
        to: lived-in
        here: A pip has been planted in a cellar at {there}, {way}, and the worm can smell it.
        there: Someone here is raising a gold-leaved seedling in the dark, from a pip stolen at {here}. The ground trembles at night.
      style: cave
      choices:
        gardener:
          - who: a [[knocker]]
            price: a pie
          - who: a blind [[goblin]]
            price: a description of the sky
          - who: a [[ghost]] with a pruning hook
            price: a promise to plant one pip in the sun
      rooms:
        - name: Blossom terrace
          entrance: yes
          size: large
          has: [roots]
          exits: [{to: Green terrace, kind: stairs}]
          text: White petals fall upwards and lie on the roof. A dead man has been pressed flat into the floor, with a gold apple stalk in his fingers. A groove a yard wide leads down.
        - name: Green terrace
          has: [roots, table]
          exits: [{to: Black stream, kind: stairs}, Cider house]
          text: The fruit here is brass, and sour. The trees are tended by {gardener.who}, who is setting out straw under each with great care.
          secret: For {gardener.price}, the gardener lends a long-handled net, and says which apple is ripe enough to come away alone.
        - name: Black stream
          has: [stream]
          exits: [{to: Gold terrace, kind: stairs}, {to: Windfall pool, kind: water}]
          text: The water is fast, chest deep and very cold. One slimy plank crosses it (<<agility>> at a run). The far bank is scored by claws, and the near bank not at all.
        - name: Gold terrace
          size: huge
          has: [roots, pillars, bones]
          text: Twelve apples hang just above a tall person's reach. The [[lindworm]] is the floor between the trunks, and breathes once a minute.
          secret: Each picking shakes down another, to be caught with <<agility>>. Awake, it reaches the stream in <<3 rounds>>.
        - name: Cider house
          optional: yes
          size: small
          has: [barrels, vats]
          text: A press with gold in its cracks, worth 40 silver scraped out. One cask is left. A cupful makes the drinker fall gently upwards for a minute.
        - name: Windfall pool
          size: small
          has: [pool, bones]
          text: The stream drops what it carries here, ten feet down.
          hidden: A diver finds one bruised apple, worth 50 silver, and {small treasure}.

    The Woodwose Stone:
      kind: rock
      known_as: The Honeycomb Stone
      where: {terrain: [dense forest, mountains]}
      text: A boulder with a flat top, on which lie three hares, a honeycomb and a lump of raw silver.
      hidden: It is a silent market. Leave goods and withdraw; if the offer suits, the trade is made by morning. Salt, needles and cheese do best. A pedlar's boots stick out of a treetop, and their owner, {woman#1}, calls down a warning. She only touched the honey.
      secret: The other party is a shy [[hill giant]]. The last trader took both heaps, and the next person seen touching the stone will be thrown over a tree. The throw does <<heavy damage>>. The giant is the mossy bank behind the stone, and a <<notice test>> sees it breathe. Paying the cheat's debt, ten cheeses or 60 silver in salt, reopens the market at double rates. He cannot bear to be looked at, but will talk to someone whose back is turned.
      rumour: Leave a cheese at {here} and you may get its weight in silver.
      tie:
        to: settlement
        here: The cheat is spending freely at {there}, {way}.
        there: A pedlar pays in raw silver and laughs about the simple folk who leave it lying at {here}.

    Unburnt House:
      kind: ruin
      where: {terrain: [dense forest, forest]}
      text: A mile of black spars and pink willowherb. In the midst stands one wooden house, not even scorched.
      hidden: On the hearth, in a pot, sits a lizard like a live coal. Whatever building it lives in cannot burn. Everything round about tends to. Six burnt-out neighbours are coming through the spars with buckets, to drown it. The scuttle is empty, and its nose is twitching.
      secret: The lizard eats a pound of charcoal a day, and sneezes when hungry. The owner left when the neighbours worked it out. A sneeze lights everything within ten paces but the house. Drowned, the lizard bursts, doing <<heavy damage>>. Fed and carried in its pot, it is a stove, a siege weapon, or 400 silver from any smith. The neighbours would settle for half of that, and the house.
      rumour: One house came through the fire at {here} without a mark, and I'd like to know how.
      tie:
        to: settlement
        here: The owner has taken its mate to {there}, which is all thatch.
        there: A newcomer from {here} buys charcoal daily, and there have been three small fires in his street.

    The Adder Stone:
      kind: rock
      known_as: The Sunning Stone
      where: {terrain: [dense forest, hills]}
      text: A split boulder in a sunny gap. The crack is full of something that slowly pours over itself.
      hidden: Dozens of [[adder|adders]] are knotted round a ring of green glass. Looking through it shows fair folk, ghosts and illusions for what they are. A small gentleman in green is sitting near by with a forked stick and a hammer, and hopes that the party is just passing.
      secret: The snakes are torpid for an hour after dawn; at other times, hooking out the ring takes <<agility>>, or 1d4 adders bite. The gentleman is a [[fair knight]], sent to smash it, and afraid of snakes. He offers 150 silver for it, in dead leaves, as the ring would show. If he notices that he is being seen through, he asks pleasantly, "With which eye?" and puts that one out.
      rumour: The snakes at {here} are making a seeing-glass, as they do once in ten years.
      tie:
        to: lived-in
        here: The owner of the last ring lives at {there}, {way}.
        there: A one-eyed midwife advises anyone bound for {here} never to greet what they see.

    Lanternless Mile:
      kind: landmark
      where: {terrain: dense forest}
      text: Firs close in, black and straight. Dropped lanterns lie along the way, every one with oil in it.
      hidden: No flame will burn here. The crossing takes an hour by touch, and something walks alongside, breathing. Going round costs a day. Halfway, a child can be heard trying not to cry.
      secret: What breathes is a [[black dog]], and takes whoever is last in line when a voice is raised. A party that goes abreast, hands joined, is safe. Its larder, halfway and twenty paces left, holds 340 silver and a living boy. The boy calls out when he hears steps, and anyone who answers has raised a voice. Leaving the path without a line means <<navigation>>, or another hour in the dark. The dog lies across him, and must be drawn off by a shout from somebody willing to run.
      lie: A boy was lost at {here} last week, and would come at once if you shouted for him.
      tie:
        to: lived-in
        here: The boy's sister, who let go of his hand, is at {there}, {way}.
        there: A girl here has counted the paces to the spot in {here} where her brother was taken, and will lead anyone back.

    The Sow's Ear:
      kind: cave
      where: {terrain: [dense forest, hills]}
      text: Ferns bristle in a cave mouth shaped like an ear. Every sound nearby seems to slide into it.
      hidden: At the end of a spiral passage is a seat. Name a place in any forest, and whatever is being said there can be heard.
      secret: A deaf [[ogre]] has taken the seat because it is the only place he can hear birdsong. He will give up ten minutes of it for a really good meal.
      rumour: Mind what you say under trees, for it all ends up at {here}.
      tie:
        to: any
        here: He keeps hearing someone call for help at {there}, and it spoils the thrushes.
        there: A pedlar pinned under his own pack has been shouting for days, audible only at {here}.
      choices:
        overheard:
          - two foresters agreeing to fire a village on quarter day
          - a woman telling her child which oak the silver is under, 200 of it
          - somebody describing the party, and naming a price
      rooms:
        - name: Outer ear
          entrance: yes
          size: large
          has: [fungus]
          exits: [The spiral]
          text: Every footfall is sucked inwards. Bones of cattle are stacked neatly by the wall, under a charcoal drawing of a thrush.
          secret: Whatever is said here is heard on the seat, plans included.
        - name: The spiral
          exits: [The drum, The seat]
          text: "The passage winds in, and old whispers run along it. Amber wax coats the floor: <<agility>>, or stick fast, noisily."
          hidden: Voices are caught in the wax. One lump, warmed, gives {overheard}.
        - name: The drum
          size: small
          shape: round
          has: [pool]
          exits: [{to: The seat, kind: secret}, Larder]
          text: A skin of stone, thin as a plate, closes one side, and shivers at each word.
          secret: A shout here stuns whoever is on the seat for <<3 rounds>>. A blow opens a way through, and deafens the cave for ever.
        - name: The seat
          shape: round
          has: [throne, bones]
          text: The [[ogre]] sits with his eyes shut and tears running down. "Blackcap," he says. "Hush." Off the seat he hears nothing at all.
          secret: A good meal takes <<survival>> and fresh meat. For a caged songbird that he could feel sing, he would give the seat up for good.
        - name: Larder
          optional: yes
          size: small
          has: [cages, barrels]
          text: A minstrel, {man#1}, is being kept until he can do a nightingale. The bars take <<strength>>, and the ogre hears nothing unless he is on the seat. The minstrel offers his rescuers {treasure}.

    The Tallow Wood:
      kind: grove
      where: {terrain: dense forest}
      text: Every fir is hung with candle ends, and the trunks are white with wax. None is lit.
      hidden: At dusk they light themselves, one for each person in the wood. A count shows how many are following the party. A chandler's widow, {woman#1}, is going from tree to tree with a snuffer, looking for the flame of the man who killed her husband.
      secret: Tonight there are five extra, for [[ghoul|ghouls]]. Snuffing a candle blinds its owner for an hour, but nothing shows whose is whose, except that a flame flickers when its owner runs. The widow has too many to try, and has blinded two strangers already. The party can find their own by running on the spot. The ghouls rush at midnight, when their five flicker together and can be pinched out. A candle taken away shows whether its owner lives, and is worth 50 silver.
      rumour: Count the lights at {here}, and then count your friends.
      tie:
        to: any
        here: One candle has burned for years, for someone who left by a hole leading to {there}.
        there: A lost woodcutter, certain that he is still in the trees at {here}, asks the way out.

    Fort Farthest:
      kind: keep
      where: {terrain: [dense forest, forest]}
      text: The stockade gate stands open, and the flag is still up. Nobody challenges you.
      hidden: Thirty bowls of porridge have dried on the tables. The armoury is full, and the chest holds 450 silver. One [[soldier]], stone deaf, is barricaded in the bakehouse.
      secret: Each night a horn sounds in the trees, and hearers must <<roll will>> or walk towards it. A [[fair knight]] blows it, a mile off, where the garrison stands rooted to the knee. Wax is proof against it.
      lie: The garrison of {here} has deserted, and you could sleep there as safe as a bishop and take the pay chest home.
      tie:
        to: any
        here: A relief column, knowing nothing, has reached {there}, {way}.
        there: Twelve [[soldier|soldiers]] are resting here on their way to {here}, which has sent no report for a month.
      people:
        - "{man#1}, deaf soldier, wants somebody to give him an order."
      choices:
        stake:
          - the best voice in the party
          - a year's service
          - the party's ears
      rooms:
        - name: Gate and yard
          entrance: yes
          size: large
          has: [well, cart]
          exits: [{to: Mess hall, kind: door}, {to: Bakehouse, kind: door}, {to: Armoury, kind: locked}]
          text: Thirty sets of bare footprints cross the mud and go out, evenly spaced. A dog has been tied to the well, and has nearly strangled itself trying to follow.
        - name: Mess hall
          shape: long
          has: [table, benches]
          exits: [{to: Captain's room, kind: stairs}, {to: Bakehouse, kind: door}]
          text: Spoons stand in the porridge. On the wall someone has chalked a few bars of music, and then tried to scrub them out.
          hidden: The candles have been chewed. One man had the idea, too late.
        - name: Bakehouse
          size: small
          has: [fire, barrels]
          text: "{man#1} has a crossbow, the armoury key and no idea what happened. He reads lips badly."
          secret: He has been carrying bread to the garrison, and can lead the way. The roots gain an inch a day. Breaking the horn frees them.
        - name: Armoury
          has: [crates, chest]
          text: Bills, crossbows, and the pay chest. Rescued, the garrison votes the party half of it; robbed, it remembers.
          hidden: A keg of iron caltrops would pin the [[fair knight]] where he stands.
        - name: Captain's room
          size: small
          has: [beds, table]
          text: A letter on birch bark asks, for the third time, that the morning bugle be played in tune or not at all.
          secret: The knight will stake his horn on a contest of music (<<hard performance>>). If he wins, he takes {stake}.

    Saint Ninnoc's Hem:
      kind: shrine
      where: {terrain: [dense forest, forest]}
      text: Tied to a little stone foot, a red thread runs off among the trees at knee height.
      hidden: Followed by hand, it leads safely out of the forest by the shortest way, whatever the hour. It has never been known to break. A woman kneels at the foot. Her blind father set off along the thread an hour ago, and it has begun to twitch.
      secret: A [[giant spider]] has spliced in a line of its own, dyed with something. The join is a quarter of a mile along; a <<notice test>> finds it, by the stickiness. The false line ends under a trapdoor of moss, where the blind man hangs, alive until dusk, among packs holding 170 silver. Tugging it brings the spider out to look. Whoever knots the true ends together finds a red thread on their own cuff, which leads out of any one maze or cave.
      lie: The thread at {here} leads out of the forest, so safely that you can follow it with your eyes shut.
      tie:
        to: wild
        here: The cut end has been dragged to {there}, {way}.
        there: A red thread from {here} ends in a tangle round a lost and hopeful pilgrim, who is still holding on.
