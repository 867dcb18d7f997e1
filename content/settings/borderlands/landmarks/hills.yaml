stock:
  landmarks:
    The Chalk Man:
      kind: monument
      where: {terrain: hills}
      text: A giant with a club is cut in white on the hillside. Grass has almost closed over his eyes.
      hidden: Scouring him takes a day. Under the turf of his left hand, the outline of a bag appears, with a slab in the middle. Two parties have come with hoes, from two farms at feud, and each offers 50 silver for help in driving off the other.
      secret: The slab covers 400 silver. With his eyes cleared he gets up at night, flat as a shadow, and fights one enemy of the scourers as a [[hill giant]]. Each farm means to name the other's head of household. There are six [[commoner|commoners]] a side, and whoever clears the second eye does the naming. The giant goes first to see whether his bag is full, and if it is not, the thief is his enemy. Rain or a thrown bucket blurs him for a night.
      rumour: Clean the old man at {here} and he'll do you a good turn.
      tie:
        to: wild
        here: His chalk dog has strayed to {there}, {way}.
        there: A dog forty feet long has appeared in white on the ground here, pointing its nose towards {here}.

    Gallow Law:
      kind: battlefield
      where: {terrain: [hills, mountains]}
      text: Broken shields lie in a ring round the hilltop, three deep. Within the ring the turf is unmarked.
      hidden: A king's guard died here to the last man. His helm lies in the middle, with a gold circlet worth 700 silver. He is not under it. A boy sits just outside the shields with a fishing rod, casting for the helm. The bones turn to watch each cast.
      secret: The king ran. Cross the ring and sixteen [[skeleton|skeletons]] lock shields, still believing that he is behind them. They obey anyone who gets the helm on, until that person takes a step back from an enemy. They strike only those who come at the front, and part for anyone who limps in backwards like a wounded friend. Told the truth, they need proof or <<hard persuasion>>; then the sergeant hands over the helm, and asks what it was for. If the boy hooks the helm, they will follow him home.
      lie: The king died bravely at {here}, and his crown lies there with nobody to guard it.
      tie:
        to: underground
        here: The king's bones are at {there}, {way}; shown them, the guard would lie down.
        there: At the very back, curled up small, is a skeleton in a king's surcoat, with a confession about {here}.

    Caer Gwynt:
      kind: ruin
      where: {terrain: hills}
      text: Three grass ramparts ring the summit. The one entrance winds between them like a gut.
      hidden: Slingstones lie heaped ready on the banks. Ten defenders could hold it against a hundred. A grain pit in the centre hides 260 silver in iron bars and bronze. A dozen shepherds' families have just come in, wet through, with twenty [[bandit|raiders]] an hour behind. An old woman is getting out her tinderbox.
      secret: "Light a fire inside and the old garrison stands to: twenty [[ghost|ghosts]] who take whoever lit it for their chief, and will not allow a surrender. The ghosts' slings do real harm, and they kill any defender who parleys or runs. They stand down at dawn, or when the chief puts out the fire with bare hands (<<damage>>). The raiders want only the sheep, and would take half. Without the ghosts, the gate can be held with <<fighting bonus>>."
      rumour: Nobody who camped in {here} has ever been taken alive.
      tie:
        to: any
        here: Drovers with raiders behind them have got as far as {there}, making for the ramparts.
        there: Four drovers and sixty cattle are trying to reach {here} before nine [[bandit|bandits]] catch up.

    The Swallet:
      kind: cave
      where: {terrain: hills}
      text: A brook runs across a field and drops into a hole. Flood wrack hangs in the thorn above it.
      hidden: Two wet pitches of thirty feet lead to a gravel bank where everything washed down has collected, including 230 silver and a bishop's ring.
      secret: Rain on the tops fills the cave in twenty minutes. The only air then is in a side chamber, which belongs to a blind white [[giant eel]].
      lie: A bishop's ring was washed down {here}, and the cave stays dry in any weather.
      tie:
        to: wild
        here: The water comes out at {there}, {way}, and a strong swimmer might too.
        there: A spring here coughs up odd things after rain, today a lantern with "Help, {here}" scratched on it.
      choices:
        washed:
          - a ewe, alive and indignant
          - a child's boat, with a plea for help from somebody upstream
          - a coffin, empty, which floats well
      rooms:
        - name: The sink
          entrance: yes
          size: small
          has: [stream]
          exits: [{to: The ledge, kind: shaft}]
          text: The brook goes over a lip beside an iron spike. A shepherd has cut notches in the rock, and a skull beside the third. The water is at the first.
          secret: At each pitch, and each ten minutes of digging, there is one chance in six that the brook turns brown and the twenty minutes begin. In rain it is certain.
        - name: The ledge
          size: small
          has: [stream, bones]
          exits: [{to: Gravel bank, kind: shaft}, Oxbow]
          text: Each pitch takes <<climbing>>, or a fall does <<damage>>. Grass is stuck to the roof. A dead man is wedged here, with a rope that was ten feet short.
          hidden: He has chalked an arrow pointing down, and "AIR AT BOTTOM. DUCK UNDER".
        - name: Gravel bank
          size: large
          has: [sand, stream, bones]
          exits: [{to: Air bell, kind: water}]
          text: Coins lie in the ripples, and take half an hour to gather. The newest arrival is {washed}. The ring, worth 150 silver, is on a hand that sticks out of the gravel.
          hidden: The rest of the bishop has a dagger in his back, with a crest on it.
        - name: Air bell
          shape: round
          has: [pool, bones]
          text: A short dive leads to a dome with a dry shelf, and the [[giant eel]] lies along it. A flood lasts six hours.
          secret: It hunts by splashes. Fed, it shares the shelf, and likes the warmth.
        - name: Oxbow
          optional: yes
          size: small
          has: [crystals]
          text: A dry loop, hung with stone straws that ring when the flood is coming, five minutes before any other sign.
          hidden: Somebody has cached {treasure} here.

    The Reivers' Pele:
      kind: keep
      known_as: Saddlefast Pele
      where: {terrain: [hills, plains]}
      text: The door of this blunt tower is on the first floor. Saddled ponies stand in the yard, day and night.
      hidden: "{woman#1}, seventy, rules thirteen sons and grandsons, all [[bandit|bandits]]. A guest is sacred until noon next day. When the larder is bare she serves up a dish of spurs."
      secret: The spurs come out tonight, and anyone at the table is expected to ride. Shares are 40 silver a head.
      rumour: You'll get a fine supper at {here}, but look under the lid before you sit.
      tie:
        to: [settlement, farm]
        here: The raid is on {there}, {way}.
        there: Every cow here is kept indoors, because a cousin at {here} has sent word that the larder is empty.
      people:
        - "{woman#1}, mother of reivers, wants no more spurs over her bed."
      choices:
        captive:
          - who: a neighbour's son, taken in the last raid
            offer: 100 silver
          - who: a Crown bailiff, who came about the cows
            offer: a blank warrant
          - who: her own youngest, who wanted to be a priest
            offer: his share, and his prayers
      rooms:
        - name: Barmkin
          entrance: yes
          size: large
          has: [stalls, well]
          exits: [{to: Byre vault, kind: door}, {to: Hall, kind: stairs}]
          text: Fourteen ponies, and cattle with five different brands. A grandson takes the party's horses, and looks at their teeth.
          hidden: One more pony is being saddled for each guest.
        - name: Byre vault
          has: [stalls, cages]
          exits: [{to: Hall, kind: shaft}]
          text: Empty hooks, and an empty salt tub. In the calf pen is {captive.who}.
          secret: He offers {captive.offer} to be let out while the house is away.
        - name: Hall
          size: large
          has: [table, fire, throne]
          exits: [{to: Her chamber, kind: stairs}]
          text: "{woman#1} has the covered dish before her. \"You've eaten my bread. Do you ride, or do you leave at noon with a start?\""
          secret: "The raid is three tests: <<riding>>, <<stealth>> and <<fighting>>. Each failure costs a grandson or <<a wound>>. A guest who fills the larder some other way is kin for life."
        - name: Her chamber
          size: small
          has: [beds, chest]
          exits: [{to: Beacon roof, kind: stairs}]
          text: Nine pairs of spurs hang over the bed, each with a black ribbon. The chest holds 320 silver and {treasure}.
          secret: She is saving for a pardon for them all, is 200 short, and would die before she told them.
        - name: Beacon roof
          size: small
          has: [brazier]
          text: A girl of twelve keeps watch, and wants to ride. Lighting the beacon calls every rider home at a gallop, from whatever they were doing.

    The Rocking Stone:
      kind: rock
      where: {terrain: [hills, mountains]}
      text: Ninety tons of boulder are poised on a point. The whole mass nods in the wind.
      hidden: A finger will move it, unless the finger's owner has killed someone unarmed. Suspects are brought here from all round. A crowd is bringing up a shepherd, {man#1}, with the rope already round his neck.
      secret: The test is sound, but a pebble has been wedged under the north side, and three innocent people have hanged this year. A <<notice test>> finds it, with a scrap of lawyer's tape. {man#1} is tried within the hour. The bailiff allows a stranger to test the stone first, which may be awkward. Drawing the wedge takes <<agility>>, or a crushed hand (<<a wound>>). The crowd then makes everyone try it, and it stands still for the chief witness. The shepherd's mother gives 60 silver for his life.
      lie: Take anyone you suspect of murder to {here}; the stone has never been wrong.
      tie:
        to: settlement
        here: The wedge is the work of an attorney at {there}, who buys up forfeited land.
        there: A widow is to be taken to {here} for trial, and an attorney has already measured her field.

    White Kiln:
      kind: house
      where: {terrain: hills}
      text: A kiln glows in a white quarry. Everything is dusted, including the man and his dog.
      hidden: "{man#1} sells quicklime at 2 silver a pot; thrown, it blinds, and it stops a troll healing. Tramps sleep on the kiln's warm rim. One is asleep there now, a girl with a fiddle, and her lips are blue. The dog is pulling at her skirt."
      secret: The fumes kill about one a month, and he tips them in and says nothing. Their [[ghost|ghosts]] have gone out in the mortar. Whoever fetches the girl must <<roll poison>> or fall beside her, and reviving her takes <<medicine>>. {man#1} has nineteen pairs of boots in his shed, and 85 silver from the pockets. Faced with them, he offers the money, then goes for the shovel, then weeps. A rail would have cost him 5 silver.
      lie: Any traveller can sleep warm for nothing at {here}, and nobody ever took harm by it.
      tie:
        to: [temple, settlement]
        here: A wall at {there}, newly pointed, has begun to cough.
        there: Fresh mortar here coughs at night, and asks to be taken back to {here} for its boots.

    The Bone Sorters' Quoit:
      kind: tomb
      known_as: {name: The Wethers' Quoit, kind: stones}
      where: {terrain: [hills, plains]}
      text: A slab as big as a barn floor rests on three uprights. Sheep shelter beneath, all at one end.
      hidden: At the other, a holed stone leads down to galleries of skulls, each with a jet bead in its mouth. Hold a bead in your own and you know what that person knew best.
      secret: Each bead gives one skill <<proficient>> until spat out. Each dawn the bearer must <<roll will>>, or the [[ghost]] has the body for the day, and walks it towards a home three thousand years gone.
      rumour: Suck a bead from {here} and you'll shoot like a master, but spit it out before you sleep.
      tie:
        to: wild
        here: A boy who swallowed one is at {there}, {way}, knapping flints.
        there: A farm boy is building a hide tent here and speaks no known tongue; he swallowed a bead at {here}.
      style: barrow
      choices:
        bead:
          - skill: <<shooting>>
            person: a woman who fed forty people through a winter
          - skill: <<medicine>>
            person: an old man who opened skulls, and mostly closed them
          - skill: <<survival>>
            person: a girl who walked here from the ice
      rooms:
        - name: Under the slab
          entrance: yes
          has: [pillars]
          exits: [Sorting floor]
          text: The holed stone is just wide enough for shoulders. From inside comes a steady click, like someone sorting buttons. A dish of red ochre stands by it.
          secret: Anyone with an ochred face is taken for a mourner, and let alone.
        - name: Sorting floor
          shape: round
          has: [bones, table]
          exits: [Gallery of makers, Gallery of the bound]
          text: Three [[skeleton|skeletons]] are putting bones in heaps by kind. They measure an unpainted visitor, and then try to sort them.
          hidden: They have one bone left over, and have been at it for ages. It is a sheep's. Whoever shows them so (<<medicine>>) is given a bead.
        - name: Gallery of makers
          shape: long
          has: [bones]
          exits: [The newest niche]
          text: "Skulls sit in niches, each over a tool: an awl, a pot, a bow. The best-polished gives {bead.skill}, and was {bead.person}."
          secret: Its ghost asks only to see the sea, and if promised that, never takes the body.
        - name: Gallery of the bound
          shape: long
          has: [bones]
          exits: [The newest niche, {to: Bead shop, kind: secret}]
          text: These skulls face the wall, with their jaws tied. Their beads give <<fighting>>, <<stealth>> and <<thievery>>, and their ghosts do not walk home.
          secret: They go looking for someone to kill.
        - name: The newest niche
          size: small
          has: [bones, beds]
          text: A living woman, {woman#1}, sits with six beads in her cheeks. She came to learn midwifery. Six people answer, in turn, and none will let her spit.
          secret: They can be outvoted, bribed or startled. She gives her rescuer {treasure}.
        - name: Bead shop
          optional: yes
          size: small
          has: [table]
          text: Eleven blank beads, worth 20 silver each. One that is held in a dying mouth keeps that person, and what they knew. The sorters count them hourly, and come looking.

    The Wind Harp:
      kind: monument
      where: {terrain: [hills, mountains]}
      text: Bronze wires are stretched across a notch in the ridge. They drone on a note that shakes the teeth.
      hidden: A shepherd's chart, scratched on the rock, reads tomorrow's weather from the chord. The wire would fetch 300 silver. The shepherd, {woman#1}, is trying to splice a third wire, and the chart says that a dead calm is due at sunset.
      secret: "The sound keeps a [[wyvern]] in the crag above asleep, as it has for ninety years. Two of the seven wires have gone already, and in a calm she stirs. The splice is made hanging over the notch, with <<climbing>> and <<repair>>. During the calm, which lasts an hour, voices or strings must hold the note: three <<performance tests>>, and two failures wake her. A bold thief could meanwhile lift {great treasure} from under her chin."
      lie: There's three hundred silver in bronze wire at {here}, and it does nothing but keep folk awake.
      tie:
        to: ruin
        here: The thieves have the two missing wires at {there}, {way}.
        there: Two scrap dealers are camped here with coils of bronze wire from {here}, which hum and make everyone yawn.

    The Lead Rake:
      kind: mine
      where: {terrain: [hills, mountains]}
      text: Shafts pock a trench that follows a vein over the hill. Nothing grows on the heaps but small white flowers.
      hidden: "By miners' law, anyone who raises a dish of ore owns the shaft. One lies open, with silver showing in the lead: 30 silver a day."
      secret: The shaft's last three owners are at the bottom, now [[ghoul|ghouls]], and still working. They know the law and dispute the claim.
      rumour: There's a rich shaft going begging at {here}.
      tie:
        to: [temple, settlement]
        here: Burial at {there} would void their title, if they can be got that far.
        there: Three graves stand ready, paid for by the miners' guild, for members who refuse to leave {here}.
      choices:
        flaw:
          - they have not paid the king's thirteenth dish since they died
          - a shaft must be worked by daylight one day in the year
          - each of the three jumped the claim of the one before, and they have never settled it
      rooms:
        - name: The stowe
          entrance: yes
          size: small
          has: [machine]
          exits: [{to: Shaft foot, kind: shaft}]
          text: A windlass, and a hut where the barmaster, {man#1}, keeps the standard dish and the law. He will come down and judge any dispute, for 5 silver and a strong escort.
          hidden: "His book, with <<lore>>, shows a weakness in the title: {flaw}."
        - name: Shaft foot
          has: [rubble, cart]
          exits: [The forefield, Old man's level]
          text: A notice says "TRESPASSERS WILL BE ET". Three dinner pails stand in a row, and what is in them wore boots.
        - name: The forefield
          shape: long
          has: [crystals, rails]
          exits: [Ore store]
          text: Three [[ghoul|ghouls]] work the vein in the dark. "Have you a ticket?" They attack anyone who touches ore, but must down tools if a court is called.
          secret: They would take a partner, who could sell their ore above ground, for half shares and a sheep a week.
        - name: Old man's level
          shape: long
          has: [water]
          exits: [{to: Ore store, kind: water}]
          text: A flooded working, where a candle burns low and blue. Waders must <<roll poison>>, or <<be exhausted>>. It comes out behind the ghouls.
        - name: Ore store
          size: small
          has: [crates, bones]
          exits: [{to: Fourth owner, kind: secret}]
          text: Years of dressed ore, 400 silver in eight mule loads. One dishful raised to the surface wins the shaft, and they know it, and can climb.
        - name: Fourth owner
          optional: yes
          size: small
          has: [beds]
          text: A live miner has hidden here for a month, and has begun to find the pails tempting. Daylight and bread would still save her. She has {small treasure}.

    Saint Non's Cradle:
      kind: shrine
      where: {terrain: [hills, mountains]}
      text: Cut in the very edge of a crag is a stone trough, as long as a man. Crutches lie at the foot of the drop.
      hidden: Someone lame, blind or dying who sleeps here alone wakes whole if they pass a <<nerve test>>. Reaching the ledge takes <<climbing>>, and they must be carried. At the foot waits {man#1}, a blind mason, with a daughter too small to lift him. He offers his tools and 70 silver.
      secret: On a failure the sleeper gets up in a dream of being cured, and walks off the edge. A rope spoils the cure. A friend who stays awake below the lip, unknown to them, does not. The mason's daughter has worked out about the lip, and means to do it herself. Catching him takes <<strength>>, from a foothold a hand wide; she would go over with him. He makes the party swear that nobody will stay. Cured, he can tell at a glance where any wall is hollow, and will come along.
      rumour: Half of those who sleep at {here} walk home, and the other half needn't.
      tie:
        to: lived-in
        here: A crippled archer at {there}, {way}, also means to sleep here.
        there: An archer with a broken back offers ten years' service to whoever will carry her to {here}.

    The Gape:
      kind: cave
      where: {terrain: hills}
      text: The moor ends without warning in a hole thirty paces across. Spray rises from it, and jackdaws wheel below you.
      hidden: "A rope of two hundred feet reaches a hall with a waterfall. Three passages lead off: one flooded, one to a grotto of crystal worth 500 silver, one stinking."
      secret: Two [[troll|trolls]] live up the third, on whatever falls in. They fight standing in the stream, where they heal. For a quarter of an hour at noon, the sun reaches the floor.
      rumour: Go down {here} at midday, and be on the rope again before the light moves.
      tie:
        to: wild
        here: The flooded passage comes out at {there}, {way}.
        there: Cold water wells from a cleft here, carrying chips of crystal; a strong swimmer could follow it up into {here}.
      choices:
        fallen:
          - a tinker, with a broken leg and a frying pan
          - a calf, and the girl who came down after it
          - a surveyor, who is still taking measurements
      rooms:
        - name: The lip
          entrance: yes
          size: small
          has: [chasm]
          exits: [{to: Waterfall hall, kind: shaft}]
          text: An old windlass leans over the drop. The descent takes ten minutes, and the climb twenty, or five with someone winding. A thin voice is calling from below.
        - name: Waterfall hall
          size: vast
          has: [stream, bones, rubble]
          exits: [{to: The sump, kind: water}, Crystal grotto, Stinking passage]
          text: "One patch of moss is green, where the sun falls. The voice is on a ledge above it: {fallen}. Every bone on the floor has been sucked."
          hidden: A polished shield or pan would throw the noon light into any passage.
        - name: The sump
          entrance: yes
          has: [water]
          text: Cold, clear and roofed with rock. A guide line leads in, and <<hard swimming>> reaches open air, a long way off. Trolls do not fit.
        - name: Crystal grotto
          shape: round
          has: [crystals, pool]
          exits: [{to: Trolls' cupboard, kind: secret}]
          text: Every light becomes a thousand. Breaking out 100 silver's worth takes five minutes, and rings through the cave; the trolls come at the third ringing.
        - name: Stinking passage
          has: [stream, nest, bones]
          exits: [Trolls' cupboard]
          text: Two [[troll|trolls]], an old married couple, sleep in the stream over noon. "What falls is ours. What climbs down is a visitor, and pays a sheep."
          secret: They keep to that, and will sell what fell, at its weight in mutton.
        - name: Trolls' cupboard
          size: small
          has: [chest, bones]
          text: Hats, sorted by size, and {treasure}. A baby troll, turned to stone by one careless noon and never turned back, has a blanket round it.

    The Slighted Castle:
      kind: ruin
      where: {terrain: hills}
      text: Half a keep stands on a crag, split from top to bottom. Fireplaces hang one above another in the open air.
      hidden: Three [[harpy|harpies]] nest in the highest. In the second, forty feet up, an iron box is visible in the flue.
      secret: The box holds 480 silver and the pardon that would have saved the castle, delivered in time and never opened. The wall bears one climber; two bring it down.
      rumour: When the sun's low, you can see a box up the chimney at {here}.
      tie:
        to: any
        here: The pardon covers the lord's heirs, and the last of them is an outlaw hiding at {there}.
        there: A ragged outlaw with beautiful manners sleeps here, born at {here} and hunted for her father's treason.
      choices:
        taunt:
          - what each of the party is most ashamed of
          - which of the party would cut the rope
          - what the party's mothers really think
      rooms:
        - name: Broken hall
          entrance: yes
          size: large
          has: [rubble, fire]
          exits: [{to: Undercroft, kind: stairs}, {to: Second hearth, kind: shaft}]
          text: "The floor is white with droppings. From above, three [[harpy|harpies]] call out {taunt}: <<roll nerve>>, or start climbing at once, together."
          hidden: A crack runs up the wall, and a pebble wedged in it drops when anyone leans there.
        - name: Undercroft
          has: [barrels, bones]
          exits: [{to: Stair in the wall, kind: secret}]
          text: The garrison lies where the roof caught it. A herald's bones are among them, in irons, with an empty letter case.
          hidden: Three long beams are sound. Propped against the wall (<<repair>>), they let it bear three climbers.
        - name: Second hearth
          size: small
          has: [fire, chest]
          exits: [{to: Top hearth, kind: shaft}]
          text: Reaching it takes <<climbing>>, and the box weighs as much as a child. The harpies wait until both hands are full. A fall does <<heavy damage>>.
          secret: The lord's [[ghost]] sits here, and asks what the letter said. The truth makes him let go of the wall, which falls in a minute.
        - name: Stair in the wall
          size: small
          shape: long
          has: [rubble]
          exits: [{to: Top hearth, kind: stairs}]
          text: A servants' stair climbs inside the masonry, with one gap to be jumped. It comes out behind the nest.
        - name: Top hearth
          size: small
          has: [nest, bones]
          text: The nest is lined with wigs, and holds {treasure} and one egg. For the egg's safety, the harpies will fetch down the box themselves.

    The Bard's Bed:
      kind: stones
      where: {terrain: [hills, mountains]}
      text: Two slabs lean together on a bare top, with room for one to lie between. Broken pens litter the ground.
      hidden: "Whoever sleeps here faces a <<will test>>. Success gives <<small performance bonus>> for good; failure means speaking only in rhyme for a month. Two people are quarrelling over tonight: {woman#1}, who has a real gift and a weak heart, and a lord's son with neither, who offers 80 silver for a watcher."
      secret: "<<a disaster>> stops the heart, unless a friend is awake to pull the sleeper out. The last candidate came alone, and his harp is worth 150 silver. A watcher sees the slabs begin to close at midnight, and must judge when to pull: too soon, and the sleeper gains nothing and never forgives it. The dead harper's [[ghost]] sets the test, by giving three lines for the sleeper to cap. Let the player try."
      rumour: A night at {here} makes you a poet or a corpse, and there's a living in one of them.
      tie:
        to: [temple, settlement, inn]
        here: The dead harper had sworn to sing at {there}, and the harp tugs that way.
        there: A stool is kept here for a harper who went to {here} first; 60 silver awaits whoever brings his instrument.

    Warren Lodge:
      kind: house
      where: {terrain: [hills, plains]}
      text: Long, low mounds surround a fortified cottage. The turf is alive with rabbits.
      hidden: "{man#1} sells meat and fur, and lends a ferret that will carry a line down any hole and bring back whatever shines. He offers 100 silver for a night's quiet help, and shows a pie that is moving."
      secret: One of his mounds is a real barrow. The rabbits from it have green eyes, do not die when skinned, and are breeding. They attack as [[rat swarm|rat swarms]]. They have nibbled a [[barrow king]], and one has his finger, with the ring on. The ferret can find that rabbit; netting it takes <<agility>>, with two swarms in the way. Once the finger is put back down the hole, they all lie down dead. The ring is worth 250 silver, and the king comes for anyone who keeps it.
      rumour: I bought a rabbit from {here}, and it got out of the pie.
      tie:
        to: underground
        here: The ferret last came up at {there}, a long way off, wearing a ring.
        there: A ferret in a collar marked for {here} is dragging a gold chain towards a hole.

    Prospectors' Scar:
      kind: landmark
      where: {terrain: [hills, mountains]}
      text: From top to bottom, the hillside is one raw gully. At its head is a turf dam, brim full.
      hidden: Prospectors loose the water to strip the soil. The last flush bared a bronze door halfway down, with a day's digging still to do.
      secret: Behind it are 500 silver and four [[skeleton|skeletons]]. Five rival miners wait by the sluice for someone else to open it. The flood does <<heavy damage>>.
      lie: The miners have left {here} for good, and the door they found is anyone's.
      tie:
        to: ruin
        here: The door's other knocker, which quiets the dead, is lying at {there}.
        there: A bronze door knocker, shaped like a finger on lips, is wrapped in a sketch of the gully at {here}.
      style: barrow
      choices:
        youngest:
          - who lost a brother in the last flush, and has no stomach for another
          - who has been promised a smaller share than she thinks
          - who is the only one that can work the sluice
      rooms:
        - name: The dam
          entrance: yes
          has: [pool, machine]
          exits: [{to: The gully, kind: stairs}]
          text: Five miners wish the party luck, and lend them spades. One always sits by the sluice lever. The youngest is {woman#1}, {youngest}.
          secret: They pull it when treasure comes out. She can be turned with <<persuasion>>, or the lever pinned unseen with <<thievery>>.
        - name: The gully
          entrance: yes
          shape: long
          has: [rubble, stream]
          exits: [{to: Guard room, kind: locked}]
          text: The walls are scoured smooth to twice a man's height. The door has one knocker, and a socket for another. A roar gives <<2 rounds>> to get out or get in.
          hidden: A drowned man is wedged in the rocks, with a borrowed spade.
        - name: Guard room
          has: [bones, pillars]
          exits: [{to: Sleeping room, kind: door}]
          text: Four [[skeleton|skeletons]] in green bronze hold fingers to their teeth. They attack whoever makes a noise, and follow the loudest sound, even uphill.
          secret: The door is watertight, and shuts from inside.
        - name: Sleeping room
          shape: round
          has: [sarcophagus, chest]
          exits: [{to: Soul shaft, kind: secret}]
          text: A child lies in a bronze cot, among 500 silver of toys, all of which rattle or ring. Packing them silently takes <<stealth>>.
          hidden: The lamp smoke drifts towards the wall behind the cot.
        - name: Soul shaft
          entrance: secret
          size: small
          has: [roots]
          text: A slanting flue comes out in the heather, behind the miners. A mason left {small treasure} on the last step.

    The Shepherds' Oratory:
      kind: shrine
      where: {terrain: hills}
      text: On the gable of a drystone hut stands a slate cross. Every stone inside is scratched with sheep marks and dates.
      hidden: The marks record each beast lost in sixty years, and where. An hour and a <<wits test>> show losses circling the hills, a farm each month. A shepherd, {woman#1}, has got halfway through the sum, and offers 50 silver for the rest. She has a silver knife.
      secret: The losses follow the priest who comes to bless the flocks. He is a [[werewolf]], and has kept to mutton for twenty years by staying near some. He is due at the full moon, and this year the sheep have been sold. That is tomorrow, and he is lodging with a family of seven. He does not know what he is, and the wall would convince him. He then asks to be chained in here; the door has five chances in six of holding. Five sheep would do instead. {woman#1} wants him dead, for he killed her brother twenty-one years ago.
      rumour: Anyone with a head for figures should look at the walls of {here}.
      tie:
        to: holy
        here: The priest is resting at {there} now, with indigestion.
        there: A gentle travelling priest picks wool from his teeth, and asks for company on the way to {here}.

    The Hanging Terraces:
      kind: farm
      where: {terrain: hills}
      text: Vines climb the south slope in thirty stone steps. The lowest ten have been torn up, and the walls thrown down.
      hidden: "{woman#1} makes the only wine in the march. She offers a tenth of the vintage, 200 silver, to whoever saves the rest."
      secret: "Every night a sounder of eight [[boar|boars]] takes one more terrace, drunk on the fallen grapes. They are rooting towards something: a bronze sow, buried under the twentieth, that calls them. Dug up, it draws every pig for a mile to wherever it is left. A watcher who notes the boars' line (<<survival>>) can find the spot, and digging takes until dusk. Whoever then carries the sow, at sixty pounds, has the whole sounder behind: three <<athletics tests>> to reach a cliff or a pen, and <<damage>> for each failure. Wrapped in a butcher's apron, it is silent."
      rumour: The wild pigs are digging up {here} a step at a time, as if they'd lost something.
      tie:
        to: lived-in
        here: A neighbour at {there}, {way}, buried the sow, and has made an offer for the land.
        there: A brewer here has mud on his spade, a mould for a bronze sow, and a deed to {here} ready for signing.

    The Tallow Fogou:
      kind: dungeon
      known_as: The Gorse Fogou
      where: {terrain: hills}
      text: Stone-lined and shoulder wide, a passage slants into a bank of gorse. Warm air comes out, smelling of fat.
      hidden: Past a crawl and a false floor lies a round hall, where eight [[cultist|cultists]] make candles. Each burns for a day, and shows the living as they will look when dead.
      secret: The tallow is human. While a victim's candle burns, the chief chandler, a [[sorcerer]], does not age; he has two hundred in store, and 500 silver. Put out the lit one and he has <<10 rounds>> left.
      lie: The holy men under {here} give a bed and ten silver to any traveller with no kin.
      tie:
        to: lived-in
        here: His buyer of beggars is working at {there}, {way}.
        there: A soft-spoken man is offering the homeless a winter's board at {here}, and pinching their arms.
      style: barrow
      people:
        - "{man#1}, chief chandler, wants one more day, every day."
      choices:
        guest:
          - who: a blind beggar, who knows by the smell
            aid: knows the chandlers' steps, and when they sleep
          - who: a runaway apprentice, who thinks that he is in luck
            aid: can get through any gap
          - who: an old soldier, who has guessed and is too tired to care
            aid: fights as a [[soldier]] if anybody asks him to
      rooms:
        - name: The creep
          entrance: yes
          size: small
          shape: long
          has: [pit]
          exits: [Dipping hall]
          text: The walls are slick with grease. Halfway along, the handprints on them all move to one side.
          secret: The floor on the other side tips into a ten-foot pit (<<damage>>), and rings a bell.
        - name: Dipping hall
          size: large
          shape: round
          has: [vats, fire, table]
          exits: [{to: Guest room, kind: door}, {to: Chandler's cell, kind: door}]
          text: Eight [[cultist|cultists]] offer soup, and ask after everyone's family. By their candles each visitor looks old, or drowned, or just as they do today.
          secret: Whoever takes soup must <<roll poison>>, or sleep. Only the chief gains by the candles, and the eight believe that they do too. A mirror would show them.
        - name: Guest room
          has: [beds, table]
          exits: [{to: Candle store, kind: secret}]
          text: Three people are being fed five times a day. One is {guest.who}. He {guest.aid}.
          hidden: There is a draught behind the last bed.
        - name: Chandler's cell
          shape: round
          has: [throne, brazier, chest]
          exits: [{to: Candle store, kind: locked}]
          text: "{man#1}, a [[sorcerer]], looks thirty, and by his own candle like a little dust. It stands in a lantern inside his chalk ring, and he lights the next from it each dusk."
          secret: He offers 100 silver a head for tramps, or ten years for nothing.
        - name: Candle store
          shape: long
          has: [crates]
          text: Two hundred candles, each with a name on a ticket. They whisper. Burnt all together, they free their owners, who go to find him.
          hidden: A box of their belongings holds {treasure}.

    The Slate Quarry:
      kind: landmark
      where: {terrain: [hills, mountains]}
      text: Blue galleries step down to a green pool. A sledge run ends in mid-air.
      hidden: "Slates split here show pictures: ferns, fish, and lately faces. Each layer is further on. A morning's splitting reveals one scene from the next week. One quarryman, {man#1}, has stayed. He counts the party, goes pale, and offers them 20 silver to leave one person behind."
      secret: "The quarrymen left after finding a picture of the north face falling on some strangers. There are as many strangers as the party, and they are splitting slates. A picture can be cheated by spoiling any detail: the number, the hats, the weather. Each scene answers one question about the coming week. If the party matches the picture, grit trickles for <<a round>>, and then all must <<roll dodge>> or suffer <<severe damage>>. Scarecrows would satisfy it, and {man#1} pays 150 silver to have it over."
      rumour: You can see next week in the slates at {here}.
      tie:
        to: settlement
        here: One slate shows {there} on fire, and who is holding the torch.
        there: A quarryman from {here} has moved his family out to a field, and keeps a bucket by him.

    The Cold Bath:
      kind: spring
      where: {terrain: [hills, mountains]}
      text: Under a cliff, a spout feeds a stone tank. Iron rings are set in the rim.
      hidden: A ducking ends any enchantment, possession or madness, if the sufferer can pass an <<endurance test>>; failure brings <<great exhaustion>>. It takes three people to hold the patient. Two brothers have brought their mother, who barks. They need a third pair of hands, and offer 25 silver.
      secret: What is washed out stays in the tank until the plug is drawn, and goes into the next bather. Nobody has drawn it since a [[ghost]] was rinsed out of a blacksmith. The water has a face in it, for anyone who looks (<<notice>>). The plug is at the bottom, and the chain has gone, so someone must reach in and <<roll will>>, or hook it. The ghost is a duellist, who promises his sword arm and {treasure} for a week's loan of a body. He would stay longer. A clean ducking cures the mother.
      lie: The water at {here} washes off any curse, and is always pure, so jump straight in.
      tie:
        to: wild
        here: The tank's drain runs out at {there}, {way}, where the wildlife has become peculiar.
        there: A heron here believes it is a duke, and a toad speaks in tongues; both drank water from {here}.

    The Three Pines:
      kind: inn
      where: {terrain: [hills, plains]}
      text: Three pines mark a low inn, visible for miles. Its paddock wall has been smashed flat in one place.
      hidden: "{woman#1} lodges drovers at a silver a night. Every fourth night a [[hill giant]] walks in and takes two bullocks. The drovers have pooled 350 silver."
      secret: Last time he took a boy as well, and liked it. He comes by the same gap and never looks down. She has thirty spades, a cartload of stakes, and two days. A pit takes twenty people both days, and the drovers need <<persuasion>> to stay. It does <<deadly damage>>, and holds the giant for <<3 rounds>>, if someone stands beyond it to keep his eyes up. He also believes the first thing that he is told, such as that the cattle have the plague. Either way, he can be made to give back the boy, who is still alive.
      rumour: They want spears at {here}, and people to hold them steady.
      tie:
        to: underground
        here: The boy is alive at {there}, {way}, being kept for a feast day.
        there: A drover's boy from {here} sits in a pen of boulders, among cattle bones. The giant who put him there is out.

    The Sleepers' Hall:
      kind: tomb
      known_as: {name: Hazel Crack, kind: cave}
      where: {terrain: [hills, mountains]}
      text: A hazel grows from a crack in a crag. Behind it, a passage has a bell hanging in the middle.
      hidden: Thirty [[knight|knights]] sleep round a heap of gold. Squeezing past the bell takes an <<agility test>>, at <<penalty>> when laden. One armful is 300 silver.
      secret: If it rings, one asks, "Is it day?" The answer "No, sleep on" works twice. Otherwise they ride out to free the land from the Crown, and everyone else born since.
      lie: There's gold by the armful in {here}, and if the sleepers ask you anything, the safe answer is yes.
      tie:
        to: any
        here: A rebel is on the way to wake them, and has reached {there}.
        there: A bright-eyed patriot with a hazel staff and a large hammer is asking the way to {here}.
      style: cave
      choices:
        waking:
          - asks who is king now, and whether he is a good one
          - asks if his wife has married again
          - has been awake for sixty years, and has not liked to say
      rooms:
        - name: Hazel crack
          entrance: yes
          size: small
          has: [roots]
          exits: [Bell passage]
          text: The rock opens for whoever carries a twig of the hazel. A drover sits outside, both legs badly set. "Twice I went in. It's the third time that they don't believe you."
        - name: Bell passage
          has: [bell]
          exits: [Hall of sleepers]
          text: The bell fills the way but for a foot on each side. Its clapper is as big as a ham, and hums at a footstep.
          hidden: Wrapping the clapper takes three cloaks and <<thievery>>, and a failure rings it. It then stays dumb for one trip.
        - name: Hall of sleepers
          size: huge
          shape: round
          has: [table, benches, chest]
          exits: [Stable, {to: The king's bed, kind: door}]
          text: Thirty [[knight|knights]] lie with their feet to the gold. There are five armfuls. Each after the first means stepping over a sleeper (<<stealth>>), who otherwise asks the question.
          secret: One of them {waking}. He lets an honest answerer keep an armful, bell or no bell.
        - name: Stable
          has: [stalls]
          exits: [{to: Sally port, kind: secret}]
          text: Thirty white horses sleep standing. One can be led out, and is worth 300 silver, but cannot get by the bell.
          secret: With their girths cut, the host would need a day to set out, and might be talked to.
        - name: The king's bed
          optional: yes
          size: small
          has: [beds, throne]
          text: It is empty, and has been slept in. A note says "Gone to look. Do not start without me." Shown this, the knights lie down again. Under the pillow is {treasure}.
        - name: Sally port
          size: small
          has: [rubble]
          text: A ramp ends at a blank slab, with a great bar across it. Drawing the bar drops the whole cliff face outwards, and leaves room for a horse. Everybody wakes, and the question is asked by thirty voices.

    The Scree Farm:
      kind: ruin
      where: {terrain: [hills, mountains]}
      text: A landslip has buried a farm to the eaves. Smoke still comes from the chimney.
      hidden: Five people are alive inside after nine days, burning the furniture. Digging them out takes twelve hours, and a failed <<wits test>> brings down more.
      secret: The slide was started by a neighbour with a crowbar, over a boundary. He turns up to help, with three [[commoner|labourers]], and keeps suggesting the wrong prop. Those inside can be spoken to down the chimney, and a small person could be lowered. They have air for a day, and two more falls will end it. A <<notice test>> finds his boundary stone already moved, and fresh scars on his bar. Accused, he runs; his men stay and dig. The family gives 90 silver and a pony.
      lie: They're all dead at {here}, poor souls, and their savings are there for whoever digs.
      tie:
        to: wild
        here: The neighbour's shepherd saw it done, and is hiding at {there}, {way}.
        there: A frightened shepherd boy is living rough here; he saw who levered the hill down on {here}.

    The Coursing Stones:
      kind: stones
      known_as: The Scorched Rows
      where: {terrain: [hills, plains]}
      text: Two rows of stones run side by side for half a mile. The turf between them is scorched.
      hidden: "Anyone who runs the full length at dawn keeps that speed until dusk: twice as fast as usual, and no stopping for more than a breath. A midwife, {woman#1}, is tucking up her skirts. She is sixty, and has a birth to reach by nightfall, two days off."
      secret: A [[black dog]] is slipped from the first stone a count of ten later. It runs all day too, and gives up only at sunset or running water. A runner needs three <<endurance tests>> in the day, and the dog bites at each failure. The midwife would not pass one. She could be carried, or someone could start beside her and draw it off, or hold it at the first stone with meat or main force. The father is a lord, and gives 200 silver.
      rumour: A messenger who starts from {here} can do two days in one, and had better.
      tie:
        to: any
        here: The last runner dropped an urgent letter at {there}, {way}.
        there: A sealed warning of invasion lies beside footprints ten feet apart, which come from {here}.

    The Wind Eye:
      kind: rock
      where: {terrain: [hills, mountains]}
      text: A natural arch stands at the brink of a cliff. The wind through it would knock down a horse.
      hidden: Whoever leaps through with a cloak spread is carried up to three hexes, and set down unhurt. Steering takes an <<athletics test>>; failure means a hex at random. A hill girl sells stout cloaks at 8 silver, and will not say why she is wearing black.
      secret: The wind bears one person and thirty pounds. Three [[harpy|harpies]] wait on the crag to slit cloaks, and pick over the rocks beneath, where 290 silver has collected. The girl's brother was the last to fall. A harpy makes one pass at each leaper, who must <<roll dodge>> or fall, with <<severe damage>>. A dummy sent first draws all three down to the rocks for ten minutes, where they can be netted or shot. For that she teaches the steering, and nobody need test it.
      rumour: The hill folk step off the cliff at {here} and get to market before us.
      tie:
        to: wild
        here: The wind, left to itself, drops its riders at {there}, {way}.
        there: Torn cloaks and lost hats litter this spot, where the wind from {here} sets people down.

    The Bone Cave:
      kind: cave
      where: {terrain: [hills, mountains]}
      text: Above a dry valley opens a wide, low arch. The floor is red earth, full of teeth.
      hidden: Far in, hunters and huge beasts are painted on the roof. Anyone who adds a handprint in the red earth gains <<bonus>> when tracking, for a month.
      secret: "By torchlight the paintings move, and on a third torch one comes down: a [[bear]] twice the size of any living. It can be rubbed out with water."
      lie: The paintings in {here} make a hunter of anyone, and the more torches you burn the better.
      tie:
        to: wild
        here: A painted elk got out, and is grazing at {there}, {way}.
        there: An enormous red elk, visible only from the side, has left ochre hoofprints all the way from {here}.
      choices:
        hunt:
          - a horse, which will carry one rider for a night
          - a spear, which is real until it rains
          - a small red dog, which stays
      rooms:
        - name: The arch
          entrance: yes
          size: large
          has: [bones, fire]
          exits: [The squeeze]
          text: An old woman of the hills, {woman#1}, sells torches, and never more than two to a party. Each lasts for one chamber. "Go in with one and come out with one."
          secret: Torches count from the arch, whoever brought them. A lantern shows only stains.
        - name: The squeeze
          size: small
          has: [pool]
          exits: [Hall of herds]
          text: A flat crawl through a puddle, which drowns a torch unless it is passed through with <<agility>>. Four red scratches, a foot apart, run along the roof.
        - name: Hall of herds
          size: huge
          has: [bones]
          exits: [Wall of hands, Bear's bed]
          text: Bison and horses stream across the roof. One hunter has turned to look at the party, and points urgently at a bear, which is nearer than it was.
          secret: To anyone who draws him something to eat, he hands down {hunt}.
        - name: Wall of hands
          shape: round
          has: [altar]
          text: Hundreds of hands, one still wet. Each new one is gripped, briefly, from the other side. Beneath lie ivory carvings worth 260 silver.
          hidden: Among the painted hunters is a boy in modern boots, running.
          secret: He is the old woman's grandson. A hand on his pulls him out (<<strength>>), and the bear comes too.
        - name: Bear's bed
          optional: yes
          has: [bones, nest]
          text: A real skull, a yard long, sits on a stone. Whoever wears its teeth is let alone by all bears.
          hidden: Under it is {small treasure}.

    The Gorse Chapel:
      kind: ruin
      where: {terrain: hills}
      text: Flowering gorse fills a roofless chapel from wall to wall. It smells of warm bread.
      hidden: A tunnel at dog height leads to the altar, where outlaws leave messages. There are three now, one giving the time and place of a ransom.
      secret: The ransom is 400 silver, to be left here tonight by a frightened servant. Neither he nor the six [[bandit|bandits]] have met the other side, and either will assume that the party is it. The servant comes at dusk, and thrusts the bag at the first armed person that he sees. The bandits come at moonrise, with a lock of hair, and kill their hostage tomorrow if they are not paid. They can be followed with <<stealth>>, or beaten down to 200. The family gives 150 for the boy, and hunts anyone who keeps the bag.
      rumour: Some very rough people have taken to praying at {here}.
      tie:
        to: underground
        here: The hostage is kept at {there}, {way}.
        there: A merchant's son is tied up here, with one bored [[bandit]] waiting on word from {here}.

    High Shieling:
      kind: farm
      where: {terrain: [hills, mountains]}
      text: Sheep are packed into a farmhouse, and the family is on the roof. Something has ploughed the yard in curves.
      hidden: "{man#1} broke into a hollow while digging a well, and three young [[lindworm|lindworms]] came out, each ten feet long (<<weaker>>). They hunt at dusk, by warmth."
      secret: The well leads to the nest, with five more eggs and 420 silver in a dead miner's ore. The mother is away feeding until the new moon. A dropped millstone would seal it.
      rumour: They dug for water at {here}, and got something else.
      tie:
        to: wild
        here: The mother is lying at {there}, {way}, digesting.
        there: A [[lindworm]] lies near by with a cow-shaped bulge in it, too gorged to move; its track comes from {here}.
      style: cave
      people:
        - "{man#1}, hill farmer, wants everyone counted before the well is shut."
      choices:
        lost:
          - the youngest girl, who went down after a lamb
          - the well digger, who has kept still for two days
          - the grandmother, who went down with a poker
      rooms:
        - name: The yard
          entrance: yes
          size: large
          has: [well, cart]
          exits: [{to: Well bottom, kind: shaft}]
          text: The millstone leans on the barn, and takes four people to roll. {man#1} shouts from the roof that nobody is to drop it yet. Still below is {lost}.
          secret: The worms go for the warmest thing in sight. A fire, or a pail of hot milk, holds all three.
        - name: Well bottom
          size: small
          shape: round
          has: [pool, rubble]
          exits: [Worm run, Old level]
          text: Cold mud, to the waist, with a small shoe floating in it. Two ways lead off, one slimy and one timbered. Anyone plastered in it is invisible to the worms for ten minutes.
        - name: Worm run
          has: [bones]
          exits: [The nest]
          text: A polished tube, to be crawled. By day the three young [[lindworm|lindworms]] lie knotted here, and passing takes <<stealth>>.
        - name: Old level
          has: [rails, bones, cart]
          exits: [The nest]
          text: A miner's bones sit by his ore, which makes four loads. The missing one is in the cart, blue with cold, and unhurt.
          hidden: The props are rotten. One good pull closes this way for ever.
        - name: The nest
          size: large
          shape: round
          has: [nest]
          exits: [Mother's road]
          text: Five eggs steam in a heap of rotting fleeces. Each is worth 100 silver, and hatches after an hour against a warm body. One is rocking.
        - name: Mother's road
          entrance: yes
          has: [stream]
          text: A burrow as wide as a wagon leads off to a far hillside.
          secret: Unless this is blocked as well, the millstone only makes her angry.

    Caer Wydr:
      kind: ruin
      where: {terrain: [hills, mountains]}
      text: On the summit, a ring wall has run like wax. It flashes in the sun.
      hidden: Shapes of people show inside the glass. Shards make blades (<<piercing>>), but one blow in six shatters them. Two glass pickers have lit their fire against a round stone, and invite the party to share it. The stone has begun to tick.
      secret: The [[wyvern]] egg that the builders stole is still in the middle, and its mother's fire did not quite hatch it. One more good blaze would. The only shelter for a campfire is right beside it. The egg hatches in an hour, unless the pickers can be got to douse the fire on a bitter night. The chick is as big as a calf (<<weaker>>), and loves whoever feeds it first; it eats a sheep a day. Whole, the egg fetches 500 silver, and the pickers claim half. The chick's first scream cracks the wall, and lets out 2d4 [[skeleton|skeletons]].
      lie: There's glass at {here} that cuts through mail, and a fine safe spot for a fire by the round stone.
      tie:
        to: wild
        here: The egg's mother, very old now, broods a boulder at {there}, {way}.
        there: A toothless [[wyvern]] sits on a round rock, and gazes towards {here}.

    Cupstone Level:
      kind: mine
      known_as: Heartsease Level
      where: {terrain: hills}
      text: The gate of a neat adit is locked. The spoil heap sparkles purple and yellow.
      hidden: A cup turned from this stone turns black at a drop of poison. A day's work wins enough for one, worth 150 silver.
      secret: The last of the vein is in the pillar that holds up the roof. Two cups can be had safely; each after that is a one in three chance of a fall that does <<severe damage>>.
      lie: There's stone for a hundred cups in {here}, and the roof's as sound as a bell.
      tie:
        to: settlement
        here: A nervous alderman at {there} offers triple for one.
        there: An alderman has lost three food tasters, and talks of nothing but the stone from {here}.
      choices:
        buyer:
          - a queen's taster, who has a family
          - a poisoner, who wants no more cups made
          - a midwife, whose village well has gone bad
      rooms:
        - name: Gate
          entrance: yes
          size: small
          has: [rails]
          exits: [{to: Turning shop, kind: locked}]
          text: The owner, {woman#1}, locked it when her husband was killed. She lends the key to anyone who swears to take only two cups' worth, and to bring out his body.
          hidden: "A buyer is camped near by, and offers 200 silver each for five cups: {buyer}."
        - name: Turning shop
          has: [table, machine]
          exits: [Low level]
          text: A treadle lathe, and a shelf of spoiled cups. Turning one takes <<repair>>.
          hidden: One cracked cup still works. It has gone black just from standing in the air of the passage beyond.
        - name: Low level
          shape: long
          has: [rails, rubble]
          exits: [The pillar, Knockers' parlour]
          text: Bad air lies here to the waist. Anyone who stoops or falls must <<roll poison>> or pass out. A pair of boots sticks from under a slab.
          secret: He has {small treasure}, and a plan for six props that would make two more cups safe.
        - name: The pillar
          size: large
          shape: round
          has: [pillars, crystals]
          text: It is as slim as a girl's waist, and glows like a pansy. Three knocks sound at each stroke of a pick, and then four, and then five.
          secret: That is a [[knocker]], counting. Given a crust, it says exactly when to stop.
        - name: Knockers' parlour
          optional: yes
          size: small
          has: [table, crystals]
          text: A tiny table, laid with thimble-sized cups, worth 20 silver each. There are six. Leaving something in exchange is trade; otherwise the roof comes down.

    The Marcher's Seat:
      kind: castle
      where: {terrain: hills}
      text: A castle too big for its garrison. Washing hangs in one tower, and jackdaws have the other five.
      hidden: The lord is eleven. {woman#1}, his nurse, governs in his name with nine [[soldier|soldiers]], and offers 150 silver for anyone who can teach him the sword in a month.
      secret: The young lord's uncle has claimed trial by combat for the title. Champions are allowed, but the boy is too proud to name one.
      rumour: The little lord at {here} will be dead by next month unless somebody talks sense to him.
      tie:
        to: any
        here: The uncle's own champion is in training at {there}, and has doubts.
        there: A huge [[knight]] sits with his head in his hands, having just learned the age of his opponent at {here}.
      people:
        - "{man#1}, lord of the castle at eleven, wants to be like his father."
        - "{woman#1}, his nurse, wants him alive, even if he hates her."
      choices:
        champion:
          - is slow to turn to his left
          - is sworn never to strike a kneeling foe
          - is blind in one eye, and hides it
      rooms:
        - name: Great gate
          entrance: yes
          exits: [{to: Tiltyard, kind: door}]
          text: One [[soldier]] presents arms, runs round, and presents them again from the other tower. He asks whether the party has come from the uncle.
        - name: Tiltyard
          size: huge
          has: [well, stalls]
          exits: [{to: Hall, kind: door}, {to: Jackdaw tower, kind: stairs}, {to: Guest range, kind: door}]
          text: The young lord, {man#1}, is hitting a post with a sword as long as himself. He challenges any visitor, and knows when he is being let win.
          secret: He thinks that naming a champion is what his father would have called cowardice.
        - name: Hall
          size: large
          has: [throne, table, fire]
          exits: [{to: Guest range, kind: door}]
          text: "{woman#1} does the accounts under the canopy of state. The uncle's herald has come early, and wants the combat in three days."
          secret: She has poppy juice ready, and a suit of armour with a closed visor. She asks the smallest of the party to wear it.
        - name: Jackdaw tower
          shape: round
          has: [nest, chest]
          text: The old lord's room, shut since he died, and knee deep in sticks.
          hidden: His journal shows that he named a champion himself, at twenty, and was sick with relief. With it is {treasure}.
        - name: Guest range
          shape: long
          has: [beds, table]
          text: The herald's groom drinks here, and for a jug lets slip that the uncle's [[knight]] {champion}. Knowing it gives <<fighting bonus>>. The winner of the combat is given a tower to keep.

    Ffynnon Ddu:
      kind: well
      where: {terrain: [hills, plains]}
      text: Behind a hedge is a square well. The bottom is paved with slates, each scratched with initials.
      hidden: For 5 silver the keeper, a [[hedge witch]], drops in a name, and its owner has <<bad luck>>. For 50 she takes one out. A wasted man is on his knees to her, with 31 silver.
      secret: The keeper writes to tell the victims, which is most of the effect. One of the party's initials is on a fresh slate. The rest of a curse is real, and lasts until the slate is dry. Fishing one out unseen takes <<thievery>>; a wrong one frees somebody who deserved it. Her ledger, under her hat, names every customer, and she would give 200 silver to get it back. Nobody has ever tried her own initials.
      rumour: If your luck's been out lately, go and look in the water at {here}.
      tie:
        to: any
        here: The curse on the party was paid for by someone now at {there}, who has the wrong person.
        there: A stranger with slate dust on her cuffs, back from {here}, stares at one of the party and looks suddenly unsure.

    The Long Man's Grave:
      kind: tomb
      where: {terrain: [hills, mountains]}
      text: A headstone and a footstone stand forty paces apart. Between them the turf has been neatly slit.
      hidden: Robbers have tunnelled along the ribs to a belt buckle as big as a door, worth 700 silver. It weighs as much as a pony.
      secret: The robbers left when they saw fresh flowers on the grave, each one an uprooted rowan. The widow, a [[hill giant]], visits every third day, and last came two days ago.
      lie: They buried a giant in {here} with a buckle like a door, and nobody has been near him for a thousand years.
      tie:
        to: ruin
        here: The robbers got his ring as far as {there}, {way}.
        there: Three exhausted men are hiding here with a silver hoop, a yard across, rolled from {here}.
      style: cave
      choices:
        keepsake:
          - a plait of her hair, as thick as a cable, which no blade can cut
          - a cup that holds nine gallons, worth 120 silver
          - a love letter, on a slate the size of a door
      rooms:
        - name: Robbers' cut
          entrance: yes
          size: small
          has: [cart, rubble]
          exits: [The ribs]
          text: Rollers, rope and a sledge lie ready. The rowans are wilting. Beside them are two dents in the turf, made by knees.
          secret: She comes in 2d6 hours. The ground shakes for five minutes first.
        - name: The ribs
          size: large
          has: [bones, pillars]
          exits: [The buckle, The skull]
          text: A nave of brown bone. The robbers sawed through two ribs, and the roof sags; whoever drags anything past must <<roll dodge>>, or suffer <<heavy damage>>.
          hidden: A spearhead is lodged in the spine, from behind. It is a giant's, with a maker's mark.
        - name: The buckle
          has: [bones, chest]
          text: Freeing it takes three hours, and hauling it out four more. One robber, {man#1}, is pinned under its edge, where his friends left him.
          secret: He will say anything to the widow to save himself.
        - name: The skull
          shape: round
          has: [bones]
          exits: [{to: Eye socket, kind: shaft}, The hand]
          text: A dry, domed room. A voice here comes out at the headstone, enormous.
          secret: The widow would believe it, and do as it said. She has only ever wanted to know who killed him, and gives the buckle for the spearhead.
        - name: Eye socket
          entrance: yes
          size: small
          has: [roots]
          text: A rabbit hole, which could be widened in ten minutes. It opens just behind where the widow kneels, so that one person could slip out while her head is bowed (<<stealth>>).
        - name: The hand
          optional: yes
          size: small
          has: [bones]
          text: Fingers like roof beams are closed on {keepsake}. Prising them open takes <<hard strength>>. The widow would know it anywhere, and never forgive its loss.

    The Giant's Hearthstone:
      kind: rock
      known_as: The Warming Slab
      where: {terrain: [hills, plains]}
      text: Snow never lies on this slab, and rain dries as it lands. It is twenty paces across, and warm as a cow.
      hidden: Sleeping on it lifts all <<exhaustion>>. In the middle is an iron ring; eight people or two oxen could shift the plug.
      secret: Beneath is a stair to a giants' smithy, its fire still in. Two [[stone sentinel|stone sentinels]] work the bellows, and throw intruders on as fuel. The smallest tool, an awl, makes a lance that ignores armour. Ingots worth 600 silver lie cooling.
      rumour: You can hear bellows going under {here}, and the smith's been dead a thousand years.
      tie:
        to: wild
        here: The flue comes up at {there}, {way}, and could be climbed when the fire is low.
        there: Hot air and sparks blow from a crack here, wide enough for a thin climber; it leads under {here}.
      style: built
      choices:
        work:
          - a horseshoe, for something with a hoof six feet across
          - a crown, with a place left for a castle
          - a child's rattle
      rooms:
        - name: Under the plug
          entrance: yes
          exits: [{to: Fuel store, kind: stairs}]
          text: Each step is chest high, and getting back up one takes a boost or <<climbing>>. A slow breath of hot air comes and goes.
        - name: Fuel store
          size: large
          has: [crates, rubble]
          exits: [{to: The forge, kind: door}, Tool bench]
          text: Whole oaks, nearly all used. A tinker, {man#1}, has lived behind them for a week, black from head to foot.
          secret: He has found that the sentinels take anything sooty and carrying wood for an apprentice.
        - name: The forge
          size: huge
          has: [anvil, fire, machine]
          exits: [Tool bench, {to: The flue, kind: shaft}]
          text: Two [[stone sentinel|stone sentinels]] pump. One leaves off to collect anything that would burn, and the fire does <<severe damage>>. On the anvil, still red, is {work}.
          secret: They stop for good when the work is quenched. It takes three people on the tongs, and the slab above goes cold.
        - name: Tool bench
          size: large
          has: [table]
          text: The bench is twelve feet high, and the awl lies at the edge, beside six ingots. Each is a load, and too hot to hold without wet leather. Anything dropped is heard.
        - name: The flue
          entrance: yes
          size: small
          exits: [{to: Smith's shelf, kind: secret}]
          text: Soot hangs in curtains, and a speck of sky shows far up. The flue can be climbed between breaths of the bellows, with <<hard climbing>>; a failure does <<damage>>. The sentinels do not fit.
        - name: Smith's shelf
          optional: yes
          size: small
          has: [chest]
          text: "A loose brick, the size of a cart, hides his savings: one coin, a yard wide, worth 250 silver."

    The Hill of Bells:
      kind: landmark
      where: {terrain: hills}
      text: Hundreds of sheep bells hang on stakes across the slope. There is no wind, and one is ringing.
      hidden: They mark where the ground is hollow. Each rings when something passes underneath, so a watcher can follow it about. A farmer, {woman#1}, has a spade and a plan, and wants partners. Her cow fell in last week.
      secret: Six [[knocker|knockers]] are moving a hoard of 450 silver from one hall to another. At one point the roof is only a spade deep, and they pass it every quarter of an hour. Timing the dig takes <<wits>>, and nets one sack of 75 silver; they then drop the slope under the diggers (<<damage>>). Hailed politely, with food, they explain that a [[troll]] has broken into the old hall, and offer two sacks for an hour's rearguard. They have the cow, and have been milking it.
      rumour: Take a spade to {here}, dig where it rings, and be quick.
      tie:
        to: underground
        here: The troll dug its way in from {there}, {way}.
        there: A freshly clawed burrow, troll-sized, runs from here towards {here}, littered with tiny picks.

    Raven Tower:
      kind: tower
      where: {terrain: [hills, plains]}
      text: Hundreds of ravens sit on a thin black tower, all facing one way.
      hidden: They face wherever the next great killing will be, and leave a day before it. {woman#1} lives below and reads their numbers. She sells the bearing for 20 silver, mostly to looters. This morning they have all turned inwards, to face the tower. She would like to know why, and offers 100 silver.
      secret: Two bands of looters, twelve [[bandit|bandits]] each, are coming tonight, and each means to keep her for itself. She has never known the birds wrong, but has twice known them cheated. The bands could be sold a false bearing, talked into sharing, or left an empty tower. Whoever manages it is followed by three [[crow swarm|crow swarms]] for a week.
      rumour: The birds at {here} know where the next battle will be.
      tie:
        to: settlement
        here: A few ravens still face {there}, {way}, where thirty raiders will strike in four days.
        there: Nobody here keeps a watch. Ravens from {here} have begun to gather on the roofs, four days ahead of thirty [[bandit|bandits]].

    The Toppled King:
      kind: ruin
      where: {terrain: [hills, plains]}
      text: Lying on its cheek is a stone head as high as a cottage. The legs still stand on the ridge.
      hidden: The head is hollow, entered by the ear, and sleeps six. One eye is a crystal worth 350 silver; the other socket is empty. A family of tinkers lives in it, and hangs a cloth over the eye at night. They beg visitors to leave it alone.
      secret: The legs are a [[stone sentinel]] and can still see through the eye. They come running if it is touched, and can only kick. They arrive in <<5 rounds>>, and the first kick rolls the head, with everyone in it. With the eye bagged they are blind, and can be tripped by a rope. With the eye carried, they go wherever it looks, and would kick down a gate. The tinkers' eldest means to try tonight, alone.
      lie: The eye at {here} lifts right out, and there's nothing left to guard it.
      tie:
        to: any
        here: The other eye is at {there}, and the legs keep turning to face it.
        there: A crystal ball lies here in a dead thief's bag; looking in, one sees the hillside at {here}.

    The Cat Stairs:
      kind: lair
      known_as: {name: Sheepskull Stairs, kind: rock}
      where: {terrain: [hills, mountains]}
      text: Ledges climb a limestone gorge like steps. On each lies a sheep's skull, licked clean.
      hidden: Five [[lynx|lynxes]] hunt here together, which lynxes never do. They drop on the last climber. The top ledge has a cave, with 330 silver and a row of human clothes, folded.
      secret: The oldest cat is a [[hedge witch]] who took the shape twenty years ago and has nearly forgotten the other. Spoken to as a woman, she hesitates. Her collar lets its wearer see in the dark and fall thirty feet unhurt.
      rumour: The cats at {here} post lookouts, and one of them wears a necklace.
      tie:
        to: lived-in
        here: The witch's one human child lives at {there}, {way}, and could call her back.
        there: A yellow-eyed shepherd offers 100 silver to have the killing at {here} stopped without harm to the oldest cat.
      style: cave
      choices:
        token:
          - a child's shoe
          - a comb with grey hair in it
          - a wedding ring on a loop of gut
      rooms:
        - name: Gorge foot
          entrance: yes
          size: large
          has: [bones, stream]
          exits: [{to: Skull ledge, kind: shaft}, {to: Wet chimney, kind: secret}]
          text: A shepherd's dog lies here, opened neatly. High up, something yawns. Each pitch takes <<climbing>>, and a fall does <<damage>>.
          hidden: Paw prints lead behind the waterfall, and do not come out.
        - name: Skull ledge
          has: [bones]
          exits: [{to: Top cave, kind: shaft}]
          text: The skulls are set out by size, and one has a daisy in its eye. Four [[lynx|lynxes]] wait above until all but one climber have gone on.
          secret: They break off if one is hurt, and their mother calls them.
        - name: Top cave
          has: [beds, chest, fire]
          exits: [Wet chimney, Larder]
          text: A hearth, twenty years cold, and a dress folded on top of her victims' clothes. The old cat lies across the silver, with {token} between her paws.
          secret: "Three reminders of being human bring her back: a fire, a song, bread, her name. She then gives the collar, and asks what is to become of her children."
        - name: Wet chimney
          size: small
          has: [stream]
          text: The cats' own stair, tight and dark. Two kittens are playing in it. One has a human hand.
          hidden: "A name is scratched here, over and over, worse each time: {woman#1}."
        - name: Larder
          optional: yes
          size: small
          has: [bones]
          text: A shepherd boy has been brought home alive for the kittens to practise on. His family would give {small treasure}.

    The Mist Stair:
      kind: landmark
      where: {terrain: [hills, mountains]}
      text: Steps are cut up a bare ridge, and end at the top at a white bollard. Cloud lies against it like water at a quay.
      hidden: On still mornings the cloud bears weight. An hour's walk out is an island of rock that no valley leads up to, with a roofless treasury and 800 silver. A ferryman with no boat, {man#1}, sells turns of a sandglass at 5 silver, and blows a horn when it is time to start back.
      secret: The sun burns the way off by mid-morning, softening it first. Laden walkers need an <<endurance test>> to get back in time. The three thieves who stayed to wait for another calm are [[ghoul|ghouls]] now. There is half an hour to spare, and each 200 silver takes ten minutes to dig out. The ghouls are hospitable, and do all that they can to delay their guests. A walker who fails sinks to the waist, and must drop the load or be hauled out. The ferryman blows late for anyone who did not pay.
      lie: You can walk on the clouds from {here} to a king's treasury, and stroll back at your leisure.
      tie:
        to: wild
        here: A walker who left it too late came down at {there}, {way}.
        there: A man's bones lie driven into the ground here, among 150 silver in square coins from beyond {here}.

    Saint's Quarry:
      kind: shrine
      where: {terrain: [hills, mountains]}
      text: Half cut from a quarry floor lies a figure forty feet long. Her face is finished, and her eyes are open.
      hidden: She talks, slowly. Masons' tools lie about. For each day's work on her she tells the place of one spring, seam or cave.
      secret: Twenty more days would free her. She means to walk to the capital and have a word with the King, treading carefully. A Crown agent with four [[soldier|soldiers]] has come to break her ankles. He is {man#1}, and starts at noon. He has no orders for what to do if she talks, and has stuffed his ears; the soldiers have not, and are unhappy. They can be turned with <<persuasion>>, or he can be satisfied with a false report and a stone toe. He offers 80 silver for help. The saint offers the way to 300 silver in a cave.
      rumour: The big saint at {here} pays well for a day with a chisel.
      tie:
        to: underground
        here: One cave that she names is {there}, {way}.
        there: "A vein of silver worth 250 shows in the wall, marked with a mason's note: \"Just as she said at {here}.\""

    Caer Ddrain:
      kind: dungeon
      known_as: {kind: ruin}
      where: {terrain: hills}
      text: Only the gatehouse of this castle stands. Behind it the whole bailey has dropped into the hill.
      hidden: Halls lie tilted on one another for eighty feet down. The way goes through a chapel on its side, a kitchen chimney and a stable. Fifteen [[goblin|goblins]] have strung it with trip lines.
      secret: The treasury is at the bottom, upside down, with 850 silver and the [[ogre]] whom they feed. Any blast or heavy fall shifts the pile, and changes the way out.
      rumour: The castle at {here} went down in one night, with the rents just gathered.
      tie:
        to: any
        here: The steward's son, who knows the rooms as they were, is at {there}, {way}.
        there: An old man who was born at {here} carries its treasury key, and will go shares.
      style: building
      choices:
        terms:
          - a cow, delivered
          - the ogre's death, so long as they are not seen to help
          - the chapel bell, which they think is gold
      rooms:
        - name: Gatehouse
          entrance: yes
          has: [rubble, chasm]
          exits: [{to: Chapel on its side, kind: shaft}]
          text: The inner arch opens on a pit of roofs. A rope ladder goes down, with a [[goblin]]'s price list beside it. A pebble dropped in sets something creaking for a full minute.
        - name: Chapel on its side
          size: large
          shape: apse
          has: [altar, bell, benches]
          exits: [{to: Kitchen chimney, kind: shaft}, Stable]
          text: "The way is across the windows, on the leading: <<agility>>, or go through, with <<damage>>. Trip lines run to the bell."
          secret: If it tolls, the pile shifts. The way just used closes, and takes an hour to dig out.
        - name: Kitchen chimney
          size: small
          shape: long
          has: [fire]
          exits: [{to: Treasury, kind: shaft}]
          text: A sooty chute, with spits wedged across it as rungs. Every fifth one is greased, and has no soot on it.
        - name: Stable
          size: large
          has: [stalls, fire, beds]
          exits: [{to: Treasury, kind: stairs}, {to: Lady's closet, kind: secret}]
          text: Fifteen [[goblin|goblins]] live in the mangers. They lower a sheep a day to the ogre, and have run out of sheep.
          secret: They will guide the party down and up for {terms}. Otherwise they guide them down.
        - name: Treasury
          has: [chest, pillars, bones]
          text: The chests are bolted to what is now the ceiling, and empty themselves over whoever opens them. The [[ogre]] has grown too big to get out, and holds up one beam with his shoulder.
          secret: He would give it all to see the sky. If he moves or dies, the room lasts <<5 rounds>>, unless it is propped.
        - name: Lady's closet
          optional: yes
          size: small
          has: [beds, chest]
          text: One room came down level, with the cups still on the table. The lady sits there yet, beside {treasure}. Its vault is sound, and would shelter six people through any fall.

    The Seven Brothers:
      kind: tomb
      known_as: The Dwindles
      where: {terrain: [hills, plains]}
      text: Seven mounds run along the skyline, each smaller than the last. The smallest has been dug open.
      hidden: A crawl links them underground. Each holds a prince, with 50 silver more than the one before, beginning at 50. The first is gone; five are [[skeleton|skeletons]] in bronze (<<medium armour>>).
      secret: The eldest, a [[barrow king]], murdered the other six. They attack robbers, but fall in behind anyone who says aloud that they have come for him.
      rumour: Six of the brothers at {here} died on one night, and the seventh lived to be old.
      tie:
        to: any
        here: The youngest was carried off to {there}, {way}, and is trying to get back.
        there: A child's skeleton in a bronze collar keeps crawling out of a robber's sack, towards {here}.
      style: barrow
      choices:
        means:
          - poisoned mead
          - a boar hunt
          - a game of blindfold, on the cliff
      rooms:
        - name: Smallest mound
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          exits: [The twins]
          text: An empty cist, four feet long, and a toy sword that the robbers did not want. Seven boys are carved above the crawl, and the tallest stands apart.
        - name: The twins
          shape: round
          has: [coffins, bones]
          exits: [The harper]
          text: Two mounds have been knocked into one, so that the [[skeleton|skeletons]] can play knucklebones. They have 100 and 150 silver, and stake it against anyone who sits down.
          hidden: Each has the same hole in the back of his skull.
        - name: The harper
          shape: round
          has: [sarcophagus]
          exits: [The two captains]
          text: He lies on 200 silver, and his harp plays by itself. The song has no words, but everyone who hears it sees {means}, and who walked away.
        - name: The two captains
          shape: round
          has: [sarcophagus, bones]
          exits: [{to: The eldest, kind: locked}, Their mother]
          text: These stand with their shoulders to a stone door, at which they have been pushing for a thousand years. They have 250 and 300 silver.
          secret: The bar can be lifted only by the living (<<strength>>).
        - name: The eldest
          size: large
          shape: round
          has: [throne, chest, pillars]
          text: The [[barrow king]] sits on 350 silver, facing the door, and has never slept. "They would have split the kingdom in seven. I gave it forty years of peace."
          secret: He offers his hoard to have the bar put back. If he falls, the brothers give theirs, and lie down.
        - name: Their mother
          optional: yes
          size: small
          has: [coffins]
          text: A niche with no mound over it. Her [[ghost]] wants him made to say that he is sorry, and spared, and gives {treasure} for that.
