stock:
  landmarks:
    King Orm's Doorstep:
      kind: tomb
      text: Three slabs make a porch to a turfed mound. Somebody has left a pair of muddy boots outside.
      hidden: Guests who enter barefoot may sit at the stone table and ask the [[barrow king]] one question about the old days. His plate is worth 900 silver.
      secret: Orm holds strictly to the law of hospitality. Shod feet, drawn steel or a pocketed cup release him from it, along with six [[skeleton|skeletons]].
      lie: A king's plate is laid out in {here}, and the dead can't touch anyone who keeps his boots on.
      tie:
        to: any
        here: The owner of the boots ran barefoot as far as {there}, with a cup.
        there: A barefoot man crouches nearby, hugging a gold cup from {here} and begging someone to take it back.
      style: barrow
      choices:
        ask:
          - whether his enemy's line has died out
          - what became of the wolves of his day
          - whether anyone still sings about him
      rooms:
        - name: Porch
          entrance: yes
          size: small
          exits: [Guest Hall]
          text: A basin of clean water and a towel stand just inside. The floor beyond is strewn with sharp flints, then with rushes. A [[skeleton]] kneels, and holds out its hands for boots.
          hidden: The flints have been swept to leave a path for bare feet.
        - name: Guest Hall
          size: large
          has: [table, throne, fire]
          exits: [{to: Bedchamber, kind: door}, Boot Room]
          text: Orm rises for his guests, and five [[skeleton|skeletons]] serve dust on gold plate. One place lacks its cup. He answers his question, then asks {ask}. Guests must eat (<<endurance>>) or excuse themselves gracefully (<<persuasion>>).
          secret: A good guest is given {small treasure}. Anyone who restores the cup gets {treasure}.
        - name: Bedchamber
          size: small
          has: [sarcophagus, chest]
          text: He offers his own stone bed for the night, and stands in the corner until morning. A sleeper wakes healed of <<a wound>>. The chest is open, and holds {treasure}.
          secret: It is a test. He counts it at dawn.
        - name: Boot Room
          optional: yes
          size: small
          has: [bones]
          text: Thirty pairs of boots stand in a row, with the feet in them. The newest owner's pack hangs above, holding rope, a crowbar and {small treasure}. Orm regards these as rubbish, and anyone may have them for asking.

    The Fallen Bell:
      kind: landmark
      text: Mouth down, in a crater of its own making, lies a church bell. There is no church in sight.
      hidden: It weighs two tons. Raised with levers, it uncovers a flattened hat and a purse of 60 silver. Someone is knocking feebly inside. A tinker crawled under the lip out of the rain, and it settled.
      secret: A [[hill giant]] threw it because the noise hurt her teeth. Strike it, and she arrives within the hour, carrying something else to throw. Raising the bell without a sound takes three people and two <<strength tests>>; a failure rings it. The giant is in agony from one rotten tooth. Whoever climbs in and draws it (<<medicine>>) has her thanks, and the bell carried wherever they like.
      lie: Strike {here} three times and a saint will come to your aid.
      tie:
        to: [temple, settlement]
        here: The bell was torn from its frame at {there}, {way}.
        there: A splintered bell frame stands empty, with a notice promising 400 silver for what now lies at {here}.

    The Hanged Man's Larder:
      kind: ruin
      known_as: Halter Lintel
      text: Over the door of a roofless stone store, a noose is nailed like a horseshoe.
      hidden: Under the flagstones are thirty sealed crocks of salt butter, still good. Two [[rat swarm|rat swarms]] have been working at the lids for years.
      secret: The owner was lynched for hoarding in a famine. Five crocks hold 50 silver each beneath the butter, and weigh noticeably more.
      rumour: They hanged the hoarder of {here}, but they never found the hoard.
      tie:
        to: settlement
        here: The hoarder's daughter lives at {there} and can name everyone who pulled on the rope.
        there: An old woman is crossing twelve names off a wall, one a funeral; her father was hanged at {here}.
      choices:
        squatter:
          - who: a starving mother with three children
            wants: She has been living on one crock, and begs the party not to tell
          - who: an old man who pulled on the rope
            wants: He comes to apologise, and has never dared to go lower
      style: built
      rooms:
        - name: Store
          entrance: yes
          has: [rubble]
          exits: [{to: Butter Cellar, kind: stairs}]
          text: Empty shelves, and one flagstone with a ring in it. Beside it sits {squatter.who}. {squatter.wants}. The noose swings round to point at anyone who is carrying more than a week's food.
        - name: Butter Cellar
          has: [barrels]
          exits: [{to: Counting Hole, kind: secret}]
          text: Thirty crocks stand in rows, and the floor between them ripples with rats. They swarm at the first broken seal. A crock rolled into the corner draws them all for five minutes.
          hidden: One row stands out from the wall, which is painted canvas.
        - name: Counting Hole
          size: small
          has: [table, bones]
          text: The hoarder's [[ghost]] sits over his accounts, with a crooked neck. He throttles anyone who takes a crock for themselves. For each one given to the hungry he crosses out a line; after ten he vanishes, leaving {treasure}.

    The Iron Egg:
      kind: rock
      text: In a bowl of glazed earth sits a pitted black lump, waist high. Buckles and knives lean towards it.
      hidden: Within three paces, anyone in mail needs a <<strength test>> to step away. Six swords and a helmet are already stuck fast. A [[knight]], {man#1}, has been stuck to the far side since Tuesday, and will not take off his armour before strangers. He offers 50 silver to be freed with dignity.
      secret: A day's chiselling yields enough for one blade, which wounds fair folk and ghosts as if they were ordinary flesh. It ruins 100 silver of chisels. Heating the lump with a big fire kills its pull for an hour, but he must be shielded. A [[fair knight]] watches from a distance, and offers 200 silver to have it buried, with or without him.
      rumour: A star came down at {here}, and it takes the sword out of your hand.
      tie:
        to: lived-in
        here: The only smith who has worked the stuff has retired to {there}, {way}.
        there: Pins creep across the table towards an old smith's scarred hands; she can forge the iron of {here}.

    Mother Sallow's Cellar:
      kind: dungeon
      text: Steps go down into a hummock where a house once stood. The air coming up smells of vinegar and cloves.
      hidden: Three vaults of jars hold pickled voices, each labelled. A [[giant toad]] sits in the last, and speaks with whichever it swallowed most recently.
      secret: Drinking a jar lends that voice for a day. The shelf includes a bishop, a sheriff, a crying baby and a wolf.
      rumour: A child has been heard crying under {here} for thirty years.
      tie:
        to: lived-in
        here: The jar marked "Tenor, very fine" belongs to a mute at {there}.
        there: A mute servant mouths along to every song, and draws a jar and a map to {here} for any traveller.
      choices:
        voice:
          - who: a bishop
            says: orders visitors to kneel, just within reach of its tongue
          - who: a sheriff
            says: declares that the place is surrounded, and that all must drop their weapons
          - who: a little girl
            says: begs to be picked up
      rooms:
        - name: Pickling Room
          entrance: yes
          has: [vats, table]
          exits: [{to: Common Shelves, kind: door}]
          text: "Funnels, corks and a chair with a strap for the head. A recipe is nailed up: have the subject sing into warm vinegar, and cork quickly. Six empty jars remain. From farther in comes the voice of {voice.who}."
        - name: Common Shelves
          shape: long
          has: [crates]
          exits: [Best Vault, {to: Sallow's Closet, kind: door}]
          text: "Two hundred jars mutter on rotten planks. Anyone in armour must <<roll agility>>, or bring down a shelf: a minute of screaming, and all present swap voices for a day."
          hidden: Any dozen would fetch 120 silver from players or spies.
        - name: Best Vault
          shape: round
          has: [pool, crates]
          text: The [[giant toad]] squats among broken glass, and {voice.says}. It understands none of it. Behind it are the four best jars, and {treasure}. It will follow a rolled jar anywhere.
        - name: Sallow's Closet
          optional: yes
          size: small
          has: [bones]
          text: A skeleton sits with a jar in its lap, labelled ME. Uncorked, Mother Sallow has ten minutes of talk left. She will teach the whole art to anyone who promises her a throat to live in on Sundays.

    The Last Muster:
      kind: battlefield
      text: Rusted spearheads stand in the ground in ranks, two hundred of them, with one gap.
      hidden: At dusk a [[ghost]] sergeant calls the roll and is answered from below. He stops at the same name every night, and starts again. The missing name is {man#1}. By day the sergeant can be talked to, in the shade. He is hoarse, and would love to stop, but cannot falsify a roll.
      secret: "If anyone stands in the gap and answers, the company is dismissed and leaves its pay chest, 500 silver. The stand-in first takes ten lashes for lateness, and suffers <<a wound>>. The sergeant asks questions: which village, which captain, and why late? A good tale (<<persuasion>>) halves the lashes to <<some exhaustion>>. Digging for the chest instead raises 3d6 [[skeleton|skeletons]], in good order."
      rumour: They still call the roll at {here}, and nobody gets paid until it's complete.
      tie:
        to: lived-in
        here: The missing man, now ninety, sits by the fire at {there}, {way}.
        there: A very old man shouts "Present!" in his sleep, and asks to be carried to {here} before he dies.

    The Unfinished Keep:
      kind: ruin
      text: Walls eight feet thick and five feet high. A treadwheel crane still holds one block in the air.
      hidden: "The masons downed tools when the Crown's money stopped. There is dressed stone enough to finish, and a sound cistern. Two parties are camped in opposite corners: {woman#1}, with twelve landless families, and a [[knight]] with four [[soldier|soldiers]]. Each has heard of a paper, and offers 80 silver for it."
      secret: A charter under the foundation stone grants lordship of this hex to whoever roofs the hall. The hanging block is directly above it, on thirty-year-old rope, and would do <<severe damage>>. Making the block safe takes <<climbing>> and <<repair>>. The charter does not say what kind of roof. The families could thatch it in a night, if someone kept the knight at dinner.
      rumour: Whoever puts a roof on {here} is a baron, if they can find the paper that says so.
      tie:
        to: settlement
        here: The master mason's heir keeps the plans at {there}, {way}.
        there: A mason's granddaughter has plans for finishing {here} in a single summer, and lacks only a patron.

    The Ogre's Pantry:
      kind: lair
      known_as: {name: Boot Row, kind: cave}
      text: A boulder does duty as a door. Beside it, a row of boots is arranged by size.
      hidden: Two pedlars and a friar hang in nets, being fattened on dumplings. The [[ogre]] is out gathering herbs for another 2d10 minutes.
      secret: The ogre has a cookery book but cannot read, and the friar has stayed alive by inventing ever longer marinades. Under the salt tub are 240 silver.
      rumour: Something at {here} has been stealing onions, sage and pedlars.
      tie:
        to: [temple, shrine]
        here: The friar was carrying a relic to {there}, and has swallowed it for safety.
        there: An empty cushion awaits a saint's tooth, whose bearer was last seen near {here}.
      choices:
        herb:
          - a kind of parsley that grows only on cliffs
          - the milk of a white hare
          - a lemon
      rooms:
        - name: Doorway
          entrance: yes
          size: small
          has: [rubble]
          exits: [Kitchen]
          text: The boulder takes two people and <<strength>> to shift, and cannot be closed from inside. A string of pans hangs just behind it, at the height of a man's chest.
        - name: Kitchen
          size: large
          has: [fire, vats, table]
          exits: [Larder, Bed Hole]
          text: A cauldron simmers beside a lectern with a book on it. The friar hangs overhead, where he can see the page. He whispers that he has sent the ogre for {herb}, and is running out of ideas.
          secret: The ogre obeys anyone who reads aloud confidently, even if the recipe calls for the cook to get in and test the water.
        - name: Larder
          has: [cages, barrels]
          text: Two pedlars hang in nets. One has grown too fat for the gap at the door, unless the boulder is moved right back or he is buttered. The other likes the dumplings, and wants to finish lunch.
          hidden: The salt tub stands on a loose slab.
        - name: Bed Hole
          optional: yes
          size: small
          has: [beds, bones]
          text: A heap of stolen mattresses. The ogre's mother lies here, toothless and nearly blind, and calls "Is that you, Pudding?" She screams unless answered gruffly. She is wearing {treasure}.

    The Echo Well:
      kind: well
      known_as: The Gossip's Bench
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: Someone has put a bench beside a dry well. A voice below is halfway through a sentence about turnips.
      hidden: Anything said into the shaft comes back exactly a year later. An hour's listening brings up lovers, drunks and one confession. {woman#1} has sat here for a week with a packed lunch. Her husband spoke into it the day before he died, and is due tomorrow, at about noon.
      secret: Tomorrow at noon it will repeat two men agreeing where to bury a tax chest. One of them, a [[bandit]], is coming with four friends to clear the bench. {woman#1} will not leave the bench, and the bandit will kill whoever has heard. The voices can be drowned by singing, or the gang drawn off or ambushed. The husband, when he comes, says where he left {treasure}, and she shares it.
      rumour: Sit long enough at {here} and you'll hear all last year's secrets.
      tie:
        to: wild
        here: The two men chose a spot at {there}, {way}.
        there: A Crown chest of 600 silver lies three feet down, beneath a slate scratched "Never talk at {here}".

    Hob's Forge:
      kind: cave
      known_as: Penny Cleft
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: Soot blackens the rock above a low cleft. A flat stone outside bears a horseshoe and a penny.
      hidden: Leave broken metal and one silver overnight, and it is mended by dawn. Inside are a tiny anvil and a crack too narrow to follow.
      secret: The smith is a [[knocker]] and proud. Overpay him, thank him or spy on him, and the repair fails at the worst possible moment.
      lie: Leave the smith at {here} a fat tip and he'll do you his very best work.
      tie:
        to: any
        here: His best hammer was carried off to {there}, and he would make a mail shirt to have it back.
        there: A hammer no longer than a finger, weighing nine pounds, lies where a thief from {here} gave up.
      choices:
        job:
          - a crown, snapped in two
          - a murderer's knife, with the point missing
          - a child's leg iron, outgrown
      rooms:
        - name: Offering Stone
          entrance: yes
          size: small
          has: [altar]
          exits: [Smithy]
          text: "Tonight's work is waiting: {job}. On it some fool has left a gold piece. {woman#1}, who did so, is hiding nearby to watch, and has thus broken two rules. She needs it to hold."
        - name: Smithy
          size: small
          has: [anvil, fire]
          exits: [{to: Penny Hoard, kind: secret}]
          text: The roof is four feet high. The smith is never seen, but can be heard sulking in the wall. He answers remarks addressed to the anvil. Finding fault with his work, knowledgeably (<<repair>>), delights him, and wipes out any offence.
          hidden: A bellows handle opens a hatch beside the crack.
        - name: Penny Hoard
          has: [chest, crystals]
          text: "Six hundred pennies are nailed to the walls in rows, one for each job. Pull one down, and somewhere that repair fails. On the floor he has flung all the tips, in disgust: 90 silver and {small treasure}. Those he does not miss."

    The Salt Bride:
      kind: monument
      text: Grey salt has taken the shape of a running woman, one hand holding up her skirt. Deer have licked away an elbow.
      hidden: She wears a real gold ring, worth 150 silver. Her face is turned back over her shoulder. {man#1}, a salter, has a saw out, and is marking her into blocks. He has bought the rights, but would sell them for 30 silver. Rain is coming.
      secret: The ring did it, and will do the same to any wearer who breaks a promise. Take it off and she wakes, screaming about her elbow. The ring will not pass her knuckle without oil and <<agility>>; a failure snaps the finger. Her elbow can be packed with salt first. Woken, she asks for an escort, and for the ring to be got on to her bridegroom's hand.
      lie: The ring on the statue at {here} brings luck to whoever wears it.
      tie:
        to: [settlement, castle]
        here: Her bridegroom, of {there}, has bought another such ring.
        there: A rich widower is to marry next week; his first bride ran off towards {here} and was never seen again.

    The Red Ring:
      kind: stones
      text: Inside a circle of low stones, the grass is red to the root. Weapons lie just outside it, laid down neatly.
      hidden: "Step in armed, and a bronze-clad champion rises from the turf: a [[knight]], who fights to the death. Only one may enter at a time. Missiles fall at the edge. A boy of fifteen is putting on his father's helmet at the edge, and will go in within the hour unless someone stops him or goes first."
      secret: The victor takes the champion's spear (<<medium weapon>>, and it returns when thrown). Anyone who dies here is the next champion. This one was a shepherd girl, and weeps as she fights. She cannot strike anyone unarmed, and will talk to them. If she is beaten without being killed, and dragged over the stones (<<hard strength>>), she lives, and the ring stands empty.
      rumour: Beat the keeper of {here} and you win a spear that comes back to the hand.
      tie:
        to: lived-in
        here: Her mother is at {there}, {way}; called by her milk name, the girl drops her guard.
        there: A shepherd's widow will tell her dead daughter's pet name to anyone who swears to free her from {here}.

    The Barrow of Nine Wives:
      kind: tomb
      known_as: The Hen and Chickens
      text: One large mound, with nine small ones set as far from it as the ground allows.
      hidden: Tunnels join the nine, worn by visiting. In each sits a [[skeleton]] wearing 80 silver of amber. The way to the centre is barricaded from outside.
      secret: The wives keep their husband in. They give up the amber gladly to anyone who will go through and finish the [[barrow king]].
      rumour: You can hear women gossiping under {here}, and a man hammering.
      tie:
        to: [temple, shrine]
        here: A tenth wife outlived him, and left the spear that can pin him at {there}.
        there: A bronze spear hangs here, inscribed "For my husband at {here}, should he get up".
      style: barrow
      choices:
        habit:
          - cannot pass a mirror
          - must stop to count anything that is spilt
          - always turns to answer an insult to his mother
      rooms:
        - name: Youngest Wife's Mound
          entrance: yes
          size: small
          shape: round
          has: [beds]
          exits: [Gossip Ring, First Wife's Mound]
          text: A fox has dug a way in. The occupant, who died at seventeen, is thrilled to have callers, and wants to know what people are wearing. She leads them on by the hand. Anyone who grabs her amber has all nine to deal with.
        - name: Gossip Ring
          shape: long
          has: [benches]
          exits: [First Wife's Mound]
          text: Seven wives sit along the tunnel with their spindles, all talking. Each has advice, and it takes an hour to hear it. The patient learn that he {habit}, which is good for <<a round>> of free blows.
        - name: First Wife's Mound
          shape: round
          has: [throne, rubble]
          exits: [{to: King's Chamber, kind: locked}]
          text: She has her back against a barricade of looms and cauldrons, which jumps at each blow from behind. She will unbar it for one minute, and bar it again behind the party. "Knock twice and say something sensible."
        - name: King's Chamber
          size: large
          shape: round
          has: [sarcophagus, chest]
          text: The [[barrow king]] has worn his fists to the wrist. He offers {treasure} to be let out, and wears {great treasure}. He fights alone.
          secret: He has no idea why they are cross. Made to listen through the door for a whole night (<<hard persuasion>>), he lies down for shame.

    The Hundred Stairs:
      kind: dungeon
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: Steps wide enough for ten go down into the ground. A cold draught goes down with them.
      hidden: There are four landings, each with side vaults and a bronze gong. The vaults hold 100, 200, 400 and 800 silver, in that order, and 2, 4, 8 and 16 [[skeleton|skeletons]].
      secret: Each company tries to strike its gong, which wakes the landing below. Under the fourth the stair goes on, and has been blocked with everything that the builders could lift.
      rumour: Each landing at {here} is twice as rich as the last, and the trick is knowing when to stop.
      tie:
        to: any
        here: The only delver to reach the fourth landing is at {there}, {way}.
        there: A grey-haired woman of twenty-five sells felt covers for the gongs at {here}, and will not go back.
      choices:
        below:
          - slow breathing
          - a fifth gong, very faint
          - someone asking whether it is time
      rooms:
        - name: First Landing
          entrance: yes
          has: [bell, coffins]
          exits: [{to: Second Landing, kind: stairs}]
          text: "Two [[skeleton|skeletons]] stand in niches, ten paces from the gong. They move when the 100 silver in their vault is touched: one to fight, and one for the hammer. The hammer hangs on a hook, and could simply be taken first."
        - name: Second Landing
          has: [bell, coffins, bones]
          exits: [{to: Third Landing, kind: stairs}]
          text: Four guards, 200 silver, and a hammer on a chain. A dead delver has written "Stuff the gong" in chalk. The coins are stacked on a tilting plate, and lifting them evenly takes <<thievery>>.
        - name: Third Landing
          size: large
          has: [bell, coffins, pillars]
          exits: [{to: Fourth Landing, kind: stairs}]
          text: Eight guards, and 400 silver. The gong hangs out of reach, and two of them have slings. Cutting it down takes <<climbing>>, and someone had better catch it. The draught here is strong enough to put out torches.
        - name: Fourth Landing
          size: large
          has: [bell, coffins, rubble]
          exits: [{to: The Stopping, kind: stairs}]
          text: Sixteen guards sit on 800 silver, all facing down the stair. They take no notice of thieves until the gong is sounded or the last coin goes. Their gong has no hammer, and has been wrapped in their own cloaks.
        - name: The Stopping
          size: small
          has: [rubble]
          text: Beds, carts and altars are jammed into the stair. Through the gaps comes {below}. Deep in the heap glints {great treasure}.
          secret: Drawing it out takes <<hard agility>>. On a failure the heap settles, all thirty skeletons run to hold it, and they beg for help.

    Wyrm's Cast:
      kind: landmark
      known_as: The Long Rustle
      text: A papery tube as tall as a man lies in three long curves. It rustles.
      hidden: This shed skin is ninety feet long. The head end can be cut into two suits of armour, as stout as mail and as light as linen. Two leather workers have started cutting, and offer a suit to anyone who will stand guard for the four hours needed. The ground trembles now and then.
      secret: The [[lindworm]] always comes back to eat its skin. For two days more it is soft, with no armour, and extremely bad-tempered. It comes in the third hour, and begins at the tail, eating ten feet a minute. A pail of milk delays it for an hour. While its head is inside the skin it is blind, and the tube could be tied shut.
      rumour: The worm has sloughed at {here}, and there'll never be a better week to kill it.
      tie:
        to: underground
        here: It rubbed its old eye-scales off at {there}, {way}.
        there: Two clear scales like dinner plates show living warmth through darkness; a greasy trail runs from them towards {here}.

    The Cold Hearth:
      kind: ruin
      text: Frost furs this farmhouse, whatever the season. Icicles hang from the inside of the windows.
      hidden: Blue flames burn in the grate. Every ten minutes indoors, visitors must <<roll poison>> or <<be exhausted>>. The hams are perfectly preserved, as is the family.
      secret: The family refused a fair woman a place at their fire. Invite any stranger in to get warm and they thaw. A coal carried off freezes a barrel of water nightly.
      rumour: One coal from {here} would keep fish fresh till doomsday.
      tie:
        to: lived-in
        here: The eldest son was away at market, and now labours at {there}, {way}.
        there: A labourer gives his seat by the fire to every stranger, because of what happened at {here}.
      choices:
        guest:
          - a tramp with a hacking cough
          - a lost tax collector
          - a [[goblin]], shivering in a sack
      rooms:
        - name: Porch
          entrance: yes
          size: small
          exits: [{to: Kitchen, kind: door}]
          text: The door is frozen shut (<<strength>>), with the print of a slender hand burnt white on it. Under the eaves huddles {guest}, who does not expect to be asked in anywhere.
        - name: Kitchen
          has: [fire, table, benches]
          exits: [{to: Loft, kind: stairs}, {to: Dairy, kind: door}]
          text: Five people sit at supper, glazed with ice. The father's arm still points at the door. A bump breaks off a finger. The blue coals can be lifted only with iron, and do <<damage>> to a hand.
          secret: The invitation must be given from the father's chair, and meant. Thawed, he gives {treasure}.
        - name: Loft
          size: small
          has: [beds]
          text: "A girl of six is awake here, in a ring of unfrozen floor. She had crept down with her own blanket for the stranger. She thinks that it is still the same night, and repeats what the lady said: \"Until this house asks someone in.\""
        - name: Dairy
          optional: yes
          size: small
          has: [barrels, vats]
          text: Twelve hams hang here, worth 8 silver each. A white [[wolf]] made of rime lies beneath them, and follows anyone who takes one, withering the grass, until it is paid for.

    Wagons' End:
      kind: wreck
      text: Twelve painted wagons stand in a ring, burnt to the axles or half fallen in.
      hidden: Travelling folk leave a wagon here when its owner dies. The newest is whole, and holds good tools, a fiddle and 90 silver. {woman#1} sits on the step of the newest, with a torch that she cannot bring herself to use. It was her father's. Custom says that it must burn tonight.
      secret: A [[black dog]] lies beneath it. Anything may be borrowed if its return is promised aloud; the dog comes to collect on the day named. {woman#1} wants to hear the fiddle once more, and cannot play. A tune (<<performance>>) earns the tools and a password good at any tinkers' camp. A thief hears claws behind him each night, one hex nearer, until he returns the goods or crosses running water.
      lie: Tinkers left a fiddle and a purse at {here}, and nothing guards them.
      tie:
        to: any
        here: A borrower has fled to {there} with a kettle due back tomorrow.
        there: A sweating man offers to give anyone a fine copper kettle, and hides the mark of {here} with his thumb.

    The Giant's Dice:
      kind: rock
      text: Three cubes of granite, each as high as a cart, with cup-shaped hollows in their faces.
      hidden: They show two sixes and a one. Tipping a die takes four people, levers and an afternoon. The moon is new tonight. A [[goblin]] sits on the odd die, paid by the winner to see that nobody meddles, and has a horn.
      secret: A [[hill giant]] lost his daughter's dowry on this throw and comes each new moon to stare at it. Finding three sixes, he would weep, hand over a 300-silver armring and go to collect. The goblin can be bought for 20 silver. The die is loaded, with a ton of lead in one side, and rolls back on its movers (<<heavy damage>>) unless wedged. Showing the giant the lead would please him even more.
      rumour: A giant comes to {here} once a month and just stands there, groaning.
      tie:
        to: wild
        here: The winner hid the dowry at {there}, {way}.
        there: A stocking the size of a hayrick holds twelve cheeses and 400 silver, won at {here}.

    The Breathing Hole:
      kind: cave
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: For a minute, dead leaves are sucked into a gap between two rocks. Then they blow out again.
      hidden: A thirty-foot crawl leads to a warm chamber with one leathery wall. Coins and small bones have drifted against it, 170 silver in all.
      secret: The wall is the inside of a nostril. Smoke or a sharp point causes a sneeze, which does <<heavy damage>> and lands everyone outside. The sleeper must never be properly woken.
      lie: Light a good smoky fire inside {here} and the treasure shows itself.
      tie:
        to: wild
        here: One of its toes breaks the surface at {there}, {way}.
        there: A warm, ridged slab of horn juts from the ground; stamp on it and a distant snort comes from {here}.
      choices:
        lodger:
          - who: a hermit with a feather duster
            wants: has kept it from sneezing for twenty years, and wants a week's holiday
          - who: a runaway apprentice
            wants: came in for the warmth, and is about to light his pipe
      rooms:
        - name: Gap
          entrance: yes
          size: small
          has: [rubble]
          exits: [Thicket]
          text: Going in on the indrawn breath is easy. Anyone caught in the crawl by the outward one must <<roll strength>>, or be shot out with <<light damage>>. Torches blow out, but a closed lantern lives.
        - name: Thicket
          has: [roots]
          exits: [Warm Chamber]
          text: Black stems as thick as rope grow from every side, and quiver when brushed. Passing takes <<agility>>. At each failure the ground hitches, with a sound like "Ah"; the third brings the sneeze.
        - name: Warm Chamber
          shape: round
          has: [bones, pool]
          exits: [Far Passage]
          text: Among the drifted coins lives {lodger.who}, who {lodger.wants}. Gathering the money takes half an hour, and a light touch.
        - name: Far Passage
          optional: yes
          size: small
          has: [crystals]
          text: A spear has been stuck in the wall for centuries, in an angry red swelling. Hung on it is {treasure}. Drawn slowly (<<medicine>>), it brings a vast sigh, and a year of mild weather to the hex.

    The Rag Spring:
      kind: spring
      text: Water wells up among stakes tied with thousands of rags. The newest are stained.
      hidden: Wash in it, tie up the cloth, and any sickness stays in the rag until it rots. Whoever unties one catches what it holds. A young mother is about to untie a clean-looking rag to bind her baby's foot. A nun with a box is watching, and says nothing.
      secret: An [[assassin]] dressed as a nun comes weekly with tongs and a box, selecting fevers. Challenged, the nun flicks a rag at her accuser (<<hard poison>>, or a fever and <<exhaustion>> for a week), and walks off. Her box holds six labelled handkerchiefs and a list of customers, worth 200 silver to the sheriff or 300 to those on it.
      rumour: Leave your sickness at {here}, and mind you don't touch anyone else's.
      tie:
        to: settlement
        here: The nun posts her fevers as handkerchiefs to people at {there}, {way}.
        there: Three aldermen have fallen ill of three different diseases, each after a gift of linen that smelt of {here}.

    The Lead Coffin:
      kind: monument
      text: Wrapped in chain, a coffin of grey metal lies half out of the ground. Someone has left a file.
      hidden: A polite voice inside explains that there has been a mistake. It has been saying so for sixty years, and knows a good deal about the district. He offers to show where he buried {treasure}. Asked how the moon stands, he says that he has quite lost track. The chain takes three hours to file.
      secret: "{man#1} is a [[werewolf]] who asked to be locked in. He meant it at the time. Freed, he is a loyal friend for twenty-seven days in twenty-eight. The moon is full tomorrow, and he knows it. Pressed, he admits everything, and suggests bringing the coffin along on a cart. Without it, he needs a cellar and a friend with the key."
      lie: A holy hermit was buried alive at {here}, and will bless whoever lets him out.
      tie:
        to: lived-in
        here: The file was left by his wife, now eighty, who lost her nerve and went home to {there}.
        there: An old woman with a claw-scarred neck wants a bunch of wolfsbane and a kiss delivered to {here}.

    The Wolf Vaults:
      kind: dungeon
      known_as: Sparerib Arches
      where: {terrain: [plains, forest, dense forest, hills]}
      text: Brick arches, half sunk, open in a bank. The earth before them is trodden hard and littered with ribs.
      hidden: These were the cellars of a palace. Ten [[wolf|wolves]] den in the first three. Beyond a fallen grating are a wine vault, a dry well, and a bath house with a silver dolphin worth 650.
      secret: The wolves go no farther than the grating. A [[giant spider]] as big as a cart has the bath house, and comes up the well behind intruders.
      lie: Kill the wolves at {here} and the old palace silver is yours, for there's nothing else down there.
      tie:
        to: any
        here: A hunter who got out is at {there}, {way}, and has drawn a plan.
        there: A man with one arm withered by a bite sells a plan of {here} for 30 silver; the well is ringed in red.
      choices:
        cub:
          - a lame old she-wolf
          - a half-grown cub in a snare
          - a naked boy of five, who growls
      rooms:
        - name: Outer Arches
          entrance: yes
          size: large
          has: [bones, pillars]
          exits: [Grating]
          text: Three brick vaults run together, and ten [[wolf|wolves]] lie in them by day. They give way to fire, snarling, and close in behind. Among them is {cub}. Any kindness to that one buys passage for good.
        - name: Grating
          size: small
          has: [rubble]
          exits: [Wine Vault]
          text: An iron gate lies across the passage. No paw print goes past it. The wolves fall silent and sit down to watch. One grey thread is tied to a bar, and runs off into the dark.
          secret: Touching it tells the spider how many are coming.
        - name: Wine Vault
          shape: long
          has: [barrels]
          exits: [Dry Well, {to: Bath House, kind: door}]
          text: Six sealed jars are still sound, and worth 30 silver each. The rest have turned to a spirit that burns fiercely. A wolf hangs from the roof, wrapped up and light as paper.
        - name: Dry Well
          size: small
          shape: round
          has: [well, web]
          exits: [{to: Bath House, kind: shaft}]
          text: The shaft is lined with silk, polished by use. Whoever stays to watch it sees the spider coming, and can drop something on it. A jar of burning spirit shuts this way for an hour.
        - name: Bath House
          size: large
          shape: octagon
          has: [web, statue, pool]
          text: The silver dolphin stands in a drained pool, under a tent of web. Unbolting it takes ten minutes, and carrying it two people. The spider slips out as the party enters, and comes round behind them.
          hidden: Among the husks is {small treasure}.

    The Pedlar's Cairn:
      kind: monument
      text: A heap of stones twice head height. A board asks each traveller to add one.
      hidden: The stones at the bottom are scored on their undersides. The heap shifts a little at night. A muffled voice says that it is a pedlar, buried by robbers. A kind-hearted friar has already taken off a cartload, and asks for a hand.
      secret: "A [[troll]] was caught here by the sunrise, and the first stones shaded it enough to revive. Only the weight keeps it down. It offers its 350 silver to anyone who will take off just a few. Twenty more stones free it. It keeps bargains exactly, so its terms are worth drafting: it has not yet promised not to eat anyone. Uncovered at noon it turns to stone again, and the purse can be chipped from its fist."
      lie: A pedlar's whole fortune lies under {here}, for anyone with the back to shift it.
      tie:
        to: any
        here: A builder has been carting stones from the cairn to {there}, {way}.
        there: A carter is unloading clawed stones for a new wall, and says there are plenty more at {here}.

    The Burning Ground:
      kind: stones
      text: Charred posts stand in a ring on baked earth. A new one, in the middle, still has its bark.
      hidden: Firewood is stacked ready under hides. In a pit beneath a hurdle lie two drugged drovers, washed and garlanded. There are two hours until dusk. The drovers cannot walk, and a girl is watching from a distance, with a whistle.
      secret: "Ten [[cultist|cultists]] come at dusk, led by a [[sorcerer]] in a bull's skull. What they feed is real: it stands up in the smoke, as a [[hill giant]], and if given nobody it takes the nearest. Their gold sickles are worth 350 silver. The cultists are farmers, and terrified of missing a year. If the stakes are empty it takes the sorcerer, who stands nearest, and who will therefore use one of his flock. Soaking the wood, or pulling up the ring, leaves it no smoke to stand in, ever again."
      rumour: Two drovers went missing near {here}, the same week as last year.
      tie:
        to: lived-in
        here: The drovers' friends are searching for them round {there}, {way}.
        there: Five drovers with cudgels are asking after two friends, who accepted a drink from some people bound for {here}.

    Odd Glove Hole:
      kind: cave
      text: A dry hollow under a slab, crammed with odd gloves, spoons and single stockings. Something tinkles down as you watch.
      hidden: Everything mislaid in the march turns up here. An hour and a <<notice test>> find one particular thing; a failure disturbs a [[rat swarm]].
      secret: Behind the spoons sit two lost children, well fed on dropped crusts. They cannot leave until somebody says "There you are."
      rumour: If you've looked everywhere else, try {here}.
      tie:
        to: lived-in
        here: Their father has worn out three pairs of boots searching, and rests at {there}.
        there: A footsore man shows everyone two small caps; he has looked everywhere except {here}.
      choices:
        arrival:
          - a bishop's false teeth
          - the key of a town gaol
          - a baby's shoe, still warm
      rooms:
        - name: Glove Drift
          entrance: yes
          has: [crates]
          exits: [Spoon Bank]
          text: Gloves lie waist deep. As the party wades in, down tinkles {arrival}. Each visitor finds one small thing that they lost as a child, and must <<roll will>> not to lose something that they have now.
        - name: Spoon Bank
          has: [rubble, nest]
          exits: [The Very Last Place, Lost Tempers]
          text: A slope of spoons rises to the roof, and slides at a touch. The rats live under it. Sorting out the silver ones yields 2d6 × 10 silver an hour. From behind comes a clapping game.
        - name: The Very Last Place
          size: small
          has: [beds]
          text: Two children sit in a den of stockings. The eye slides off them (<<notice>>). They tell visitors that it is no good saying "Come out", and that they were only hiding. Anyone who stays an hour is mislaid too, until a friend says the words.
        - name: Lost Tempers
          optional: yes
          size: small
          has: [pit]
          text: A pit of small red things, hopping. One can be caught in a glove and thrown, and whoever it hits attacks the nearest person for <<3 rounds>>. At the bottom lies {treasure}.

    The Alchemist's Crater:
      kind: ruin
      known_as: Nobody's Door
      text: Green glass lines a round pit. A front door stands at the edge, still locked.
      hidden: Scattered for a hundred paces are pages, bent spoons and gobbets of real gold, 2d6 × 20 silver for a day's search. His apprentice, {woman#1}, sits on the step with the key. She was out buying milk. She offers half of whatever is found to anyone who will lift the mat, which is smoking slightly.
      secret: The experiment worked. Three stoppered flasks survive under the doormat; each turns a pound of lead to gold, or is just as likely to explode, doing <<heavy damage>>. A day spent gathering pages, and <<lore>>, shows that the good flasks are those that feel cold. A creditor arrives at dusk with four [[bandit|bandits]], and kicks the door.
      rumour: It rained gold at {here} for about four seconds.
      tie:
        to: any
        here: The alchemist came down at {there}, alive.
        there: A deaf man with no eyebrows sits here in half a bath, trying to recall what he added at {here}.

    The Nameless Grave:
      kind: monument
      text: Every inscription has been chiselled from a fine marble tomb. Even the stone dog's collar is blank.
      hidden: Within lies a lady in pearls worth 400 silver. Her [[ghost]] asks each visitor's name, very sweetly. A man sits weeping by the tomb. He has introduced himself twice already, and it is hard to keep him in mind.
      secret: The lady keeps the first name given. Its owner is forgotten by all but those present until she is given another, or her own. It is written inside her shoe. She knows a false name by its taste, and then attacks. She will not have her feet touched, so one person must hold her in talk (<<persuasion>>) while another gets the shoe off (<<thievery>>). Called by her own name, she returns all the others, and gives the pearls.
      lie: Introduce yourself properly to the lady at {here} and she'll give you a pearl.
      tie:
        to: [settlement, inn, farm]
        here: The last name that she took came from someone who haunts the kitchen at {there}.
        there: A man whom nobody can remember insists that he lives here, and did until he visited {here}.

    The Oubliette:
      kind: dungeon
      known_as: The Old Grating
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: Set in a patch of old paving is an iron grating. Whatever building stood over it has gone.
      hidden: Twenty feet down, a bottle-shaped cell is scratched with tallies. One prisoner's tunnel leads through three more cells, to a guardroom and four [[ghoul|ghouls]].
      secret: The tunneller carved a full confession of where she hid the stolen Crown plate, as a rhyme, one line in each cell. The ghouls sleep against the last.
      rumour: The woman who stole the Crown plate died under {here}, and they say she wrote poetry.
      tie:
        to: holy
        here: The rhyme leads to {there}, {way}.
        there: Under a loose slab lie silver dishes worth 700, scratched with a rhyme that is finished at {here}.
      choices:
        gaoler:
          - still patrol every hour, rattling a key
          - are playing dice for a thigh bone
          - snore in a heap, and wake at any light
      rooms:
        - name: Bottle Cell
          entrance: yes
          size: small
          shape: round
          has: [bones]
          exits: [Wet Cells]
          text: "The walls overhang, so a rope is the only way back. Among the tallies is a line of verse: \"I did not sell it, nor melt it down\". Behind the straw is a hole as wide as a pair of shoulders. Armour must come off."
        - name: Wet Cells
          shape: long
          has: [water, cages]
          exits: [Last Cell]
          text: Two cells, knocked into one. The lines here run "I left it where the knees wear stone" and "Three from the door, and four from the wall". The second is under water, with a [[giant leech]], and must be read by touch.
        - name: Last Cell
          size: small
          has: [bones]
          exits: [{to: Guardroom, kind: door}]
          text: The tunneller's skeleton lies here, with a spoon worn to the handle. Her last line begins on the wall, and runs on under the door. Through the hatch can be seen four ghouls in gaolers' coats, who {gaoler}.
          hidden: Her other spoon is solid gold, and worth 80 silver.
        - name: Guardroom
          has: [table, beds, chest]
          text: The verse ends behind the ghouls' bed, and names the place. They still respect a warrant, or a loud voice demanding an inspection (<<intimidation>>), and will stand by their bunks for one minute.
          hidden: The prisoners' effects include {treasure}.

    The Noon Stone:
      kind: monument
      where: {terrain: [plains, hills, mountains]}
      text: One needle of white stone, fifty feet high, stands in a paved circle. A hole is bored through its tip.
      hidden: At midday a spot of sun falls through on to one of twelve slabs, according to the month. That slab can then be lifted, for about five minutes.
      secret: Each covers a shaft to a sealed cell. Seven have been robbed. The rest hold a priest's gold mask apiece, worth 300 silver, and the priest, a [[ghoul]]. A slab that closes stays shut for a year.
      rumour: A door opens at {here} every noon, and never stays open long.
      tie:
        to: any
        here: Last month's robber is still below, tapping; his partner ran to {there}, {way}.
        there: A woman with a gold mask in her pack wakes screaming about the friend she left under {here}.
      choices:
        month:
          - a hare
          - a sheaf
          - a salmon
      rooms:
        - name: Dial
          entrance: yes
          size: large
          shape: round
          has: [pillars]
          exits: [{to: Shaft Foot, kind: shaft}]
          text: Twelve slabs are carved with signs, and the spot of sun is creeping towards {month}. A slab snaps any wooden prop as it closes, but an iron one holds for a minute more. A steel mirror could throw the light on to any slab, at any hour.
        - name: Shaft Foot
          size: small
          has: [bones]
          exits: [{to: Priest's Cell, kind: door}]
          text: Thirty feet down, which is a minute's climb each way. A skeleton sits here with a gold mask in its lap, and 364 scratches beside it. The cell door is sealed with wax, and takes a minute to cut.
        - name: Priest's Cell
          size: small
          has: [altar, sarcophagus]
          text: The masked priest asks what the harvest was like, and whether the calendar is still kept. He gives up the mask for five minutes' news, and knows exactly how long that is. Snatching it starts a fight, and he only tries to hold on.
          hidden: The walls are thin. A pick would reach the next cell in a day.

    The Seven Locks:
      kind: dungeon
      where: {terrain: [plains, forest, dense forest, hills, mountains]}
      text: Flat in a slab of rock lies a bronze door. It has seven keyholes, six with keys in.
      hidden: Six chambers descend, each looted, each with a worse warning. The seventh door needs <<very hard thievery>>, or a day with a sledgehammer.
      secret: Behind it are 1,000 silver and a [[sorcerer]] who has been alone for ninety years. He is out of practice at speech but not at anything else. Two [[stone sentinel|stone sentinels]] face inwards, and will help.
      lie: There's a thousand in silver behind the last door of {here}, and nothing else; the warnings are bluff.
      tie:
        to: [temple, shrine]
        here: The seventh key is kept at {there}, {way}.
        there: A bronze key is set into the floor here, under the words "Never, not even for {here}".
      choices:
        first:
          - whether the war is over
          - to be touched on the hand
          - for an apple
      rooms:
        - name: Six Chambers
          entrance: yes
          shape: long
          has: [rubble]
          exits: [{to: Seventh Door, kind: stairs}]
          text: Door after door stands open. The warnings run from KEEP OUT, through HE WILL SEEM HARMLESS, to WE WERE HIS FRIENDS. Each of the keys can be drawn, and the six doors locked again from either side.
        - name: Seventh Door
          size: small
          has: [bones]
          exits: [{to: Guard Ring, kind: locked}]
          text: A sledgehammer lies here, with a pair of boots fused to the floor. A hoarse voice behind the keyhole asks {first}. It offers the whole thousand for the door, and asks what year it is.
          secret: He burned a town, and is sorry about two days in three.
        - name: Guard Ring
          shape: round
          has: [statue, pillars]
          exits: [Cell]
          text: The two sentinels stand with their backs to the door, and a line is cut in the floor before them. They ignore whatever goes in, and strike whatever comes out with magic in it. Anyone attacked by the prisoner has their help.
        - name: Cell
          has: [beds, books, chest]
          text: The coins have been built into a model of a town, with every street. He lets it be taken if someone will stay a day and talk, and promise to come again. Hurried or mocked, he remembers how fire is made.
          hidden: His book, worth 400 silver, is propping up the bed.

    The Paper Fort:
      kind: ruin
      known_as: The Humming Fort
      text: The blockhouse is grey, and oddly soft at the corners. It hums.
      hidden: Wasps have covered it inside and out. Four [[wasp swarm|wasp swarms]] are sluggish before dawn, or in smoke. The armoury holds twelve good crossbows and 210 silver.
      secret: The nest is made from the garrison's records, and it can still be read. A strip in the stairwell gives the Crown's passwords for the next ten years. Fire destroys everything in a minute.
      lie: There's an armoury going begging at {here}, and you'll lose nothing by burning the wasps out.
      tie:
        to: any
        here: A foreign spy at {there} has worked this out.
        there: A traveller with an accent and a badly swollen face offers 150 silver for some wasp paper from {here}.
      choices:
        scrap:
          - a list of the Crown's spies in the nearest town
          - a pardon, with the name left blank
          - a map that shows one ruin within three hexes
      rooms:
        - name: Gate
          entrance: yes
          size: small
          has: [nest]
          exits: [Stairwell, Buttery]
          text: The arch has narrowed to a slit. One [[wasp swarm]] comes and goes through it, and ignores anyone who moves at a crawl (<<nerve>>). Words can be made out in the walls, among them a standing order about keeping jam covered.
        - name: Stairwell
          shape: round
          has: [nest]
          exits: [{to: Armoury, kind: stairs}]
          text: Grey galleries hang all the way up, thrumming with two swarms. The strip of passwords winds round them, and peeling it off whole takes ten minutes and <<agility>>. Half of the steps are paper; prodding finds which.
        - name: Armoury
          has: [crates, chest, nest]
          text: The crossbows hang behind a comb as big as a cart, where the last swarm tends a queen as long as a forearm. While she is held in a bag or a helmet, no wasp will sting the holder.
          hidden: Her cell is made of {scrap}.
        - name: Buttery
          optional: yes
          size: small
          has: [barrels]
          text: The garrison's cook has lived here for two years, by putting out treacle. The wasps walk on him fondly. He is down to his last jar, and would guide the party round in return for a way out, or more treacle.

    Idwal's Tombs:
      kind: monument
      text: Two identical tombs stand side by side, with the same king carved on each.
      hidden: One holds the king and 600 silver. The other holds the double who took his risks, and a wooden crown. Both sit up when disturbed. They talk across the gap, bickering like brothers. Each offers to give evidence against the other, and both wear gloves.
      secret: Each claims to be the double, and directs robbers next door. The true [[barrow king]] has soft hands. The other, a [[skeleton]] with a dozen old wounds, would help anyone who asked his name. Getting a glove off takes a pretext, such as a wager or a handshake. Robbing the king starts a fight, in which the double must defend him unless he has been called by his name, which is Wil. With Wil against him, the king pays 300 to be left alone.
      rumour: The same king is buried twice at {here}, and only once with money.
      tie:
        to: wild
        here: The double wants to be moved to {there}, where he was born.
        there: A very old stone here remembers a ploughboy who looked like somebody, and was taken away to {here}.

    The Cracked Cistern:
      kind: dungeon
      known_as: {name: Twice Splash, kind: well}
      text: Kerbstones surround a hole. A dropped pebble splashes, and something splashes back.
      hidden: Thirty feet down is a pillared hall, waist deep, with a boat. Three [[giant leech|giant leeches]] hunt by ripples. On a ledge are a bedroll and 330 silver.
      secret: Every pillar is a statue of the same woman, holding up the roof, except one, which is the woman. She asks for five minutes' rest. It takes <<expert strength>>, and she does come back.
      rumour: One of the pillars under {here} has been heard to cough.
      tie:
        to: holy
        here: Her relief was due from {there} six centuries ago.
        there: A stone woman lies asleep behind this place, with a duty roster for {here} in her hand.
      choices:
        errand:
          - to see the sky
          - to scratch her back on something
          - to find out whether her sister is still alive
      rooms:
        - name: Landing
          entrance: yes
          size: small
          has: [rubble, water]
          exits: [{to: Hall of Pillars, kind: water}]
          text: The shaft ends over a heap of fallen stone, with the boat tied to it. It holds three, and leaks. A stone thrown well away draws the leeches for a minute. Somewhere in the dark, someone clears her throat.
        - name: Hall of Pillars
          size: huge
          has: [water, pillars, statue]
          exits: [{to: Ledge, kind: water}]
          text: Forty stone women hold up the roof. One has wet eyes. She wants five minutes, {errand}. Two ordinary people can take the weight together, with a <<strength test>> each minute; a failure drops stones (<<damage>>).
          secret: She returns in seven, and gives each of them <<strength bonus>> for a month.
        - name: Ledge
          size: small
          has: [beds, chest]
          text: The silver is in a sack beside the bedroll. A diary tells how its owner promised her a rest tomorrow, every day for a year, while he fished up coins. His body is under the one fallen block.
          hidden: Taking the sack without helping her makes her shift her feet, just as the boat passes.

    The Tax Pit:
      kind: ruin
      known_as: The Burst Strongroom
      text: The roof of a round stone strongroom has been blown outwards. Bent pennies are embedded in the walls.
      hidden: The floor is a foot deep in coin, about 500 silver. It lies in a spiral, and stirs when anyone mentions a sum. {man#1}, once the collector, sits outside covered in small round scars. He has the roll of who paid what, and wants help in taking it back, but the money will not let him near.
      secret: The money was wrung from the starving, and wants to go back. Carried out for oneself, it attacks as two [[wasp swarm|wasp swarms]]. It goes meekly to be given away, and one coin in ten stays with the giver. It can be argued with, and accepts any real act of charity. It cannot be fooled by gifts between friends. If the collector is brought in under someone's protection, and reads the roll aloud, it stacks itself, and uncovers {treasure} that was his own.
      lie: The silver at {here} is lying loose, and you need only bring a sack.
      tie:
        to: settlement
        here: Most of the tax came from {there}, {way}.
        there: Old pennies keep rolling in from the direction of {here}, and falling over at the poorest doors.
