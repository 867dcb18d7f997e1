stock:
  threads:
    The Undertow:
      text: The force that wrecks rockets comes from [[The Sky Winch]], a Wright harbour engine that is trying to help. A pilot at [[Camp Perigee]] means to stop it, using the rod kept at [[The Harbour Office]]. The Uvane at [[The Iron Harvest]] live on what falls, and have their own reason to keep the sky shut.
      hook: A liner with 900 aboard has been heard calling, twelve days out. The pilot at [[Camp Perigee]] offers her skiff to anyone who will help her save it.
      places:
        Camp Perigee:
          kind: rocket camp
          text: Charts are pegged out round a scout rocket, weighted with stones. A woman is crossing days off on the hull.
          hidden: "{woman#1} has plotted sixty crashes, and the lines meet at [[The Sky Winch]]. She lends pressure suits, and knows that a control rod lies in [[The Harbour Office]]. Her skiff needs a keel stone, which three [[outlaw|outlaws]] took last night in payment of her grocery bill. They are an hour away, arguing over how to carry it."
          secret: "{woman#1} has a son aboard the liner. If the rod cannot be had she will ram the engine, with whoever happens to be her passengers. The outlaws would sell the stone back for 120 silver, or let go of it if startled, and it would then have to be caught. Anyone who looks over the skiff (<<notice>>) finds the bow packed with powder; faced with that, she promises to wait until the eleventh day."
          rumour: A pilot at {here} says that she knows what pulls the ships down.
        The Harbour Office:
          kind: vault
          known_as: The Blinking Steps
          text: Steps descend beneath a stone signal mast. At the bottom, hundreds of small lights are blinking on a wall.
          hidden: Each light is a ship that has been "berthed". A [[sentinel]] holds the control rod for [[The Sky Winch]], and hands it to anyone wearing the harbour master's hat.
          secret: The hat, two feet across, was taken long ago to [[The Iron Harvest]]. A good fake passes, with a <<hard performance test>>.
          rumour: There is a wall under {here} with a lamp for every ship that ever fell.
          rooms:
            - name: Wall of Lights
              entrance: yes
              shape: long
              has: [console]
              exits: [{to: Pilots' Lobby, kind: door}, {to: Lost Property, kind: door}]
              text: Every lamp is green but one, high up, which is amber and creeping downward. Touching a lamp plays that ship's last call. Any crewfolk can find their own.
            - name: Pilots' Lobby
              has: [benches, statue]
              exits: [{to: Master's Room, kind: door}]
              text: "Portraits of harbour masters all show the same hat: two feet across, with three points and a blue lamp in front. Sketching it gives <<bonus>> to any fake. Each master is making the same odd salute."
            - name: Lost Property
              has: [crates, chest]
              exits: [{to: Master's Room, kind: secret}]
              text: Whatever falls off a berthed ship is brought here by a [[tender]], which gives up one item to anyone who can describe it. There are felt, wire, lamps and {treasure}.
              hidden: Its service flap opens behind the master's desk.
            - name: Master's Room
              shape: apse
              has: [throne, statue]
              text: The sentinel holds the rod on a cushion, and says something that ends in a question. It wants the salute. It burns a bareheaded thief, but only as far as the door.
              hidden: "A chart shows the three settings: a ship smashed, a ship asleep, and a ship leaving with a tiny figure behind it."
            - name: Signal Room
              optional: yes
              size: small
              has: [console]
              exits: [{to: Wall of Lights, kind: door}]
              text: A speaking horn reaches any ship in the sky. The liner's captain answers, and asks for instructions. Telling her to turn broadside on gains two days.
        The Iron Harvest:
          kind: camp
          text: Tall tents are roofed with hull plate. Blue children play in a heap of portholes, and a baby sleeps in an enormous hat.
          hidden: The clan rescues crash survivors and keeps the metal. Their chief, {man#2}, has twenty [[Uvane lancer|Uvane lancers]] and the hat from [[The Harbour Office]]. Guests must give up their guns and sit through a feast, at which the survivors whom the clan has saved speak for it.
          secret: "{man#2} reasons that if ships can leave, Earth will send thousands. He would give up the hat for a sworn treaty, or a plan that lets ships land and none depart. Swearing a treaty takes a <<persuasion test>>, and a hostage left for a year. The hat could be stolen instead (<<hard stealth>>), if the baby is given something as comfortable; the lancers then ride straight for the engine, and wait there."
          rumour: The herders at {here} are always first at a wreck, and kind about it.
        The Sky Winch:
          kind: machine
          known_as: The Heavy Funnel
          text: A metal funnel, half a mile wide, points upward. Dust and leaves spiral down into it, and everyone feels heavier.
          hidden: "The socket is at the bottom, past six [[tender|tenders]] and two <<strength tests>>. The rod from [[The Harbour Office]] turns three ways: off, gentle and reverse. Each failed test slides a climber down among the tenders, for <<damage>>. They take apart anything carried, the rod included, unless given something more broken."
          secret: Off leaves the liner too fast to stop. Gentle lands it safely, but still lets nothing leave. Reverse frees the planet and flings everything loose nearby into the sky, operator first. Pictures round the socket show all this (<<wits>>). The rod can be turned from a distance, with a long rope and a pulley, and an operator in a parachute would come down a hex away. After one turn it locks for a year.
          lie: Every ship that ever vanished lies whole at the bottom of {here}, cargo and all.

    The Scarlet Bloom:
      text: A red mould that eats metal has escaped from [[The Specimen Ship]]. [[The rust pedlars]] are spreading it without meaning to, while the recluse at [[Wooden House]] is doing so on purpose. The beetles that keep it in check survive only in [[The Quarantine Pit]]. In a month there will be no working pistol in the region.
      hook: A buckle, then a knife, then a pistol crumbles to red powder. Everything affected was bought from, or packed beside the goods of, [[The rust pedlars]].
      places:
        The rust pedlars:
          kind: encounter
          known_as: The string-belted brothers
          text: Two brothers push a cart that sheds a fine red dust. Their trousers are held up with string.
          wants: To sell out quickly, and to learn why every customer is so angry.
          secret: They looted [[The Specimen Ship]], and a kind lady at [[Wooden House]] has since paid them to visit as many markets as possible. Metal that touches their stock is ruined in three days, unless boiled. A mob of six customers, with wooden clubs, is ten minutes behind. The brothers offer the lady's name and her 80 silver for protection. Boiling the cartload takes a day; tipping it in a stream infects everything below.
          lie: The ironmongery sold by {here} is the best bargain in years.
        The Specimen Ship:
          kind: rocket
          known_as: The Lace Rocket
          text: The outline of a rocket stands in red lace. Pieces drift off it in the breeze.
          hidden: Anyone on the decks must <<roll agility>>, or fall through and suffer <<damage>>. In the laboratory, a glass case has been opened with a key. Its label says that the sample came from [[The Quarantine Pit]], "with its predator". A salvager, {man#2}, is stranded on the top deck, with the ladder turning to powder below him.
          secret: The beetles in the next case were stamped on. The shoe was a wooden clog, of the sort made at [[Wooden House]]. Reaching the salvager takes rope and <<climbing>>, and any metal carried aboard is infected. He saw a woman leave with jars. The captain's gold plate, worth 400 silver, is untouched, and is all that holds up the laboratory ceiling.
          rumour: You can put your finger through the hull at {here}.
        Wooden House:
          kind: house
          text: Pegs, cord and horn hold together a handsome house without one nail in it. A rack of longbows stands in the porch.
          hidden: "{woman#1}, a [[savant]], gives visitors tea and clogs. Her shed has forty jars of mould from [[The Specimen Ship]], and a balloon to scatter them. She shows all this to anyone who asks, and invites them to argue."
          secret: A ray pistol killed her daughter, and she means to disarm the world. She has not considered water pumps. Six [[zealot|zealots]] will launch the balloon if she wavers. The launch is at the next steady wind, in 1d4 days. Evidence of a failed pump, or a child who depends on a machine, shakes her without a test. The jars can be boiled, but not broken; a fight in the shed breaks one <<each round>>.
          rumour: The lady at {here} has been telling everyone to learn archery.
        The Quarantine Pit:
          kind: vault
          known_as: The Crimson Shaft
          text: A glass lid, thirty feet across, covers a shaft. The walls below are crimson and seem to crawl.
          hidden: Green beetles graze the mould, eighty feet down. A pint of them will clear a town, or the shed at [[Wooden House]]. No metal survives ten minutes inside.
          secret: A [[sentinel]] made of porcelain lets anyone in and nothing living out. It inspects bags and pockets, but has never thought of mouths.
          rumour: The Wrights built {here} without a scrap of metal, and they had a reason.
          rooms:
            - name: Glass Lid
              entrance: yes
              size: small
              shape: round
              has: [benches]
              exits: [{to: Changing Room, kind: stairs}]
              text: Wooden lockers stand beside a hatch. A heap of red dust, with buttons in it, shows what they are for. Whoever was here last left the prints of clogs.
            - name: Changing Room
              has: [statue, pool]
              exits: [{to: Crimson Shaft, kind: shaft}]
              text: A white machine hands out smocks without pockets. A picture shows it cracking a beetle between two fingers, and then doing the same to a smuggler. People are passed out after a bath and a search.
            - name: Crimson Shaft
              size: large
              shape: round
              has: [fungus]
              exits: [{to: Beetle Floor, kind: shaft}]
              text: Glass rungs go down through the mould, which hides the broken ones (<<climbing>>). Fillings and boot nails begin to fizz.
            - name: Beetle Floor
              has: [nest, bones]
              text: A pint is five mouthfuls, and holding one through the search takes <<nerve>>. The beetles sham dead for ten minutes if chilled, and their eggs look just like dirt under a fingernail.
              hidden: A dead smuggler has a glass knife and six opals (300 silver).

    The Last Wright:
      text: One Wright was left behind, a child, who has woken at [[The Cradle]] and wandered off. Showmen have her caged at [[Marvel's Circus]]. Her nurse, [[The searching engine]], is flattening everything in its path to find her. Her parents left a way to follow them at [[The Door Ajar]], and it will open once.
      hook: Something has cut a swathe forty feet wide through three farms, calling one word over and over. The track leads back to [[The Cradle]].
      places:
        The Cradle:
          kind: vault
          known_as: The Painted Hillock
          text: A hillock has been burst open from inside. Painted animals, none of them familiar, decorate the exposed walls.
          hidden: The nursery holds an eight-foot cot, still warm, and a toy that repeats phrases in Wright and any other tongue. A picture shows tall figures waving from [[The Door Ajar]].
          secret: The child was left asleep until a fever passed, and the alarm failed. Her footprints end at wagon ruts and a handbill for [[Marvel's Circus]].
          rumour: A hill has hatched at {here}, and there were toys in it.
          rooms:
            - name: Burst Wall
              entrance: yes
              shape: rough
              has: [rubble]
              exits: [Nursery]
              text: Something as big as a barn left by this hole. Beside its track, and a day older, are bare footprints, fourteen inches long, that stop to jump in a puddle.
            - name: Nursery
              size: large
              shape: round
              has: [beds]
              exits: [Playroom, {to: Nurse's Bay, kind: door}]
              text: The toy is a plush beast with a grille. It says "Where is everybody?" in each language in turn. Anyone who climbs into the cot is tucked in by padded arms, and must <<roll will>> or sleep for a day.
            - name: Playroom
              has: [chest, statue]
              text: Three toy soldiers, knee high, fight as [[tender|tenders]] if anything is taken without saying please. The building blocks are solid amber, worth 300 silver. A crayon drawing shows a golden arch, and two tall people with their arms out.
            - name: Nurse's Bay
              has: [machine]
              text: An empty dock is hung with enormous aprons. An alarm clock has a dead moth in its works. A chart of the nurse marks a lever on its back, and the words of the one song that makes it stop and sway.
        Marvel's Circus:
          kind: camp
          text: "Patched tents surround a wagon with a banner: THE GIANTESS, 2 SILVER. Every lamp in the camp leans towards it."
          hidden: The exhibit is seven feet tall, seven-fingered and about five years old. Machines do what she says. {man#1} keeps her quiet with sweets and six [[guard|guards]]. The child asks each visitor, in Wright, whether they have seen her mother.
          secret: "{man#1} has had her open two vaults already, and moves camp whenever he hears [[The searching engine]]. A tantrum fires every ray weapon within a hundred yards. He would sell her for 1,000 silver, or run if he thought the engine near. She will go with anyone who has her toy, and the cage opens if she is told to ask it. The strong woman, who brushes her hair, would help for nothing."
          lie: The giantess at {here} is a clockwork doll, with a ruby for a heart.
        The searching engine:
          kind: encounter
          text: A machine as big as a barn grinds forward, lifting the roof off anything that has one. It holds a very small blanket.
          wants: The child from [[The Cradle]].
          secret: It is a [[harvester]], and will stop for anyone who has her toy or her scent. Reunited, it would put her back to bed for another nine centuries. She would rather go to [[The Door Ajar]], and somebody will have to tell it so. It is ten minutes from a farm, where a family is hiding in the loft. They can be got out, or it can be led off with a lullaby or a child's crying. Its stop lever holds it for only an hour. Treated kindly, it carries the party on its back.
          rumour: If {here} comes your way, open all your doors and let it look.
        The Door Ajar:
          kind: monument
          text: An arch stands by itself, fifty feet high. A line of golden light, as thin as a hair, runs down the middle.
          hidden: Low on one side is a handprint, with a pair of shoes beneath it. Only the girl from [[Marvel's Circus]] can open it. Five [[zealot|zealots]] camp here, and have been pushing at the crack with crowbars. They mean to go through first, and will seize anyone who can open it.
          secret: "The arch stays open for a minute. Her parents, for whom an afternoon has passed, will grant one request or answer one question. Anyone may go through, and nobody comes back. The girl will not go without saying goodbye to everyone, which uses half the minute. Her parents can give {great treasure}, mend any one thing, or say why they left: something was coming, and it is late."
          rumour: On a still night you can hear someone calling a name through the crack at {here}.

    The Stolen Rain:
      text: No rain has fallen round [[Dry Wells]] for a year. A raider at [[The Cloud Pens]] has been towing the clouds away and selling them back, using a Wright lure dug from [[The Thunder Cellar]]. He has penned too many together, and they are turning into one enormous storm.
      hook: The farmers at [[Dry Wells]] have scraped together 400 silver for one more cloud. They would rather give it to someone who will end the business.
      places:
        Dry Wells:
          kind: farm
          text: Dead bean rows surround a house with every pot and bath set out in the yard. The sky above is a perfectly round patch of clear.
          hidden: "{woman#1} speaks for nine families. She has seen skiffs herding the clouds towards [[The Cloud Pens]], and the next delivery is in two days. Three [[skiff raider|skiff raiders]] come with each cloud, and one stays on the ground to count the money."
          secret: "{woman#1} does not know that her husband found the lure in [[The Thunder Cellar]] and sold it for a new hat. He can describe the way in, if asked privately. The raiders could be ambushed for their skiff and its password, or a passenger could ride home inside the spent cloud. If a delivery goes wrong and the raiders are not finished off, they bring hail the next night."
          rumour: They are paying for their rain by the hour at {here}.
        The Thunder Cellar:
          kind: vault
          text: Scorched steps lead underground. Every few minutes there is a rumble from below, and the smell of wet pavement.
          hidden: Small storms wander the halls, doing <<damage>> to anyone carrying a long piece of metal. One pedestal is empty. On the next is a crook that leads a cloud like a sheep.
          secret: The wall shows the lure now at [[The Cloud Pens]], with forty clouds round it and a Wright sign for "never". Two [[watch-globe|watch-globes]] guard the crook.
          rumour: It rains indoors at {here}, even now.
          rooms:
            - name: Scorched Steps
              entrance: yes
              size: small
              has: [rubble]
              exits: [{to: Hall of Showers, kind: stairs}]
              text: Swords have been left in an umbrella stand, some of them melted together. Among them is a farmer's old hat, with a name in it that is known at [[Dry Wells]].
            - name: Hall of Showers
              size: large
              shape: long
              has: [pool, pillars]
              exits: [{to: Hail Room, kind: door}, Pedestal Room]
              text: "Storms the size of sheep graze along the ceiling. They come to a whistle, and follow anyone who is dry. One can be caught in a sack, and keeps for a week: a barrel of rain and one bolt."
            - name: Hail Room
              has: [crystals]
              exits: [{to: Pedestal Room, kind: door}]
              text: Hail has been falling here for 900 years, and crossing does <<light damage>> to anyone without a shield overhead. The oldest stones have gone clear and hard, and are worth 250 silver.
            - name: Pedestal Room
              shape: octagon
              has: [altar]
              text: The crook is seven feet of copper, and every storm in the cellar knows it. The globes circle in front, with their backs to the [[#Hail Room]].
              secret: Carried upright, it draws the lightning. Held by the hook end, as the wall shows, it makes the storms sit.
            - name: Rainbow Closet
              optional: yes
              size: small
              has: [crystals]
              exits: [{to: Hall of Showers, kind: door}]
              text: Six rainbows are rolled up on a shelf, like stair carpets. Each will bridge twenty feet for a minute, in wet weather only, and sells for 50 silver.
        The Cloud Pens:
          kind: mast
          text: Thirty-eight clouds are packed round a mooring mast, black and grinding together. Skiffs nip round the edge like sheepdogs.
          hidden: "{man#2}, a [[warlord]], has ten [[skiff raider|skiff raiders]] and 900 silver. The lure is at the masthead, 200 feet up, where lightning strikes every fifth round. The warlord receives buyers civilly, and is hiring hands who are not afraid of thunder."
          secret: At forty clouds the storm breaks loose and drowns [[Dry Wells]]. Smashing the lure does the same. The crook from [[The Thunder Cellar]] can lead them off one at a time. The warlord adds a cloud every three days. The climb takes three <<climbing tests>>, and the lightning does <<heavy damage>>. His crew are frightened, and would desert if shown the Wrights' warning; he himself would sell up for 600 silver and a head start.
          lie: One good shot at the masthead at {here} would give us all a nice gentle shower.

    The Midair Wedding:
      text: An Ireel heiress and a human mechanic have eloped, and her family blame his for abduction. The wedding party waits in arms at [[The Empty Perch]]. The couple are hiding in [[The Ballast Cave]], building a balloon, while [[The jilted count]] hunts them. A marriage made at [[Midair Chapel]] would be binding on everyone.
      hook: The dowager at [[The Empty Perch]] offers 500 silver for her granddaughter's return in five days. After that she starts dropping rocks on human roofs.
      places:
        The Empty Perch:
          kind: tower
          text: Wilted garlands hang from a slender tower. Two hundred furred guests cling to the outside, in their best clothes, sharpening things.
          hidden: The dowager, {woman#1}, shows the bride's room, with a spanner left on the sill. Loftstone grit on it points to [[The Ballast Cave]]. The mechanic's mother hangs in a basket from the top, as a hostage, and is being rude to everybody. A cousin challenges any visitor who looks at the cake.
          secret: The dowager loathes [[The jilted count]], but gave her word. If presented with a lawful marriage she would rage for an hour and send a very large present. The duel is on a pole, to first fall (<<agility>>), and a win earns two more days. The dowager contrives to mention the chapel twice, and to leave forty yards of bridal silk where it could be stolen.
          rumour: The wedding feast at {here} has been on the table for nine days.
        The Ballast Cave:
          kind: cave
          text: Boulders bump gently along the roof of a cavern. From further in comes the sound of a sewing machine.
          hidden: "{man#2} and {woman#3} are stitching a balloon to reach [[Midair Chapel]], since he cannot glide. They need forty yards of silk and two witnesses."
          secret: The bride has been walking on the floor to help him, which would cost her all rank if told. A [[fivehand]] has stolen her shoes, and is showing them round outside.
          rumour: Somebody at {here} has been buying up petticoats.
          rooms:
            - name: Bumping Hall
              entrance: yes
              size: large
              has: [rubble]
              exits: [Workroom, {to: Shoe Ledge, kind: shaft}]
              text: A tripwire lets go a net, and a ton of boulders falls upwards from a pit (<<roll dodge>>, or suffer <<damage>>). It is well made, and has a label apologising.
            - name: Workroom
              has: [table, fire]
              exits: [Chimney]
              text: Petticoats of every colour have been sewn into two thirds of a balloon. {man#2} points a rivet gun, shaking. {woman#3} is on top of the wardrobe rather quickly, with dusty feet. They offer their ring, worth 120 silver, and the first child's name.
            - name: Shoe Ledge
              size: small
              has: [nest]
              text: "The thief keeps its collection here, up among the floating stones: eleven left boots, {small treasure}, and most of a silk parachute. It will swap for anything that squeaks."
            - name: Chimney
              entrance: yes
              shape: round
              has: [crates]
              text: A basket waits under a shaft of daylight. It holds four, or five without sandbags. Something lilac passes over the opening about once an hour.
        The jilted count:
          kind: encounter
          known_as: The lilac gallant
          text: Five gliders circle down, in matching lilac. Their leader lands on the tallest traveller's pack, to avoid the ground.
          wants: The whereabouts of a mechanic, and a chance to kill him in good style.
          secret: He is a [[duellist]] who can glide, with four [[Ireel glider|Ireel gliders]] and ruinous debts. He needs only the dowry from [[The Empty Perch]], and 600 silver would console him. He will follow the party at a height. He can be shaken off under trees, fed a false trail (<<persuasion>>), or bought. Anyone who sheds the pack that he is standing on grounds him before witnesses, and he will give up the chase to have that forgotten.
          lie: It is pure love that drives {here}, and he will pay a fortune for news of his bride.
        Midair Chapel:
          kind: shrine
          text: A ring of white stone floats a thousand feet up, with a bell in it. Nothing connects it with the ground.
          hidden: The priest, who is very deaf, marries anyone who arrives by air. The service takes <<5 rounds>>, and both parties must be off the floor throughout. He has to be told each name three times, and starts again if anyone falls off.
          secret: "Interruptions by the sword are traditional, and the witnesses must deal with them. The balloon from [[The Ballast Cave]] is thin (<<frail>>), and [[The jilted count]] knows the etiquette. A witness who is knocked from the ring may <<roll agility>> to catch the bell rope. Ringing the bell cuts the service by <<2 rounds>>. Once it is over, every blade is sheathed, and custom obliges the losers to give a present: {treasure}."
          rumour: No family can undo a marriage made at {here}.

    The Voice from Earth:
      text: A radio voice promises rescue to all who bring their metal and cells to [[The Embarkation Field]]. It comes from [[The Studio]], where an actor is held prisoner by a swindler. The hoard goes to [[The Fattening Pit]], to feed a star tick queen that he hopes will carry him, alone, into space.
      hook: Every radio has begun announcing a rescue fleet. Families are abandoning their farms for [[The Embarkation Field]], and one left-behind grandmother wants hers fetched back.
      places:
        The Embarkation Field:
          kind: camp
          text: Three hundred people sit on their luggage in numbered squares. A loudspeaker thanks them for their patience.
          hidden: Marshals, eight [[guard|guards]] in new armbands, collect all metal "to save weight". Carts take it nightly to [[The Fattening Pit]]. Food will last a week. The grandmother's family are in square nine, and have just handed in their plough. A mother in square two asks the party for anything that her baby could eat.
          secret: The crowd will mob any doubter, and believes only the voice. A radio and a <<science test>> trace that to [[The Studio]], a good deal nearer than Earth. The loudspeaker's wire can be cut and spoken into (<<repair>>, then <<performance>>). The marshals believe too, and would turn if they followed a cart. A blunt announcement starts a stampede; an order to go home and await collection would be obeyed.
          lie: The fleet lands at {here} any day now, and there is room for everyone.
        The Studio:
          kind: dead dome
          known_as: Mattress Dome
          text: An aerial pokes from a cracked dome, whose panes are stuffed with mattresses. A red lamp glows over the door.
          hidden: "{man#1}, an old actor, is chained to a microphone, with a tray of gravel for static. Four [[outlaw|outlaws]] follow the script with their fingers. While the lamp is lit, nobody inside dares make a sound, even if attacked. It is lit for ten minutes in every hour."
          secret: "{man#1} has been spelling HELP with the first letters of each bulletin. He would gladly tell [[The Embarkation Field]] the truth, but needs a speech that will not start a riot. The key to his chain hangs on the script boy. Let the players write the speech: if it gives the crowd something to do, and somebody to forgive, it needs no test. The outlaws' pay, 160 silver, is in the gravel."
          rumour: The voice from Earth had a cough on the same day as somebody at {here}.
        The Fattening Pit:
          kind: mine
          known_as: Bedstead Quarry
          text: Heat shimmers over a quarry. Bedsteads, pistols and prams go down a chute, and something at the bottom chews.
          hidden: The queen is thirty feet long (as a [[gorrow]] with <<medium armour>> besides), attended by 2d6 [[star tick|star ticks]]. {man#2}, a [[savant]], has strapped a cabin to her back.
          secret: In six days she leaps for space, burning everything as far as [[The Embarkation Field]]. Emptying the quarry's water tank over her would stop it. His cabin holds 1,100 silver.
          rumour: Carts go into {here} full of ironmongery every night, and nothing is ever made.
          rooms:
            - name: Weighbridge
              entrance: yes
              has: [cart, crates]
              exits: [Chute Head, {to: Tank, kind: stairs}]
              text: Two [[outlaw|outlaws]] check in the carts, and ask no questions of anyone pushing a pram. They have been promised seats, and have not seen the size of the cabin.
            - name: Chute Head
              has: [rails, machine]
              exits: [{to: Quarry Floor, kind: shaft}]
              text: Ironmongery waits in heaps, with luggage labels on it. An hour's search finds a ray pistol, and somebody's baby's mug. Stopping the feed delays the queen by a day for each day, and brings the ticks up to look.
            - name: Tank
              shape: round
              has: [pool]
              exits: [{to: Quarry Floor, kind: stairs}]
              text: The sluice is padlocked, and points the wrong way. Turning the spout takes two people and <<strength>>, in full view of the cabin. The legs of the tank are iron, and could be pointed out to a tick.
            - name: Quarry Floor
              size: huge
              shape: rough
              has: [nest, fire]
              exits: [{to: Cabin, kind: shaft}]
              text: The queen glows like a stove, and has begun pointing herself at the sky. Anyone carrying metal is food. A rope ladder hangs down her side.
            - name: Cabin
              size: small
              shape: square
              has: [console, chest]
              text: There is one seat. {man#2} sits in it, with a photograph of a street on Earth. He knows to within a mile how much will burn.
              secret: His sums have an error (<<science>>), and he would miss Earth by a long way. Shown it, he hands over the padlock key.

    The Fourth Moon:
      text: A new moon has risen, and grows nightly. It is a Wright fortress, called home by diggers at [[The Red Beacon]]. Its scout, [[The herald]], is marking towns for burning. The last watchman lies in [[The Sentry's Tomb]] with the order to stand down, which must be spoken from [[The Signal Spire]] within twenty days.
      hook: A fourth moon has appeared, and one thin red ray joins it to the ground. The ray comes from [[The Red Beacon]], whose diggers have not been seen since.
      places:
        The Red Beacon:
          kind: mine
          known_as: The Red Thread
          text: A thread of red light stands up from an excavation, as straight as a plumb line. Barrows lie overturned round the edge.
          hidden: Five diggers are now [[afterimage|afterimages]], still at work. The sixth, {woman#1}, is hiding in the water tank with a rubbing of the inscription, which names [[The Sentry's Tomb]].
          secret: Smashing the beacon does nothing, for the call has been heard. It meant "the planet is overrun". She pulled the lever herself, and will go anywhere to undo it.
          lie: Under {here} lies a Wright treasury, and its diggers are too rich to come home.
          rooms:
            - name: Spoil Heap
              entrance: yes
              has: [cart, rubble]
              exits: [Trench, {to: Water Tank, kind: stairs}]
              text: Six mugs stand on a plank. A wet trail, much used, runs from the tank to the biscuit box and back.
            - name: Water Tank
              size: small
              shape: round
              has: [pool]
              text: "{woman#1} is up to her neck, and has been for days. She will not come out while the others are working, since they keep calling her to lend a hand. She knows that they still knock off at the whistle, which is in the [[#Trench]]."
            - name: Trench
              shape: long
              has: [rails, bones]
              exits: [{to: Beacon Chamber, kind: stairs}]
              text: Five burning figures swing picks that are not there, and turn on anybody who is idle. Someone with a barrow can walk straight through. The foreman's whistle hangs on a post, with the wages, 200 silver.
            - name: Beacon Chamber
              shape: octagon
              has: [machine, crystals]
              text: The thread rises from a ruby, worth 600 silver, and cuts whatever crosses it (<<severe damage>>). Twenty marks ring the socket, and one goes dark each day. A relief shows a moon, a burning world, and a soldier on a tower with his hand raised.
        The herald:
          kind: encounter
          known_as: The ring burner
          text: A black wedge hangs over the trail, turning slowly. It burns a ring into the ground, and a short row of symbols beside it.
          wants: To count everything that is not a Wright, and mark where it sleeps.
          secret: This [[black engine]] fires only if attacked, until it sees the gorget from [[The Sentry's Tomb]]. Then it hunts the wearer. Each settlement that it has ringed will be burnt on the twentieth day, unless the ring is dug out. It hovers before each traveller, and brands a number on their pack. Anything that hides under wet moss, or stands among beasts, is missed. Its symbols can be copied (<<wits>>), and give the days remaining; altered with a hot iron, they make it go back and recount, which gains two.
          rumour: Every town visited by {here} has a circle burnt round it.
        The Sentry's Tomb:
          kind: tomb
          known_as: {name: Skygazer Post, kind: monument}
          text: A Wright of green stone stands to attention, sixty feet tall, looking up. There is a door between its feet.
          hidden: Past a hall of falling weights (<<roll dodge>>, or suffer <<heavy damage>>) and a [[sentinel]], the watchman sits at his window. His gorget speaks one phrase when pressed. A mural shows him saying it on [[The Signal Spire]].
          secret: The gorget draws on its wearer's life, and each use inflicts <<a wound>>. His pay, 900 silver in wire, is stacked untouched beside him.
          rumour: The stone soldier at {here} has turned his head to follow the new moon.
          rooms:
            - name: Between the Feet
              entrance: yes
              size: small
              has: [statue]
              exits: [{to: Hall of Weights, kind: door}]
              text: A voice gives a challenge, and waits. Any reply in a soldierly tone opens the door. Inside, the floor shakes to a slow left, right, left.
            - name: Hall of Weights
              shape: long
              has: [pillars, bones]
              exits: [{to: Guardroom, kind: stairs}]
              text: Stone boots as big as carts stamp in two rows. Anyone who marches in step passes untouched, and a drummer gives the rest <<bonus>>. A flat robber has {small treasure}, also flat.
            - name: Guardroom
              has: [statue, benches]
              exits: [{to: Lookout, kind: stairs}]
              text: The sentinel bars the stair, beside a roster with one name on it 300,000 times. It admits only the relief. Whoever signs is saluted, and let by.
              secret: The signer is expected to stay. It will come looking after twenty days, unless the stand-down has been given.
            - name: Lookout
              shape: round
              has: [throne, chest]
              text: The watchman is dry bones, with his eyes to the glass. His hand is clamped over the gorget, and takes <<hard strength>> to move. If he is told that he is relieved, it falls open, and he slides down in his chair.
            - name: Kit Room
              optional: yes
              size: small
              has: [chest]
              exits: [{to: Guardroom, kind: door}]
              text: The watchman's kit is laid out for inspection, beside 900 years of letters that he wrote and could not send. Carried to the new moon's crew, they would be worth a favour. His spare shield gives <<heavy armour>> against rays.
        The Signal Spire:
          kind: machine
          known_as: The Giddy Needle
          text: A needle of green metal rises a thousand feet, with a stair winding round the outside. It has no rail.
          hidden: Eight [[zealot|zealots]] hold the stair, and welcome the burning. At the top is a horn, where the phrase from [[The Sentry's Tomb]] must be given three times running. The climb takes two <<endurance tests>>, and the zealots roll down rocks. They let up anybody who comes barefoot, singing.
          secret: "[[The herald]] arrives on the first. The gorget can be passed from throat to throat. If the order is completed, the fortress halts, and lowers a boat for its new commander. Each speaking takes <<2 rounds>>, and the engine fires between them at whoever wears the gorget; the horn's rim gives cover for one. The zealots would shield the speaker with their bodies, if persuaded that the phrase is a welcome."
          rumour: Pilgrims are climbing {here}, to be the first that the new moon sees.
