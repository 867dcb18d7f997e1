stock:
  landmarks:
    Saint Illog's Thumb:
      kind: shrine
      text: Hands have worn smooth the hole in a stone hutch, no bigger than a beehive.
      hidden: Reach in, and something dry takes hold of you. It sets a broken bone or heals <<a wound>>, roughly, once for each pilgrim. A well-dressed woman has been kneeling here since dawn with her arm in the hole. She says that she is praying, and asks the party to take her bundle on ahead.
      secret: The saint hates a thief. Anyone carrying stolen goods is held by the wrist until they name the owner aloud. The kneeling woman is {woman#1}, and the bundle holds {treasure}. Its owner is her own mother, who is coming up the path with a constable. She offers half to be got loose; pulling does <<damage>>. Whoever talks her into confessing (<<persuasion>>) may be healed twice.
      rumour: My uncle put a crushed hand into {here} and was milking by evening.
      tie:
        to: lived-in
        here: One pilgrim tore free, minus a glove and two fingers, and lies up at {there}.
        there: A guest with a bandaged hand and six stolen spoons blanches at any mention of {here}.

    Fleece and Fang Hall:
      kind: house
      text: Wolf skulls cover the gable of a long stone hall. Spiked collars are drying on the wall.
      hidden: "{woman#1} breeds [[war dog|war dogs]], and sells one for 120 silver to anyone whom it will take meat from. She has lost five this month, and two fingers."
      secret: One [[werewolf]] killed them, and is working through the kennel before it comes for her. She has a silvered boar spear, and needs three people to hold the doors tonight. The hall has two doors and a smoke hole, and it comes by the one that is not watched, after calling for help in a man's voice. The dogs will not attack it, for it is her old kennelman, {man#1}; his name is on a peg, and calling it stops him for <<a round>>. She pays with a dog each.
      rumour: Something is killing the mastiffs at {here}, one a night, and not eating them.
      tie:
        to: wild
        here: By day the werewolf lies up at {there}, {way}, in the shape of a man.
        there: Behind a screen of cut branches sleeps a naked man, with dog bites on his arms and a collar from {here} for a pillow.

    Gethin's Skeps:
      kind: farm
      text: Thirty straw skeps surround a low cottage. Each is tied with a black ribbon.
      hidden: "{woman#1} keeps the late widow's hives and tells them all the news. She trades a pot of honey for anything they have not heard. The widow's nephew, {man#1}, is loading the hives on a cart, and offers 20 silver for help. The bees are roaring."
      secret: The bees tell her things back. She knows of every death within three hexes by nightfall, and roughly how it was done. They say that the nephew smothered his aunt, but bees cannot testify. He does not know that they know. Accused near the skeps, he bolts, with two [[wasp swarm|swarms]] behind him; the pillow, with her tooth in it, is under his cart seat. If {woman#1} keeps the hives, the party may ask after any death, for ever.
      rumour: The beekeeper at {here} had her mourning on before the messenger reached her.
      tie:
        to: wild
        here: Yesterday the bees reported a stabbing at {there}, and she wants the body decently buried.
        there: Bees cluster on a heap of loose earth, under which lies a stabbed pedlar with honey from {here}.

    The Counting Stones:
      kind: stones
      text: Knee-high stones stand in a ring, each daubed with several different numbers in chalk.
      hidden: Nobody gets the same total twice. A <<hard wits test>> reveals that one stone shuffles round behind whoever is counting. A surveyor, {man#1}, has been here eleven days, and offers 60 silver for the true number.
      secret: Lay a hand on that one and it must follow you for a week, at <<slow speed>>. It will hold a door, weight a rope or trip a pursuer. The stone can also be caught by two people counting in opposite directions, or by flour on the grass. But the ring is a fence, and while it is one stone short a [[black dog]] gets out each night, and tracks the borrower. The surveyor means to cart the stone to the capital for good.
      rumour: Get the right total at {here} and you can take one home.
      tie:
        to: [settlement, farm]
        here: Another stone followed a child home to {there} and has never gone back.
        there: A small boulder trails after one of the children, whose mother wants it returned to {here}.

    Bonesetter's Yard:
      kind: house
      text: Crutches are stacked against a whitewashed barn. Indoors, somebody is biting on a strap.
      hidden: "{woman#1}, once an army surgeon, has <<master medicine>>. For 200 silver and a week in bed she can replace a lost hand or foot. Her patient is a ploughboy with a crushed wrist and no money. She needs two people to hold him, and somebody to pay."
      secret: The limb must be less than a day dead, and the patient supplies it. It keeps one skill of its owner's <<proficient>>, and one grudge. She has a swordsman's right hand on ice until tomorrow noon. She would give it to the boy for 100 and a strong assistant (<<medicine>>). A one-handed [[knight]] arrives within the hour, and offers 300, then threats. The boy, if he gets it, follows the party as a swordsman; the knight, if refused, waits for him outside.
      rumour: My brother lost a hand to a millstone, and came home from {here} with two.
      tie:
        to: any
        here: The swordsman's killer is resting at {there}, {way}, and the hand will know her.
        there: A woman with a fresh cut across her cheek is asking what became of a body that was carried to {here}.

    Pugh's Lean:
      kind: tower
      text: A slim tower tilts so far that its washing hangs clear of the wall. Nine ropes hold it up.
      hidden: "{man#1}, a [[sorcerer]], lives on the slope of his own floors. He identifies enchanted things for 30 silver or a new rope. One rope parts as the party arrives, and the washing drops a yard. He screams down an offer of 100 silver."
      secret: The tower leans towards the greatest treasure in the march, as its builder intended. He is too frightened to leave it and look. The other ropes go at one an hour. Rigging a new one takes <<climbing>> and <<strength>>; a failure does <<damage>>. Or the pull can be eased by setting 300 silver or more on the far side, for as long as it stays. If the tower falls, it points exactly, and he comes along, complaining.
      rumour: The tower at {here} was built straight, and it's pointing at something.
      tie:
        to: underground
        here: The tower's plumb lines all indicate {there}, {way}.
        there: A sealed crock of 800 silver, sunk in the floor, hums and strains towards {here}.

    Goblin Fair:
      kind: camp
      text: Awnings made of stolen shirts, and a din of small people haggling. Everything smells of fried mouse.
      hidden: Thirty [[goblin|goblins]] sell odd boots, keys, teeth and lamp oil at half price. A truce holds while the big candle burns. One stall has something that a traveller lost years ago. Another has a miller's child in a hen coop, at 80 silver or a good set of teeth.
      secret: The candle is cut short whenever rich customers arrive. It has twenty minutes left, and the stallholders keep glancing at it. Each purchase takes five minutes of haggling, or one with <<intimidation>>. When the flame dies, everything that the party carries becomes stock. Nothing in the law says that a customer may not add wax, or walk off with the candle and take the truce along.
      rumour: Whatever you've lost, it'll turn up for sale at {here}.
      tie:
        to: [ruin, underground]
        here: One key, priced at three teeth, opens a strongbox at {there}, {way}.
        there: A strongbox of 300 silver is bolted down here; small muddy footprints lead from its empty key hook towards {here}.

    Saint Wenna's Umbrage:
      kind: shrine
      text: The wooden saint in this niche is turned to face the wall. The offerings at her heels have gone mouldy.
      hidden: Turned round, she swivels back. Rain falls on this spot and fifty paces about it without a pause. A family stands in the wet with a cart, begging her for rain on their own parched field. The father is about to try an axe.
      secret: Someone prayed for a dry harvest, got it, and never said thank you. Any sincere apology will do. She then grants the speaker three days of chosen weather. The apology must name a real ingratitude of the speaker's own, and she knows. A glib one earns a private cloud for a week, with no fires and no dry bowstrings. The axe brings lightning (<<heavy damage>>). The family offers a heifer for the three days, which the party may want for itself.
      lie: Give the saint at {here} a good slap and she'll do whatever you ask.
      tie:
        to: lived-in
        here: The man who never thanked her is staying at {there}, under a small cloud.
        there: A prosperous farmer, staying here, is always damp, even indoors, and refuses to discuss {here}.

    The Barred Door:
      kind: inn
      text: This inn has arrow slits for windows. The landlord looks you over through a grating, and asks you to touch an iron nail.
      hidden: Beds are 3 silver. The door is shut at sunset, and {man#1} opens it for nobody until dawn. Guests who take a watch drink free.
      secret: After midnight someone known to each guest knocks, hurt and begging. It is three [[fair knight|fair knights]], who cannot enter unasked. Once, eight years ago, it really was his son. Each watcher must <<roll will>> or start lifting the bar, and a friend can stop them. The knights cannot lie, so "Are you my sister?" gets only sobbing. Tonight a fourth voice says plainly, "I am a carter, and my leg is broken." It is true. Fetching him in takes <<3 rounds>> outside; he carries {treasure}.
      rumour: You'll sleep safe at {here}, if you can bear what you hear outside.
      tie:
        to: wild
        here: The fair folk keep the landlord's son at {there}, {way}, and would play any game for him.
        there: A youth sits in a ring of pale grass, unable to leave it, nursing knuckles that he broke knocking at {here}.

    Deserters' Rest:
      kind: camp
      known_as: Shieldthatch
      text: Huts roofed with army shields, paint side down. A sentry salutes, then looks annoyed with himself.
      hidden: Fourteen [[soldier|soldiers]] and their families grow beans. They will sell armour cheaply, or hire out at 3 silver a day for anything but the Crown. A pedlar who stayed last night left early, and without his pack.
      secret: "These soldiers ran after refusing to burn a chapel with people in it. Their corporal, {woman#1}, still has the order, signed and sealed. The pedlar was a scout, and a thief-taker with ten [[hunter|hunters]] will be here at dawn. {woman#1} asks the party to choose: help to hold the bean rows, lead the children away, or show the thief-taker the order. He is honest, and <<persuasion>> turns him. If the camp is saved, two soldiers then serve the party for nothing."
      lie: The men at {here} burned a chapel full of children, and there's 50 silver on each head.
      tie:
        to: settlement
        here: The captain who signed the order is now a magistrate at {there}.
        there: The magistrate is quietly hiring killers to recover one sheet of paper from {here}.

    The Anchorhold:
      kind: temple
      text: Built on to the side of a chapel is a stone cell. It has a slot and no door.
      hidden: "{woman#1} was walled in twenty years ago and gives excellent advice. An hour with her grants <<luck>>, once."
      secret: "{woman#1} has changed her mind. Her two devoted attendants live off the pilgrims, and sing loudly whenever she brings it up. The wall takes an hour with a pick, and the attendants' bell brings twenty [[commoner|pilgrims]] in ten minutes. They would accept a miracle, such as an empty cell, or a volunteer; one of them longs for the place. Freed, she shows where the attendants keep 260 silver, and is terrified of the sky."
      rumour: The holy woman at {here} ends every blessing by asking if you own a pickaxe.
      tie:
        to: settlement
        here: The anchoress has a sister at {there}, who has kept a bed made up for her.
        there: A baker's letters to her sister at {here} come back with replies in the wrong handwriting.

    Mole Hall:
      kind: house
      where: {terrain: [plains, forest, hills]}
      text: Smoke rises from a chimney at ground level. Hundreds of small black pelts are pegged out round it.
      hidden: "{man#1}, molecatcher, sells waistcoats. By lying with his ear to the ground he can tell what is hollow for half a mile, and hires at 5 silver a day. He has not slept for a week, and offers a year's service to anyone who will sit up with him."
      secret: "Something large has been tunnelling towards his bedroom at a yard a night. It is six [[ghoul|ghouls]], and they have four yards to go. He can chalk the very spot. They come through one at a time, and a countermine (<<repair>>) or a diverted ditch would finish them. They can also be talked to through the wall: all they want is the coffin that he uses as a bed, and its 150 silver of fittings."
      rumour: The molecatcher of {here} can hear a buried room, and he's stopped sleeping.
      tie:
        to: underground
        here: The ghouls' tunnel starts at {there}, {way}.
        there: Behind a heap of gnawed bones, a crawlway scored by fingernails runs all the way to {here}.

    Keening House:
      kind: house
      known_as: Hidebound House
      text: Every window of this tall farmhouse is nailed over with hide. Ash has been spread thickly all round it.
      hidden: "{man#1} and his two daughters have not slept at night since the funeral. Each dawn the ash shows bare footprints, circling. They offer 150 silver."
      secret: "{man#1}'s dead wife comes as a [[ghoul]] (<<a champion>>), calling the girls in her own voice. The younger has begun loosening nails. The body goes back to its grave at cockcrow, and can be burnt there. Tonight the dead woman comes in by the younger girl's window, unless somebody has won the child's trust or checked the nails. The prints can be followed at dawn with <<survival>>. Enough of the mother is left that, if the girls are allowed to say goodbye through the door, she goes to the fire without a fight."
      lie: The widower at {here} has boarded his daughters up for their dowry, and they'd bless whoever broke in by night.
      tie:
        to: underground
        here: The dead woman lies at {there}, {way}, and has opened the graves on either side.
        there: Three coffins have been dragged in here. The woman in the middle one has ash from {here} on her feet.

    Castle Perrow:
      kind: castle
      text: Smoke hangs over a grey castle with one tower down. Besiegers' huts ring it, just out of bowshot.
      hidden: Sixty [[soldier|soldiers]] have sat here since spring. Inside, {woman#1} has fourteen left, and is eating the horses. A drain in the ditch admits one person at a time.
      secret: The besiegers' mine is under the keep, and will be fired in three nights. She gives 600 silver to have it collapsed, or her son taken out. Their captain gives 300 for the drain.
      rumour: They can't last another week at {here}, and both sides are hiring.
      tie:
        to: lived-in
        here: "{woman#1}'s brother is at {there}, {way}, and has been told that she surrendered."
        there: A [[knight]] has halted here with thirty spears, in mourning, on a false report that {here} has fallen.
      people:
        - "{woman#1}, lady of the castle, wants her son to see his eighth birthday."
      choices:
        sapper:
          - has a brother in the garrison
          - has not been paid since spring
          - is sure that the roof will fall on him first
      rooms:
        - name: Gate passage
          entrance: yes
          shape: long
          has: [rubble, barrels]
          exits: [{to: Bailey, kind: door}]
          text: Six gaunt [[soldier|soldiers]] hold the gate. They let down a rope for anyone with a white cloth or a ham. Everyone who comes this way is seen by both sides.
        - name: Bailey
          size: large
          has: [well, stalls, rubble]
          exits: [{to: Keep hall, kind: door}, {to: Cellar, kind: stairs}]
          text: One horse is left, and a boy of seven is standing in front of it with a wooden sword. He is the heir, and will not go anywhere without it.
        - name: Keep hall
          shape: square
          has: [throne, table, chest]
          exits: [{to: Cellar, kind: stairs}]
          text: "{woman#1} has set bowls of water about the floor, and watches them. \"Sixty men, and I am to be beaten by a shovel.\""
          hidden: The bowl nearest the cellar stair shivers.
          secret: She would yield for a safe conduct, but will not be the one to ask.
        - name: Cellar
          has: [barrels]
          exits: [{to: Drain, kind: water}, {to: The mine, kind: secret}]
          text: Empty casks, and the sound of picks. An hour's digging at the loudest spot breaks through.
          hidden: Behind the casks, the steward has hoarded ten days' food and {treasure}.
        - name: Drain
          entrance: yes
          size: small
          shape: long
          has: [stream]
          text: A crawl through filth, out to the ditch. A sentry passes every quarter of an hour (<<stealth>>).
          secret: Turned into the mine with a few planks, the water would ruin it without a death.
        - name: The mine
          entrance: secret
          shape: long
          has: [pillars, barrels]
          text: Props stand packed with brushwood and pig fat. Four sappers work here, and their master {sapper}.
          secret: Pulling the outer props drops the tunnel harmlessly; <<roll dodge>>, or suffer <<heavy damage>>. Fire drops the keep.

    Saint Dunna's Chapel:
      kind: temple
      text: Wattle hurdles fence a whitewashed chapel. Three monks stand on a bench, and a goose patrols below.
      hidden: The goose is the saint's own, two centuries old, and bites anyone who has lied that day. Courts hire her at 50 silver a sitting. The monks beg the party to fetch something from the font, without saying what, and to get it away before the bishop's man returns at noon.
      secret: The goose has been biting all three monks since they told the bishop's man that she had never laid. The egg is in the font, and hatching. Anyone who has told no lie today can walk past the goose; the rest suffer <<light damage>>. The bishop would sell the chick to a torturer. The chick follows whoever it first sees, and hisses at every lie, theirs too. If the monks confess, the goose forgives them, and the bishop gets it.
      rumour: No liar can get past the goose at {here}.
      tie:
        to: settlement
        here: The goose is wanted for a trial at {there}, and needs a truthful escort.
        there: A man due to hang on one witness's word begs someone to fetch the goose from {here}.

    The Champion's Ring:
      kind: stones
      text: Eight posts of black stone enclose a floor of raked sand. No weed grows on it.
      hidden: Nobody can die inside the ring. Any wound taken there closes on stepping out, so it is the best of places to practise, or to settle a quarrel. A [[knight]], {man#1}, offers a friendly bout, horse against horse, and courteously takes the side with the sun in his eyes.
      secret: One post has cracked, and the charm fails within three paces of it. He gives ground, circles, and strikes only when his opponent stands there. A <<notice test>> finds raked-over blood, and one daisy. He has four horses tethered near by, worth 150 silver each, and yields them all if he is backed into that spot himself. An iron band would mend the post.
      lie: You can't be killed anywhere inside {here}, and there's a knight there who stakes his horse on a bout.
      tie:
        to: ruin
        here: A ninth post, cut as a spare, lies at {there}, {way}.
        there: A black stone post lies in straw, addressed to {here}; cuts stop bleeding within a yard of it.

    The House of the Vigil:
      kind: temple
      text: Nuns in mail stand round a chapel, facing inwards. Its door is bricked up.
      hidden: They feed travellers, and give 10 silver a night for a place in the ring. Something inside walks from window to window, asking in a child's voice to be let out.
      secret: The walker is their first abbess, who came back wrong, and fights as a [[barrow king]]. There were twenty sisters and are now seven. They would sooner go in and finish it while they can, and offer the altar gold, 700 silver.
      lie: The nuns at {here} have walled up a little heiress, and her family would give anything to have her back.
      tie:
        to: ruin
        here: The abbess's own crozier would pin her, and lies at {there}, {way}.
        there: An iron crozier, ground to a point, is hidden under rubble with a plan of the chapel at {here}.
      people:
        - "{woman#1}, prioress, wants it ended while she can still lift a sword."
      choices:
        lure:
          - a sister's childhood name
          - the voice of someone whom the listener failed
          - an offer to tell how each of them will die
      rooms:
        - name: The ring
          entrance: yes
          size: large
          shape: round
          has: [brazier, benches]
          exits: [{to: Nave, kind: locked}, {to: Crypt, kind: secret}]
          text: Seven nuns stand where twenty stood. The prioress, {woman#1}, has a sledgehammer for the bricks. "We wall it up behind you. Knock three and two."
          hidden: One sister keeps glancing at a slab in the grass.
        - name: Nave
          shape: long
          has: [benches, pillars, bones]
          exits: [Sanctuary, {to: Vestry, kind: door}]
          text: "Small bare footprints go from window to window, worn into the stone. The voice is always behind the next pillar, and tries {lure}: <<roll will>>, or put down the light."
          hidden: The shutters can be knocked out. Daylight weakens her.
        - name: Sanctuary
          shape: apse
          has: [altar, throne]
          text: The abbess sits behind 700 silver of altar gold, seven feet tall, with a child's mouth. She fights as a [[barrow king]], and commands the sisters first.
          secret: She is still bound by her own Rule, and must kneel in silence while the night bell rings.
        - name: Vestry
          size: small
          has: [bell, books]
          exits: [{to: Crypt, kind: stairs}]
          text: The Rule lies open at "When the bell is rung, all shall kneel, the abbess first." The bell is here, but its clapper has been wrenched out.
        - name: Crypt
          has: [coffins]
          text: Thirteen sisters lie in their mail. Fresh bread and a doll have been left on the steps.
          hidden: The clapper is hidden in the abbess's own coffin.
          secret: The youngest nun believes the voice, and has been coming in this way. She means to leave the slab open tonight.

    Ashen Camp:
      kind: camp
      text: Two dozen people sit under carts and blankets, with what they could carry. Their hair is singed.
      hidden: A [[wyvern]] fell on their harvest supper, and the barn caught. {man#1}, their smith, has forged a barbed harpoon and sixty feet of chain. None of them can throw it.
      secret: The wyvern has followed them, and takes one each dusk from the edge of the camp. Chained to something heavy, it cannot fly. They have 130 silver left, and would follow its killer anywhere. Someone must stand out as bait, and a lame grandfather has offered. The throw takes <<athletics>>, at <<bonus>> if the thrower waits until it has him. A cart will be dragged away; the old oak stump will hold. After a miss it takes the thrower instead.
      rumour: The burnt-out folk at {here} are one fewer every morning.
      tie:
        to: ruin
        here: The wyvern roosts at {there}, {way}, and is sluggish at noon.
        there: A [[wyvern]] sleeps here through the middle of the day, among shoes and shawls from {here}.

    Saint Erth's Sword:
      kind: shrine
      text: Under a slate canopy, a stone woman holds out a real sword, hilt first. It has no rust.
      hidden: Her fingers open for anyone who names a living enemy. The blade strikes true against that one (<<heavy weapon>>), and cannot be drawn against any other. A girl of fourteen stands before it, working up to a name. She asks the party how one fights.
      secret: "The enemy hears the naming, wherever they are, and always knows afterwards how near the sword is. If both still live at the next full moon, the saint comes for it as a [[stone sentinel]]. The girl's enemy is {man#1}, a [[knight]] who hanged her father for a hare, and lodges a mile off with four [[soldier|soldiers]]. Left alone, she names him and is dead by morning. Someone else may take the sword for her, or frighten him with it: three nights of feeling it come nearer, and he pays 300 silver and confesses."
      rumour: Name your enemy at {here} and you'll be lent the means.
      tie:
        to: any
        here: The last man named has fled as far as {there}, and still feels the sword pointing.
        there: A sleepless man sits with his face towards {here}, and offers 200 silver to have the sword there broken.

    Greywatch:
      kind: tower
      text: Lichen has not touched this tower, nor has any bird perched on it. A lamp shows at the top.
      hidden: Five floors are furnished for a [[sorcerer]] who is away. The door lets anyone in. Each landing has a mirror, and the top room holds books worth 650 silver.
      secret: The mirrors take note. Whoever carries anything down meets their own [[fetch]] on the stair, one from each glass. Covering each glass on the way up prevents it.
      lie: The wizard of {here} is dead, and has left nothing to guard his books.
      tie:
        to: lived-in
        here: The owner is at {there}, {way}, and sees all this in a pocket glass.
        there: A quiet traveller keeps consulting a hand mirror, which shows the stairs at {here}.
      choices:
        study:
          - a map of the march on which the party's camp fires are marked
          - a half-written letter that begins "Dear burglar"
          - a caged wren that recites whatever was last said here
      rooms:
        - name: Hall
          entrance: yes
          shape: round
          has: [benches]
          exits: [{to: Kitchen, kind: stairs}]
          text: Slippers wait by the door, and five dust sheets lie folded on a bench. In the mirror, the party's reflections come in a moment late, and look at what everyone is carrying.
        - name: Kitchen
          shape: round
          has: [fire, table]
          exits: [{to: Bedchamber, kind: stairs}]
          text: A kettle is just on the boil. A young man sits in the corner, and says that he is a guest, and cannot seem to leave.
          secret: He is a [[fetch]]. The thief whom he replaced is in this mirror, hammering. Breaking it kills both; pushing him against it swaps them.
        - name: Bedchamber
          shape: round
          has: [beds, chest]
          exits: [{to: Workroom, kind: stairs}]
          text: The bed is turned down. There is a second, tiny mirror inside the lid of the chest, which holds {treasure}.
          secret: It counts as a glass, and there is no sheet for it.
        - name: Workroom
          shape: round
          has: [table, vats]
          exits: [{to: Library, kind: stairs}]
          text: Mirrors in every stage of silvering lean with their faces to the wall, and mutter. The finished one on the landing shrugs off its sheet after ten minutes, unless it is tied.
        - name: Library
          shape: round
          has: [books, brazier]
          text: The books make four loads. On the desk is {study}. The lamp makes a mirror of the black window.
          secret: Things thrown from the window are not carried down, but lose half their worth. Reading here is free, and a day of it answers one question of lore.

    Bishop Odda's Coffin:
      kind: shrine
      text: Grey hair pours from a crack in a stone coffin, and lies about in drifts. Shears hang on a nail.
      hidden: It grows a foot a day. Plaited, it makes a rope that no fair creature or ghost can break or slip.
      secret: Odda allows ten feet to each caller. Anyone taking more is wound up in it (<<hard strength>>) and held until they have heard a sermon. A [[goblin]] has been there for three days, and is wavering. Its six brothers are in the bushes, and offer {small treasure} to have it cut out before it turns good. That earns the cutter a sermon of six hours (<<exhaustion>>). Whoever beats Odda on a point of doctrine (<<hard lore>>) is given fifty feet. The goblin, if left until dusk, is converted, and asks to carry the party's bags.
      rumour: If you ever need to tie up a ghost, get your rope from {here}.
      tie:
        to: underground
        here: Forty feet of the hair are holding something at {there}, {way}, and fraying.
        there: A [[ghost]] is trussed here in grey plaited hair from {here}, with about a week's wear left in it.

    The Lending Grave:
      kind: shrine
      known_as: The Sandglass Bed
      text: Under a canopy lies an open stone coffin, with a pillow in it. A sandglass stands on the rim.
      hidden: Whoever lies here is dead for one turn of the glass, and may put one question to anyone else who is. Someone must be there to shake them. A widow, {woman#1}, offers 40 silver to be shaken. She has three questions for her husband, and the last is where he put the money.
      secret: Waking takes an <<endurance test>>, at <<small penalty>> for each question after the first. On a failure another [[ghost]] gets into the body ahead of its owner, and tries to bluff. Unless the widow is held to one question, she wakes as {man#1}, a hanged horse thief, who knows none of her children's names. He will lie down again for one good dinner and a gallop, or if he is thrown in and held. She then shares her husband's 300 silver.
      lie: You can ask the dead all the questions you like at {here}, and everyone wakes the same as ever.
      tie:
        to: settlement
        here: A cobbler from {there} came back speaking like a countess.
        there: The cobbler has forgotten his trade since visiting {here}, and keeps ringing for servants.

    The Toothdrawer's Booth:
      kind: camp
      text: Molars hang on strings round a striped booth. A boy beats a drum whenever there is a scream.
      hidden: "{man#1} draws teeth for nothing, and very well. He sells sets at 20 silver, and a salve that lets a patient ignore the pain of one wound for an hour. The drummer boy has no teeth at all. He beats out of time to catch a traveller's eye, and points at a sack."
      secret: Each tooth goes to a [[hedge witch]], who can then make its owner ache or come when called. She has six hundred, and is nearly ready to call them all. The sack holds this month's forty teeth, and her [[crow swarm|crows]] fetch it at dusk. The toothdrawer's own were the first she took, so he fights if she bids him, weeping. Burning a tooth frees its owner. Swapped for a dog's, they bring her every cur in the march, and he pays 120 silver to see it.
      lie: It's pure charity at {here}, so have that tooth out.
      tie:
        to: ruin
        here: The witch keeps them at {there}, {way}, in labelled drawers.
        there: A cabinet hidden here holds six hundred teeth from {here}, each with a name; one is the sheriff's.

    Chapel of Ease:
      kind: temple
      text: The pews of this small chapel are armchairs. Snoring comes from the pulpit.
      hidden: Saint Lull's three priests hold that sleep is prayer. An hour here counts as a night's rest, and the offering is a pillow. One priest, red-eyed, asks whether any of the party sleeps soundly, and offers 90 silver for a night's work.
      secret: The priests take turns to dream one long dream, in which a door is being held shut. The third priest has lain awake for a week, and the others cannot go on. A stand-in meets a [[black dog]], and wakes with the wounds. Several may go in together, each with one thing that they dreamed of as a child. Holding the door until dawn takes three <<strength tests>>, or one lullaby (<<performance>>). If it opens, nobody within three hexes sleeps for a month. The wakeful priest has been listening to the dog, and would sleep if he confessed it.
      rumour: The priests at {here} are looking for a really sound sleeper.
      tie:
        to: underground
        here: The door in the dream is a real one, at {there}, {way}.
        there: A door here bulges and strains, held shut by nobody; snoring can be heard, as if from {here}.

    The Drill Ground:
      kind: camp
      text: Twenty farmhands with hay forks are turning left, in several directions. A one-legged woman is weeping with rage.
      hidden: "{woman#1} has a week to make a militia. She offers 8 silver a day to anyone who can shoot, shout or play the enemy."
      secret: Twelve [[bandit|bandits]] have promised to return for the harvest. Her best recruit is one of them, sent to spy, who has never been praised before and is badly torn. A <<notice test>> shows that he knows how to hold a sword. Shamed in public, he runs, and they come that night. Trusted, he tells their plan, and leads them into any trap. Each day's good teaching (<<fighting>> or <<intimidation>>) makes five farmhands stand; if fifteen do, the bandits go home, and the village adds 150 silver.
      rumour: They need a sergeant at {here}, or failing that a miracle.
      tie:
        to: [ruin, underground]
        here: The band is waiting for the spy's report at {there}, {way}.
        there: Eleven [[bandit|bandits]] are camped here, puzzling over a spy's letter from {here} that is all about his promotion.
