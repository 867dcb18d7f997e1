stock:
  threads:
    The Stolen River:
      text: An underground stream has been turned aside. The gardens at [[Yellowleaf]] are dying, while [[The Sudden Garden]] blooms. Its owner, {man#1}, had a wall built in [[The Dark Fork]], and left the masons bricked up behind it. One dug her way out, and the water is now undermining everything.
      hook: The growers of [[Yellowleaf]] offer 300 silver and a share in perpetuity to whoever finds where their water went. It stopped overnight, forty days ago.
      places:
        Yellowleaf:
          kind: farm
          text: Dying fruit trees stand along a dry channel. A family is watering one of them with a spoon.
          hidden: The tunnel that fed the place is empty, and can be walked upstream to [[The Dark Fork]]. The last thing that it delivered was a mason's trowel.
          secret: "{woman#2}, the mason, crawled out a week later and is hidden in the loft. She has not spoken, but screams at the smell of the roses sold by [[The Sudden Garden]]. She will draw the wall, and its weak course, for anyone who sits with her quietly for an hour. Two guards come tomorrow, asking after a runaway servant, and offering 50 silver. The family will fight them with hoes, and lose."
          rumour: They have someone in the loft at {here} who came out of the water tunnel.
        The Dark Fork:
          kind: cave
          known_as: Brushwood Shaft
          text: A shaft has been covered with brushwood. Mortar is splashed round the lip, and water roars below.
          hidden: A new wall turns the stream away from [[Yellowleaf]]. Four masons stand behind it as [[thirstling|thirstlings]], a yard from the water.
          secret: The foreman has their contract in his apron, signed by {man#1} of [[The Sudden Garden]]. Breaking the wall takes an hour. Given a drink, the four will help, and then go to collect their wages.
          rumour: Five masons went out to {here} on a night job, and none has been seen since.
          choices:
            guard:
              - has a sister among the growers
              - laid the last brick himself
              - has not been paid either
          rooms:
            - name: Shaft Foot
              entrance: yes
              shape: round
              has: [rubble, crates]
              exits: [The Fork]
              text: Ladders go down to a ledge, with mortar tubs and five lunch baskets. A [[caravan guard]] in a rose-coloured sash is posted here, and drinks to drown the knocking. He would be glad to be overpowered.
              secret: He {guard}, and will testify if he is promised his life.
            - name: The Fork
              size: large
              has: [stream, pillars]
              exits: [{to: Dry Channel, kind: locked}, {to: New Cut, kind: water}]
              text: The whole stream slams against new brick and swerves. Beside that wall is a second, with no purpose, the size of a door. Whoever breaks the first must be roped, or be swept off with <<heavy damage>>.
            - name: Dry Channel
              entrance: yes
              shape: long
              has: [bones, sand]
              text: Four figures stand with their hands flat against the bricks. A hole by the floor, dug with a trowel, leads to the old tunnel. They turn at the smell of a waterskin.
              hidden: The foreman's level is worth 40 silver, and his purse holds the advance, 100 more.
            - name: New Cut
              shape: long
              has: [water, crystals]
              text: The stream pours into a bed of salt, and has eaten a cavern. Slabs drop every few minutes. Rose roots and the corner of a cellar hang from the roof, and a lump of that would convince anyone.
            - name: Eel Pool
              optional: yes
              size: small
              has: [pool]
              exits: [Dry Channel]
              text: The last of the old stream is shrinking here, thick with blind fish. It would give the four masons their drink. A boy from the gardens has been coming for a bucketful daily, and has seen them, and told nobody.
        The Sudden Garden:
          kind: house
          text: Lawns and roses surround a new villa. A fountain plays, and there is a crack across the front steps.
          hidden: "{man#1} says that he prayed for water. He entertains lavishly, and keeps eight [[caravan guard|caravan guards]]."
          secret: The stream from [[The Dark Fork]] is dissolving a bed of salt under the house. In ten days it will all drop sixty feet, in the middle of his daughter's wedding, unless the water goes back to [[Yellowleaf]].
          lie: The new spring at {here} is a gift from Mother Under, and its owner shares it with all who ask.
          choices:
            groom:
              - a well-judge's son, who would have to report it
              - a fortune hunter, who will run at the first crack
              - a decent man, who will help carry people out
          rooms:
            - name: Lawn
              entrance: yes
              size: huge
              has: [pool, roots]
              exits: [{to: Banquet Hall, kind: door}, {to: Wine Cellar, kind: shaft}]
              text: Tents are going up for two hundred guests. The pegs keep vanishing into the ground. The gardener has moved his own bed outside the wall, and will say why for 5 silver.
            - name: Banquet Hall
              size: large
              has: [table, pillars]
              exits: [{to: Study, kind: door}, {to: Wine Cellar, kind: stairs}]
              text: Wine stands crooked in the cups. {man#1} offers 20 silver a day for help in keeping out troublemakers. His daughter has been measuring the crack with her ribbon, and believes anyone who shows her proof.
              secret: The bridegroom is {groom}.
            - name: Study
              size: small
              has: [table, chest]
              text: There are 800 silver here, and {treasure}.
              hidden: Five masons' wages have been entered in the accounts, and then four of them crossed out as a saving.
            - name: Wine Cellar
              has: [barrels, chasm]
              text: Half of the floor has gone, and a carpet has been hung in front. A lamp lowered on a cord shows the house standing on three pillars of salt. One could be knocked out today, while the place is nearly empty.

    The Ninth Wind:
      text: The cool night wind, Sefarel, has stopped blowing. {woman#1} trapped it to drive [[The Tireless Mill]], using its name, which she chiselled out of [[The Wall of Names]]. Its eight kin are gathering at [[The Roaring Ring]], and mean to scour the whole country until they find it.
      hook: The nights have turned as hot as the days, and the old are dying. Callers say that the answer is at [[The Roaring Ring]], but dare not go.
      places:
        The Roaring Ring:
          kind: stones
          text: Eight columns of dust stand in a circle, each a mile high. There is a gap for a ninth.
          hidden: In the calm centre a [[gale lord]] will hear mortals. It cannot say its missing sister's name, which has been stolen from [[The Wall of Names]].
          secret: They will wait nine days and then flatten every building in turn. They cannot see indoors, and so have missed [[The Tireless Mill]]. Her rescuers may each ask for one journey by air. Reaching the centre takes <<hard strength>>, or a polite greeting to each of the eight. They want a hostage while the party searches, and keep one comfortably, a mile up. Told who has her, they go at once and kill everyone there, unless they have first been made to swear.
          rumour: The great winds are meeting at {here}, and one of them has not come.
        The Wall of Names:
          kind: ruin
          text: A long wall, carved with thousands of names, sighs in the breeze. One has been cut out.
          hidden: Floury footprints lead to the gap, and a sack dropped there is stamped for [[The Tireless Mill]]. Two [[clay sentry|clay sentries]] now attack anyone with a tool.
          secret: Chips in the dust can be pieced together with a <<wits test>>, giving "Sefarel". Spoken in her hearing, it frees her; spoken at [[The Roaring Ring]], it buys nine more days. The sentries ignore bare hands, but sweep the chips away at dusk. Any other name can be learned in an hour, and obliges its wind to listen. A [[dust dancer]] that saw the theft, and is too young to have a name, tells all to whoever scratches one for it.
          rumour: Every wind's name is written at {here}, and somebody has been at it with a chisel.
        The Tireless Mill:
          kind: mill
          text: A mill with shuttered windows rumbles day and night. It has no sails, and its walls are beaded with cold.
          hidden: "{woman#1} grinds for nothing, and has turned the cool loft into a ward for thirty fever patients. Their families guard the door."
          secret: The wind runs in a wheel in the cellar, held by a stone from [[The Wall of Names]]. Freed, she goes straight to [[The Roaring Ring]], unless someone persuades her to visit the sick each night.
          rumour: There is one cool room left in the country, and it is at {here}.
          choices:
            patient:
              - a spirit caller, who could bargain with her if his fever broke
              - a well-judge, who has promised to overlook it
              - a spy for the other winds, who has only to open a shutter
          rooms:
            - name: Mill Floor
              entrance: yes
              size: large
              has: [machine, crates]
              exits: [{to: Loft, kind: stairs}, {to: Wheel Cellar, kind: locked}]
              text: Six relatives with flails let in anyone with grain or a fever. The stones turn with a sound like sobbing. {woman#1} has a chisel in her apron, and has not slept for days.
            - name: Loft
              size: large
              has: [beds]
              text: Thirty people lie in a delicious draught. Ten would die in one hot night, and all will be up in twelve days. The miller's son is by the window.
              hidden: One patient is {patient}.
              secret: A little girl talks to the wind through a knothole, and the wind has grown fond of her.
            - name: Wheel Cellar
              shape: round
              has: [machine]
              exits: [{to: Flour Chute, kind: shaft}]
              text: Something silver runs in a drum, with frost on its flanks. The name stone is wired to the axle. She begs to be told who she is.
              hidden: Freed in anger, she takes the roof with her. She will listen first to anyone who stops the wheel.
            - name: Flour Chute
              entrance: yes
              size: small
              has: [crates]
              text: Sacks go out this way to a cart, and a thin person could come in. The miller's savings, 90 silver, are in a jar labelled "For the fine".

    A King in Four Jars:
      text: King Ummerak was buried in parts, so that he could not come back. His body has left [[The Unlocked Pyramid]] to collect them. His cunning is at [[The Pickle Shop]] and his mercy at [[The Jackal's Larder]]. He already has his temper, and will reach his cunning first unless somebody intervenes.
      hook: A shaken robber is selling an empty alabaster jar from [[The Unlocked Pyramid]]. He says that the owner got up, drank it, and asked where the others were.
      places:
        The Unlocked Pyramid:
          kind: pyramid
          text: The door of a black pyramid lies thirty feet from its frame. It was pushed from inside.
          hidden: A shelf has places for Temper, Cunning, Mercy and Memory. Only Memory is left, and a sip reveals a vault of 1,400 silver, guarded by a [[scarab swarm]].
          secret: The robbers' tally shows one jar sold to [[The Pickle Shop]] and one dropped near [[The Jackal's Larder]]. Given Memory, [[The hollow king]] recalls that he asked to be buried this way.
          lie: The king still lies safe in {here} with all four of his jars, and the door is open.
          choices:
            day:
              - the day that he burned a city because it had kept him waiting
              - the day that his daughter asked him to stop
              - the day that he chose the four jars, and was happy
          rooms:
            - name: Doorway
              entrance: yes
              has: [rubble, bones]
              exits: [Jar Room]
              text: A robber lies under the door, where it landed, with the tally in his belt. Footprints stamp away, and every stone within reach of them has been kicked.
            - name: Jar Room
              has: [altar, sarcophagus]
              exits: [{to: Hall of Deeds, kind: door}, {to: Vault, kind: secret}]
              text: The last jar has a lid like an ibis, and murmurs. Each sip gives one of the king's days, and a quarter of an hour of thinking that one is he. There are ten sips, and he needs five.
              secret: The first sip is {day}.
            - name: Hall of Deeds
              shape: long
              has: [statue, pillars]
              text: "Paintings show a reign in four parts: a clever war, a burnt city, a king weeping, and the same king pointing out to the embalmers where to cut. A [[clay sentry]] asks visitors to help put its master back to bed, and will come along."
            - name: Vault
              size: small
              has: [chest]
              text: The floor glitters, and part of the glitter moves. The king always whistled two notes on entering, as a sipper remembers too late unless they <<roll wits>>. At that sound the beetles file into a box.
            - name: Embalmer's Room
              optional: yes
              size: small
              has: [table, vats]
              exits: [{to: Jar Room, kind: door}]
              text: The tools are laid out, with instructions for taking a king apart again. It needs four people to hold him, and <<medicine>>. There is one spare jar.
        The Pickle Shop:
          kind: house
          text: Jars of every age and shape fill a long shed. The sign has recently been gilded.
          hidden: "{man#1} has been keeping limes in a jar from [[The Unlocked Pyramid]], and eating one a day. Once a simple soul, he now holds mortgages on all his neighbours."
          secret: Each lime gives <<wits bonus>> for a day. He has deduced that [[The hollow king]] is coming, hired six [[raider|raiders]], and prepared a fake jar to sell to the party. He asks 300 silver for it, but it does not smell of limes. The real one is in the well. His wife, who liked him better stupid, will show it. He can be outwitted only by something perfectly foolish, or persuaded by his own arithmetic that the king will kill him.
          rumour: The man who keeps {here} used to be a fool, and now nobody can beat him at anything.
        The Jackal's Larder:
          kind: lair
          text: Jackals lie round a burrow, among hares and partridges that show no fear. One is licking a lame kid.
          hidden: A cracked jar from [[The Unlocked Pyramid]] is leaking into their drinking place. The nine [[jackal|jackals]] are starving, being too sorry for everything to eat it.
          secret: Half is left, and it will be gone in a week. Splashed on [[The hollow king]], it makes him stop and listen. A [[lion]] has found the easy pickings here. Whoever handles the jar must <<roll will>>, or be unable to strike a blow that day. The jackals plead for it with their eyes, and the hares bite. Wax will seal the crack. Once it is gone the truce ends, unless the small things are shooed away first; one drink would convert the lion.
          rumour: The beasts at {here} brought a lost child home, and would not take the goat that we offered.
        The hollow king:
          kind: encounter
          known_as: The kicking man in gold
          text: A tall figure in gold walks in a straight line, kicking things. Four holes gape in its chest.
          wants: His jars. He shakes each traveller and listens for sloshing.
          secret: This [[tomb king]] has only his temper, and falls for any trick. With the jar from [[The Pickle Shop]] he will conquer the country in a year. With the one from [[The Jackal's Larder]] as well, he might rule it decently. He fights anyone who sloshes, but a jar thrown far enough sends him after it. He goes one hex a day, and can be turned by a signpost or an insult. Whoever makes him whole is made vizier, with 500 silver.
          rumour: Empty your waterskin before you meet {here}, for he cannot abide a slosh.

    The Bride of Two Wells:
      text: A marriage was to unite two clans, but the bride has vanished. Her people at [[Redtassel Camp]] and the groom's at [[Blackpole Camp]] each blame the other, and will fight at the new moon. {woman#1} ran off to [[The Whispering Cistern]] to prove that their two wells are one, and is trapped there.
      hook: "{man#2} of [[Blackpole Camp]] offers ten camels to anyone who finds his bride before the new moon. His mother offers twelve to anyone who does not."
      places:
        Redtassel Camp:
          kind: camp
          text: Wedding garlands wither on forty tents. Lances are being sharpened on the millstone that was to be a gift.
          hidden: The clan accuses [[Blackpole Camp]] of murder, and of making their well sink. Thirty [[raider|raiders]] are ready to ride.
          secret: The bride's small sister knows that {woman#1} took a rope, a lamp and a sack of red dye towards [[The Whispering Cistern]]. She was sworn to silence, but nobody said anything about drawing. Strangers who bring no gift are seized as spies. The father gives three days' delay for any real clue, and five camels for his daughter. His nephew means to start the war tonight, by burning a tent, and can be followed and sat on.
          lie: The bride from {here} was murdered by her groom, and they have found the body.
        Blackpole Camp:
          kind: camp
          text: Tents are drawn close round a well, behind a new ditch. Every bucket comes up red.
          hidden: They take the colour for blood, and for sorcery by [[Redtassel Camp]]. It is madder, as any dyer could tell.
          secret: This morning a bucket brought up a bangle, scratched with "stuck" and a sketch of [[The Whispering Cistern]]. The groom's mother has pocketed it. She wants the war, having hired a [[raider chief]] and paid in advance. She keeps the bangle in her sleeve, where it clinks; getting it takes <<thievery>>, or the help of the girl who drew the bucket. Shown it, the groom rides with the party at once. His mother sends four [[raider|raiders]] after anyone who leaves in that direction.
          rumour: The well at {here} has run red ever since the wedding was put off.
        The Whispering Cistern:
          kind: dungeon
          text: A cut rope hangs into a broken dome. Two sets of voices murmur up from it, though no one is near.
          hidden: One pool feeds channels to both [[Redtassel Camp]] and [[Blackpole Camp]]. {woman#1} is on an island, holding off two [[well spider|well spiders]] with the last of her lamp oil.
          secret: She has found the leak that is lowering both wells, and twenty people could stop it in a day. She saw the groom's mother cut her rope.
          rumour: At {here} you can hear people talking at two different wells.
          choices:
            word:
              - the groom, crying, and saying her name
              - the groom's mother, fixing the hour of the attack
              - two children of the two camps, who have been talking this way for years
          rooms:
            - name: Broken Dome
              entrance: yes
              shape: round
              has: [rubble]
              exits: [{to: The Pool, kind: shaft}]
              text: The rope was cut, and a bead from a black headdress lies by the end. It is forty feet to the water. Silk spans the gap, and shivers when anyone leans over.
            - name: The Pool
              size: huge
              shape: round
              has: [water, pillars, web]
              exits: [{to: Island, kind: water}, {to: Two Channels, kind: water}, {to: The Leak, kind: water}]
              text: The spiders run along the vault, and drop lines on swimmers. They keep ten feet from any flame. An empty dye sack floats by.
            - name: Island
              size: small
              has: [rubble, fire]
              text: "{woman#1} has ten minutes of oil, a sprained knee and a very clear plan of the works. She will not leave until someone else has seen the leak."
            - name: Two Channels
              shape: long
              has: [stream]
              text: One arch is stained red, and the other is clean. Voices come down both, plotting. Anything shouted here is heard at both wells, as the voice of Mother Under.
              hidden: Just now the clearest sound is {word}.
            - name: The Leak
              size: small
              has: [pit, stream]
              text: Water slides into a crack with a steady pull (<<swimming>>). Offerings from both clans have lodged in it together, among them {jewel}.

    The City That Comes Up:
      text: Once in sixty years the wind uncovers [[Orrowmere]] for a few days. It is due. {man#1}, who was there as a boy, waits at [[The Sixty-Year Camp]] to fetch the sister he left inside, where no time passes. The way to hold off the returning sand is recorded at [[The Calendar Stones]].
      hook: Diggers are flocking to [[The Sixty-Year Camp]], where an old man promises a city full of gold to anyone who will carry him into it.
      places:
        The Sixty-Year Camp:
          kind: camp
          text: A boom town of tents has sprung up round one very old hut. Spades are selling at ten times their price.
          hidden: "{man#1} has drawn every street of [[Orrowmere]] from memory. Twenty [[robber|robbers]] are waiting for him to name the day."
          secret: He has told them that the city stays open for five days. [[The Calendar Stones]] say three. He wants them to clear his way, and does not care whether they get out. He offers his map, which doubles any looting, to those who will carry him to the palace. He admits the lie to anyone who asks about his sister. If the robbers learn of it they hang him, and then go in anyway, and are useful; if not, twenty people are buried.
          lie: The old man at {here} says there will be five clear days for looting, and he should know.
        The Calendar Stones:
          kind: stones
          known_as: The Sixty Stones
          text: Sixty stones stand in a spiral. A bronze ball rests on the last but one, rocking slightly.
          hidden: When the ball drops, [[Orrowmere]] is bare for three days. The carvings show a figure holding back a wave of sand by ringing a gong.
          secret: The gong is under the centre stone, with a [[giant scorpion]]. It buys one more hour for each <<endurance test>> that the ringer passes. Someone from [[The Sixty-Year Camp]] has plastered over the number three. Raising the stone takes three people, and claw marks round it give warning. The gong is a load for a camel. The ball can be wedged, to put off the day, or pushed, to steal a march on the other diggers; two of them are on watch here, and can be bought for 20 silver.
          rumour: The ball at {here} is about to drop, and then you will see something.
        Orrowmere:
          kind: ruin
          text: A gilded spire stands out of a vast drift, which the wind is stripping away by the hour.
          hidden: Once bare, the streets are full of motionless people. Each hour's looting yields 200 silver, and one time in four 1d4 [[clay sentry|clay sentries]] come. Anyone carried out of the city wakes.
          secret: The sister of {man#1}, from [[The Sixty-Year Camp]], is in the palace, aged nine. Only the gong from [[The Calendar Stones]] delays the sand.
          rumour: The people in {here} never died, and are still wearing their jewellery.
          style: sandstone
          choices:
            brother:
              - was running towards the palace with a warning
              - has a knife an inch from another's back
              - is a looter's mother, and he has just recognised her
          rooms:
            - name: Spire
              entrance: yes
              size: small
              shape: round
              has: [bell, sand]
              exits: [{to: Market Street, kind: stairs}]
              text: It is the first thing uncovered and the last to go. A rope tied here would lead out through the returning sand.
            - name: Market Street
              size: vast
              shape: long
              has: [stalls, statue]
              exits: [Gate of the Palace, {to: Goldsmiths' Court, kind: door}]
              text: A crowd stands looking up, with its hair blown back. Among them are looters from sixty years ago, and from sixty before that. Carrying one person out takes an hour, the same as a sack.
              hidden: One figure {brother}.
            - name: Gate of the Palace
              entrance: yes
              has: [pillars, statue]
              exits: [{to: Throne Room, kind: door}]
              text: Four sentries stop anyone with a bundle, and pass anyone with a child's toy. On the third day, sand begins to pour over the wall.
            - name: Goldsmiths' Court
              has: [chest, table]
              text: An hour here yields double. The robbers come straight to it, and by the last evening are too laden to climb, and fighting. Told the truth in time, half would help.
            - name: Throne Room
              size: large
              shape: apse
              has: [throne, machine]
              text: A girl in a herder's smock is reaching for an hourglass, which the king has just laid on its side. It is worth 1,000 silver.
              secret: Stood upright, it wakes four thousand people, with however long is left to get them out.

    The False Rain:
      text: "A prophet at [[The Wet Pavilion]] makes it rain indoors, and people are selling their wells to join him. The water is wrung from the living: his followers end up in [[The Drying Room]], where a dead queen's crown draws it out of them. [[The light pilgrims]] are those who got away."
      hook: A woman offers her last 80 silver to have her son fetched from [[The Wet Pavilion]]. His letters are joyful, and each is in fainter ink.
      places:
        The Wet Pavilion:
          kind: temple
          text: Hundreds sit round a great tent, faces lifted. From inside comes the sound of steady rain.
          hidden: It falls daily from the roof, warm and slightly salt. {man#1} asks for nothing but the deeds to one's well. Ten [[caravan guard|caravan guards]] keep order.
          secret: Each week the six most devout are promoted to [[The Drying Room]], and covered carts come back. He tells himself that they volunteer, and has sent riders after [[The light pilgrims]]. A volunteer is taken at once, and so is a heckler. The casks and sprinklers are in the roof, up a guarded ladder. Shown them, the crowd tears down the tent; merely told, it turns on the teller. His chest holds eleven deeds, whose owners would give 50 silver each to have them back.
          lie: The rain at {here} falls from heaven, and those whom the prophet chooses live in a garden.
        The Drying Room:
          kind: tomb
          known_as: Sandal Porch
          text: Cart tracks end at a tomb with a new door. Sandals are lined up outside in pairs.
          hidden: Six people lie round a throne, shrivelling, while a crown on the seat drips into casks for [[The Wet Pavilion]]. Anyone within ten feet must <<roll endurance>> each minute or <<be exhausted>>.
          secret: Earlier batches wait behind a curtain, as twelve [[thirstling|thirstlings]]. Turned upside down, the crown gives back what it took, and would restore them and [[The light pilgrims]].
          rumour: Carts go out to {here} with people on, and come back with barrels.
          choices:
            cart:
              - in ten minutes, with six more
              - at dusk, with the prophet himself
              - tomorrow, and the guards are nearly out of water
          rooms:
            - name: Porch
              entrance: yes
              has: [cart, barrels]
              exits: [{to: Throne Room, kind: locked}]
              text: Two [[caravan guard|caravan guards]] with cracked lips load casks, and have been told that it is a spring. One has counted the sandals, and hands over the key to anyone who asks him what he thinks.
              hidden: The next cart is due {cart}.
            - name: Throne Room
              size: large
              shape: round
              has: [throne, barrels]
              exits: [Behind the Curtain, {to: Queen's Cell, kind: door}]
              text: A ring of dead flies marks the reach of the crown. The six are smiling, and resist being moved; the weakest has an hour. A pole or a noose could tip the thing over, with <<agility>>.
            - name: Behind the Curtain
              has: [bones, beds]
              text: Twelve husks in white stand facing the sound of dripping. They come through the curtain if a cask is broached or anything is spilt.
            - name: Queen's Cell
              size: small
              has: [sarcophagus]
              text: A small, plump corpse lies with a dent round her brow. Her epitaph says that she wore it points downward, in drought, and gave her people drink from her own body.
              hidden: With her is {treasure}. The crown itself would fetch 900 silver, from the wrong sort of buyer.
            - name: Cooperage
              optional: yes
              size: small
              has: [barrels]
              exits: [{to: Porch, kind: door}]
              text: Forty full casks are each chalked with a name. Whoever is given their own to drink recovers in a day. The cooper has kept them apart on purpose, and has been sending off well water when he dared.
        The light pilgrims:
          kind: encounter
          text: Three wrinkled people creep along, roped together, with stones in their pockets against the wind.
          wants: Water, though it runs straight through them, and a hiding place. They are all under twenty.
          secret: They crawled out of [[The Drying Room]], and have five days to live. Two still believe in the prophet of [[The Wet Pavilion]], and think that they failed him. Four [[raider|raiders]] are tracking them. The riders are an hour behind, and offer 60 silver for them. Each weighs no more than a cat, and would go in a saddlebag. Soaking in a trough gains them a day. The third will guide rescuers, and knows the word that the guards expect.
          rumour: One of {here} looks ninety, and has a milk tooth.

    The Unsetting Sun:
      text: Zealots under {man#1} are building a mirror at [[The High Glass]] that will hold the sun at noon for a day, and dry every well in sight of it. Its glass is cast by captives at [[The White Furnace]]. The last piece is on its way with [[The mirror bearers]].
      hook: A glassblower with ruined eyes has crawled out of [[The White Furnace]]. She offers her shop to anyone who frees her sons, and says that there are twelve days left.
      places:
        The White Furnace:
          kind: camp
          text: Kilns roar inside a fence of broken glass. The people who feed them are roped together.
          hidden: Eight [[sun zealot|sun zealots]] work twenty captives, with a chained [[living blaze]] for heat. The masterpiece has just left with [[The mirror bearers]].
          secret: The captives have spoiled every ninth pane sent to [[The High Glass]], and one sling stone in the right place will crack the whole. They trade this for rescue. The fire would help, if asked. The zealots are sluggish after dark, and the rope's key hangs in the hottest kiln, where only the fire can reach it. Its price is to be let loose on the fence and the huts. Six captives are blind, and must be led. Any zealot who escapes brings ten more by noon.
          rumour: Every glassblower in the country has been carried off to {here}.
        The High Glass:
          kind: tower
          text: Scaffolding holds up a shining dish, sixty feet across, with a hole in the middle. Birds that cross it fall smoking.
          hidden: "{man#1} and fifteen [[sun zealot|sun zealots]] wait for [[The mirror bearers]]. By day they can burn one target <<each round>>, doing <<heavy damage>>, anywhere in the open."
          secret: At night the dish is harmless and its keepers are dull with cold. The frame is gilded with 1,200 silver in temple gold. Once it is finished, even the panes spoiled at [[The White Furnace]] will fuse sound.
          lie: The shining thing at {here} is a beacon for lost travellers, best approached by day.
          choices:
            flaw:
              - low on the rim, within reach
              - near the top, and reaching it takes <<climbing>>
              - directly behind the sleeper's head
          rooms:
            - name: Burnt Slope
              entrance: yes
              size: huge
              has: [bones, rubble]
              exits: [{to: Dormitory, kind: door}]
              text: Black streaks show where the beam can reach, and a zigzag of living weeds shows where it cannot. Smoke or dust spoils its aim.
            - name: Dormitory
              shape: round
              has: [beds, brazier]
              exits: [{to: The Dish, kind: stairs}, {to: Pane Store, kind: locked}]
              text: At night the zealots huddle round one lamp, and two keep a miserable watch. Anyone carrying something flat and wrapped is hurried upstairs with hymns.
            - name: The Dish
              size: large
              shape: round
              has: [machine, crystals]
              text: "{man#1} sleeps in the hole at the centre. A flawed pane shows a bubble by lamplight, and takes <<notice>> to find. Breaking it brings everything down in <<3 rounds>>, gold and all, on whoever is beneath."
              secret: The best one is {flaw}.
            - name: Pane Store
              size: small
              has: [crates, cages]
              text: A captive glazier is kept here to fit the last piece. She could set it in backwards, so that the dish burns itself at the first noon, but would have to stay to do it.
        The mirror bearers:
          kind: encounter
          known_as: The blindfolded porters
          text: Six blindfolded people carry something flat and round, wrapped in felt. Light leaks from the seams.
          wants: A guide to [[The High Glass]], since theirs looked under the felt.
          secret: Four are [[sun zealot|sun zealots]], and two are captives from [[The White Furnace]]. Uncovered, the disc blinds all who fail a <<dodge test>>, for a day, and destroys any [[loose shadow]]. It is worth 700 silver and breaks if dropped. The bearers will follow any confident voice, in any direction, and pay 40 silver. They notice the sun on their faces, so a false course must bend slowly. The captives tap out a plea on the guide's arm. If the disc arrives, the mirror is finished in two days.
          rumour: Turn your back when {here} go by, if you value your eyes.

    The Hungry Year:
      text: Forty years ago a besieged garrison ate its dead at [[Fort Plenty]], and became ghouls. Their captain's sister, {woman#1}, has kept them quiet with carcasses from [[The Butcher's Halt]]. Her herd is gone, and they are tunnelling from [[The Long Gnaw]] towards the living.
      hook: "{woman#1} of [[The Butcher's Halt]] is buying animals at any price, alive or dead. She asks armed strangers whether they could kill someone she loves."
      places:
        The Butcher's Halt:
          kind: farm
          text: Pens for a thousand goats hold three. A stained cart stands ready in the yard.
          hidden: Every week for forty years {woman#1} has driven a load to [[Fort Plenty]]. Last week she took her own mule, and nothing came out for it.
          secret: She has the key of the postern, and a song that makes her brother stand still for <<3 rounds>>. Her floor has begun to sound hollow, on the side towards [[The Long Gnaw]]. She offers the farm and 200 silver to have it ended, and wants to come. At the last moment she will try to stand between her brother and the blow. Her three grandchildren sleep on that floor, and she will not hear of moving them unless she is made to listen at it.
          rumour: A thousand goats have gone from {here}, and not one came to market.
        Fort Plenty:
          kind: ruin
          text: No enemy ever breached these walls. A chute beside the gate is black with flies.
          hidden: Six [[ghoul|ghouls]] in rotten uniform keep the watches. The pay chest holds 1,100 silver. A new shaft in the kitchen leads to [[The Long Gnaw]].
          secret: The captain, <<a champion>>, has chained himself in the chapel so as not to join the digging. He will tell where the tunnel's props are weakest, in return for death and a message to [[The Butcher's Halt]].
          lie: The heroes of {here} starved to the last man, and their pay has lain unguarded ever since.
          choices:
            inspection:
              - the anniversary of the siege, and there are speeches
              - pay day, and they queue at the chapel door
              - a court martial, of one who ate out of turn
          rooms:
            - name: Gate
              entrance: yes
              has: [bones]
              exits: [{to: Parade Ground, kind: locked}]
              text: A ghoul on the wall gives the challenge, correctly. Anyone who brings meat to the chute is entered as a contractor, and admitted by day.
            - name: Parade Ground
              size: large
              has: [well, bones]
              exits: [{to: Chapel, kind: door}, {to: Kitchen, kind: door}]
              text: The guard is changed every four hours, with great smartness and some drooling. They will not attack while on parade, or in front of an officer. A sash and a loud voice might do. Today is {inspection}.
            - name: Chapel
              shape: apse
              has: [altar, chest]
              exits: [{to: Postern, kind: locked}]
              text: The captain sits on the pay chest, at the end of his chain. He asks visitors to stand where he cannot reach, and to speak quickly. He is good for about five minutes.
              secret: He wants the pay sent to the men's families, and will settle for half.
            - name: Kitchen
              has: [table, pit, vats]
              text: The ration book is chained to the table, and records who was eaten, by lot. All volunteered. Earth is heaped round the shaft, and a sentry listens at it.
            - name: Postern
              entrance: yes
              size: small
              has: [rubble]
              text: A low iron door opens behind the altar, within the length of the chain. Forty years of birthday presents have been pushed under it, among them {small treasure}.
        The Long Gnaw:
          kind: cave
          known_as: The Long Sag
          text: The ground has sagged in a long, straight line. At one point it has fallen in.
          hidden: Fourteen [[ghoul|ghouls]] from [[Fort Plenty]] dig by night and sleep in the spoil by day. The roof is propped with bones.
          secret: They will be under [[The Butcher's Halt]] in six nights, and in the wells after that. Pulling three props, a <<strength test>> each, lets the sun in on them all. The third is beyond the sleepers.
          rumour: Something is burrowing at {here}, and it goes straighter than any beast.
          choices:
            sleeper:
              - a drummer boy, who asks if it is morning
              - a corporal, who can be ordered back to bed
              - the cook, who screams
          rooms:
            - name: The Fall
              entrance: yes
              has: [rubble, bones]
              exits: [Spoil Gallery]
              text: Daylight slants in on the first prop, a bundle of thigh bones. Pulling it opens twenty yards of roof, and shuts the way back to the fort. The noise wakes one sleeper, who comes to look.
              secret: It is {sleeper}.
            - name: Spoil Gallery
              size: vast
              shape: long
              has: [sand, bones]
              exits: [Sergeant's Hole, Digging Face]
              text: The second prop stands here. Hands and feet stick out of the loose earth on both sides, in rows, as in a barracks. Passing takes <<stealth>>, with <<bonus>> for anyone who smells of goat's blood.
            - name: Sergeant's Hole
              size: small
              has: [table, chest]
              text: One ghoul is awake, working out the line with a plumb bob. She has {jewel}, and no taste for the plan. She would bend the tunnel towards an old battlefield, if someone told her where to find one.
            - name: Digging Face
              has: [rubble, roots]
              text: The last prop is wedged tight. Whoever pulls it has <<2 rounds>> before the roof comes in, and the only way is up (<<climbing>>). A long rope and a camel would do it from outside.
            - name: Badger Sett
              optional: yes
              size: small
              has: [roots]
              exits: [Spoil Gallery]
              text: The diggers broke into a burrow and thought better of it. It makes a hiding place for three, with a hole to the daylight, if the honey badger can be bribed.

    The Serpent's Egg:
      text: Thieves took the egg from [[The Blue Deep]], and its mother is searching underground, bursting one well after another. The last was [[Brokenkerb]]. The egg is at [[The Warm House]], where {man#1} means to hatch a serpent that will find water for him alone.
      hook: The well at [[Brokenkerb]] exploded in the night, and took two people with it. The survivors offer 250 silver to learn why, before it happens to their kin.
      places:
        Brokenkerb:
          kind: well
          text: Kerbstones lie thirty feet from a crater of wet mud. People sit among their bundles, watching it.
          hidden: A white scale as big as a tray is stuck in the shaft. A new tunnel, smooth and round, leads back to [[The Blue Deep]].
          secret: Three strangers washed something here the day before, and asked the way to [[The Warm House]]. The two who were taken are alive on a ledge, forty feet in, and the water is rising. There is half an hour. The mud takes <<climbing>>, and the tunnel two <<swimming tests>> with a passenger. Anyone who touches the washing trough picks up the egg's smell, and the serpent comes up under their camp that night. The scale is worth 60 silver, and makes a shield.
          rumour: Something came up the shaft at {here}, looked at every face, and went down again.
        The Blue Deep:
          kind: cave
          text: Rippling light plays on the roof of a cave mouth. Offerings lie trampled on the steps.
          hidden: In a lake below is an empty nest of 800 silver in old votive cups. One dead thief wears the livery of [[The Warm House]].
          secret: The [[cistern serpent]] returns each dawn, and attacks anyone who smells of her egg without carrying it. Given it back, she yields the nest and digs [[Brokenkerb]] a better well.
          lie: The serpent has left {here} for good, and her nest is made of silver.
          choices:
            thief:
              - one more thief, alive, who knows the guards' hours
              - the thieves' lantern, still warm
              - a piece of shell, which shows that the egg is cracked and must be kept wet
          rooms:
            - name: Offering Steps
              entrance: yes
              has: [altar, rubble]
              exits: [{to: Lake, kind: stairs}]
              text: An old priestess is putting the broken lamps back in order. She sniffs each visitor, and makes any who have been near the egg wash. She knows that the serpent comes at dawn, and lends a drum that means "friend".
            - name: Lake
              size: huge
              has: [pool, pillars]
              exits: [{to: Nest, kind: water}, {to: New Tunnels, kind: water}]
              text: The water is so clear that the boat seems to hang in air. A crushed man lies on the shore, with a receipt for a padded barrow. An hour before dawn, the level begins to rise.
              hidden: Behind a rock is {thief}.
            - name: Nest
              shape: round
              has: [nest, chest]
              text: Silver cups are woven into a bowl, with a hollow in the middle. The serpent has put a round boulder there, and it is polished with turning.
              secret: She knows every cup by touch, and adds whoever takes one to her search.
            - name: New Tunnels
              shape: long
              has: [water, rubble]
              text: Six bores lead off, and each ends under a well. A seventh has been begun. Its bearing shows which will burst next, in two nights, and a rider could get there first.
            - name: Sloughing Place
              optional: yes
              has: [bones]
              exits: [Lake]
              text: Her old skins hang from the rocks. One makes a waterproof sack, big enough for the egg, and whoever wears a piece smells like family. Each is worth 70 silver.
        The Warm House:
          kind: house
          text: Steam leaks from the shutters of a walled bath house. Its own well has been filled with rocks.
          hidden: "{man#1} and eight [[caravan guard|caravan guards]] keep an egg from [[The Blue Deep]] in a heated tank. It takes two people to lift, and dies in a day if dry."
          secret: It hatches in five days, and will obey the first voice that it hears. He knows what happened at [[Brokenkerb]], and has sent men to dip the egg's wrappings in other people's wells.
          rumour: They are burning a cartload a day at {here} to heat a bath that nobody uses.
          choices:
            word:
              - Help
              - Mine
              - Hush
          rooms:
            - name: Yard
              entrance: yes
              has: [crates, well]
              exits: [{to: Cold Room, kind: door}, {to: Stokehole, kind: stairs}]
              text: Four guards sit on the woodpile, with their feet off the ground. They have heard something under it. Firewood sellers are waved through.
            - name: Cold Room
              has: [benches, pool]
              exits: [{to: Hot Tank, kind: locked}]
              text: "{man#1} receives callers in a towel. He has ordered total silence, and is hoarse from practising \"Heel\". He offers 200 silver to have the mother killed."
            - name: Hot Tank
              size: large
              shape: octagon
              has: [pool, pillars]
              exits: [{to: Stokehole, kind: shaft}]
              text: The egg lies in a yard of water, and something turns over in it. Four gagged guards stand round, beside a padded barrow.
              hidden: "It has already heard one thing, faintly, and will always answer to it: \"{word}\"."
              secret: More heat would hatch it tonight. Any word then spoken counts, even an oath.
            - name: Stokehole
              size: small
              has: [fire, machine]
              text: The stoker's sister lived by the last well that burst. He will show the flue that comes up beside the tank, and let the fire down for an hour so that it can be climbed.
            - name: Linen Room
              optional: yes
              size: small
              has: [crates]
              exits: [{to: Cold Room, kind: door}]
              text: The egg's used wrappings are kept here in a sealed tub. Whoever carries them draws the serpent within a day, to any place that they like.
