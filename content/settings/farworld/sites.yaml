# Major sites, of 8 to 15 rooms.
stock:
  sites:
    The Serene Majestic:
      kind: rocket
      style: hull
      known_as: The Painted Portholes
      text: A liner lies on its side, sunk to the waist in the ground. Every porthole has been painted black, and dance music comes faintly through the plates.
      hidden: Forty passengers live aboard, the grandchildren of those who embarked. They believe that they are still in flight. Strangers are taken for stowaways, unless they carry a tray.
      secret: The stewards have kept up the voyage for seventy years, at first out of kindness. The reactor will poison the ship within a month, and the Chief Steward cannot think how to announce an arrival.
      rumour: Men in white jackets come out of {here} at night, buy beans, and pay in teaspoons.
      people:
        - "{man#1}, Chief Steward, wants the passengers off the ship without their learning that he lied."
        - "{woman#2}, first-class passenger, aged nineteen, wants to know why there was a beetle in her bath."
        - "{woman#3}, engineer, wants the reactor shut down, whatever it does to the lights."
      choices:
        pest:
          - {who: "1d6+1 [[star tick|star ticks]]", sign: small scorched holes, cure: A bucket of water cracks each one}
          - {who: "a [[sip moth swarm]]", sign: drifts of silver wing dust, cure: A thrown cell draws the whole cloud away}
          - {who: "three [[tender|tenders]]", sign: bolts laid out in order of size, cure: They will follow anything more broken}
        captain:
          - a dummy made of pillows, with a gramophone in its chest
          - a skeleton, dusted every morning
          - a [[fivehand]], which has been trained to nod and is paid in sugar
      rooms:
        - name: Service Lock
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Pantry, kind: door}]
          text: Muddy boots stand in a row beneath a rack of white jackets. A notice reads WIPE YOUR FEET. THERE IS NO OUTSIDE. A boy peeling tubers begs visitors to put on jackets, and to say, if asked, that they come from C Deck. If they refuse he rings for the stewards in the [[#Pantry]].
        - name: Pantry
          has: [table, barrels]
          exits: [{to: Grand Saloon, kind: door}, {to: Star Gallery, kind: secret}, {to: Engine Room, kind: stairs}]
          text: Six stewards (as [[guard|guards]], with carving knives) are shaping fungus into lamb cutlets. {man#1} tastes each one. "They have been so happy," he says, and offers 400 silver in spoons to anyone who can empty the ship without a scene. Troublemakers are locked in the [[#Baggage Hold]].
          hidden: The plate rack swings out. Behind it are paint pots, and a way to the [[#Star Gallery]].
        - name: Grand Saloon
          size: large
          shape: long
          has: [table, pillars]
          exits: [Promenade, {to: Bridge, kind: locked}]
          text: Thirty people in much-darned evening dress are dancing on what used to be the wall. They bet daily on the ship's run, and the pool stands at 350 silver. Anyone who mentions the ground is laughed at; anyone who proves it starts a stampede for the boats, which are buried. The Bridge door is marked CAPTAIN RESTING.
          secret: They would walk out happily for a fancy-dress excursion, if the Captain announced one.
        - name: Promenade
          shape: long
          has: [benches]
          exits: [{to: Staterooms, kind: door}]
          text: Deckchairs face a long window, past which the stars go by with a slight squeak. {woman#2} sits with a notebook. She has found that the same comet passes every eleven minutes, and asks each new face, "Why is there mud on you?" Told the truth, she wants to see it, and then to tell everybody at dinner.
          hidden: One pane is loose, and smells of paint.
        - name: Star Gallery
          shape: long
          size: small
          has: [machine]
          exits: [{to: Promenade, kind: secret}]
          text: An old man pedals a frame that winds a mile of black canvas past the window of the [[#Promenade]]. He has painted every star himself, and has never had a review. For a little praise he lends his pass key to the [[#Bridge]]. He has also painted a green planet, growing larger, and has waited thirty years for leave to show it.
        - name: Staterooms
          has: [beds, chest]
          exits: [{to: Baggage Hold, kind: stairs}]
          text: Brass beds stand among family portraits. In the last cabin lies a woman of eighty, who was ten when the ship fell, and remembers it perfectly. She has kept quiet so as not to hurt the stewards' feelings. She gives {treasure} to anyone who will carry her out to see a sunset. The passengers would follow her anywhere.
        - name: Bridge
          shape: apse
          has: [console, throne]
          text: The windows are full of earth. In the command chair, wearing four gold rings, is {captain}. A speaking tube carries to every room, and the passengers obey whatever it says in a deep voice (<<performance>>). A red lever is labelled ARRIVAL, and has been tied back with a napkin.
          hidden: The safe behind the chart holds {great treasure}.
          secret: The lever blows off every hatch, and plays an anthem.
        - name: Baggage Hold
          size: large
          has: [crates, cages]
          exits: [{to: Engine Room, kind: door}, Split Seam]
          text: Trunks marked NOT WANTED ON VOYAGE are stacked to the roof, round a cage for stowaways. Its lock is for show, since the stewards hope that prisoners will leave. Towards the [[#Engine Room]] the floor is marked by {pest.sign}, and the bulkhead is warm to the hand.
          hidden: An hour among the trunks finds {small treasure}, two pressure suits and a crate of paper hats.
        - name: Engine Room
          has: [machine, console]
          text: "{woman#3}, who has lost her hair, sits behind a wall of saucepans. Between her and the damper wheel she has {pest.who}. Each minute past the saucepans, anyone without a pressure suit must <<roll poison>> or <<be exhausted>>. Closing the damper takes two <<strength tests>>, and frees eight full cells."
          secret: "{pest.cure}. With the damper shut, every light aboard fails in ten minutes."
        - name: Split Seam
          entrance: yes
          size: small
          shape: rough
          has: [rubble, roots]
          text: "Daylight comes through a tear in the hull, behind a curtain of roots. Somebody has hung a sign on the inside: DANGER, VACUUM. Small footprints go out past it and come back, and there is a den furnished with pebbles and a jar of beetles. The passengers' children have known for years, and will guide anyone who swears not to tell."
        - name: Swimming Bath
          optional: yes
          has: [pool]
          exits: [{to: Promenade, kind: door}]
          text: The bath is fed from a spring, and a [[Mulm harpooner]] has come up the pipe to claim it. The passengers think that he is a foreign count. He has become fond of deck quoits, and is engaged to be married. He will back any story that the party tells, so long as he is not required to say it.

    The Sentinel Works:
      kind: dungeon
      style: built
      known_as: The Three-Legged Door
      text: A doorway with three lobes, like a clover leaf, opens in a bank of green slag. The ground thumps once a minute, and warm air comes from a flue nearby.
      hidden: The Wrights made their sentinels here. The line has been restarted, and one is nearly finished. It will obey for ever the first order that it is given.
      secret: A Dibbik and an Uvane each hold half of what is needed to wake it, and neither will leave. If nobody gives an order within three days, it takes the last one on file.
      rumour: They are hatching a new sentinel at {here}, and it will belong to whoever speaks first.
      people:
        - "{woman#1}, Dibbik forewoman, wants a sentinel to guard her people while they moult."
        - "{man#2}, Uvane war leader, wants the works stopped for good, and his son out of them."
      choices:
        order:
          - to clear all animals from the nearest settlement, people included
          - to let nobody drink from any water within a mile
          - to fetch every child in the district here, for safety
        scrap:
          - {who: "2d4 [[star tick|star ticks]]", sound: a steady munching}
          - {who: "1d4+1 [[undercrew hunter|undercrew hunters]], who are after wire and will trade", sound: a soft clicking}
          - {who: "a [[carpet cat]], coloured like rust", sound: a purr that seems to come from the floor}
      rooms:
        - name: Dispatch Hall
          entrance: yes
          size: large
          has: [pillars, fire]
          exits: [Inspection, {to: Pattern Room, kind: door}]
          text: Five [[Uvane lancer|Uvane lancers]] camp under the high roof, with their backs to the machinery. {man#2} wears a green crystal on a thong; it is the new sentinel's eye. His son went in to break things and has not come out. He offers two lopers for the boy, and the eye itself for a promise that this sentinel will be the last.
        - name: Inspection
          shape: long
          has: [console, rails]
          exits: [Assembly Floor]
          text: A yellow line crosses the floor, and beyond it the walls are scorched at chest height. Two [[watch-globe|watch-globes]] look over everything that passes. Whatever has three legs is stamped and let through; anything else is rejected, with needle rays and a hook that drops it in the [[#Reject Bin]].
          hidden: A worn walking stick leans by the line, with a Dibbik's thanks carved on it. It counts as a leg.
        - name: Pattern Room
          has: [statue, table]
          exits: [{to: Canteen, kind: door}, {to: Order Office, kind: locked}]
          text: Wooden models stand in a row, showing how the sentinel was arrived at. The first has a tray, and the second a pair of arms for lifting children. Guns begin at the fifth. Ten minutes' study gives <<bonus>> on attacks against any sentinel for a week. The lock of the [[#Order Office]] is a hand-shaped hollow, with seven fingers.
          hidden: The second model has such a hand, which unscrews.
        - name: Canteen
          has: [table, benches]
          exits: [{to: Assembly Floor, kind: door}, {to: Flue, kind: stairs}]
          text: Six [[Dibbik tinker|Dibbik tinkers]] live under a table built for Wrights. {woman#1} restarted the line, and sleeps on the sentinel's voice box so that nobody can steal it. She offers 300 silver for the eye. "Forty of us in one moult," she says. "I heard the hounds, and I had no legs yet." She would settle for any sure guard, even Uvane.
          secret: She knows where the missing boy is, and has been lowering food to him.
        - name: Assembly Floor
          size: huge
          has: [machine, rails, anvil]
          exits: [Casting Pit, {to: Cradle, kind: door}, {to: Reject Bin, kind: shaft}]
          text: Arms swing down from the roof, fitting parts to empty air where the line has run out. A bell rings before each pass. Anyone crossing must <<roll dodge>> or suffer <<damage>>, unless they keep to the Dibbik's chalk marks. Whoever stands still at the third station is fitted with a plate (<<medium armour>>), which takes a smith to remove.
        - name: Casting Pit
          shape: round
          has: [fire, vats]
          exits: [{to: Flue, kind: shaft}]
          text: "Green metal simmers in a crucible, and the heat can be felt from the next room. Anything dipped comes out plated: a blade gains <<light piercing>>, if its holder can <<roll agility>> and keep their fingers from <<light damage>>. A chain tips the crucible. There is a picture beside it of the whole floor awash."
          secret: Tipping it wrecks the works for ever, and fills the [[#Reject Bin]] in five minutes.
        - name: Reject Bin
          size: large
          shape: rough
          has: [rubble]
          exits: [{to: Proving Range, kind: secret}]
          text: Bent legs and cracked shells lie thirty feet deep, and from them comes {scrap.sound}. An Uvane youth with a broken ankle has climbed on to a dud sentinel, out of reach of {scrap.who}. The dud has kept him warm for six nights, and he no longer wants to smash it.
          hidden: A draught comes from behind a stack of plates. Among them is {treasure}.
        - name: Proving Range
          shape: long
          has: [sand]
          exits: [{to: Cradle, kind: door}]
          text: Metal targets stand at the far end, in the outlines of an Uvane, a Dibbik, an Ireel and a Mulm. A fifth has been added lately, in a helmet. A ray on a bracket glows for <<a round>>, and then fires at whichever outline moves (<<heavy damage>>). It ignores any other shape, such as two people under a blanket.
        - name: Cradle
          shape: octagon
          has: [statue, machine]
          exits: [{to: Order Office, kind: door}]
          text: The new [[sentinel]] hangs in slings, bright as a beetle, with two empty sockets. Given its eye and its voice, it kneels and waits. It takes the next full sentence spoken in the room as its order, in any language, and quite literally. A dial on the wall has three days left to run.
          secret: When the dial runs out, the line fits spares. Both parties rush here if they hear it wake.
        - name: Order Office
          size: small
          has: [console, chest]
          text: "A desk as high as a hayloft holds one punched plate, ready in its slot. Its pictures can be read with <<wits>>: the order is {order}. A blank plate and a punch lie beside it, and a <<science test>> writes a new one."
          hidden: The foreman's drawer holds {great treasure}.
        - name: Flue
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          text: A sooty pipe, four feet wide, slopes in from the open air. The Dibbik use it as their front door, and have strung it with spoons to give warning. Each thump of the works is followed by a gust of sparks from the [[#Casting Pit]]; anyone who has not counted the interval suffers <<light damage>>.
        - name: Paint Shop
          optional: yes
          size: small
          has: [vats]
          exits: [{to: Assembly Floor, kind: door}]
          text: One [[tender]] waits among dry vats with a brush. It has had nothing to paint for nine centuries, and trembles when anybody comes in. Whoever holds still for it is enamelled green, with a serial number. Until that wears off, in a week, Wright machines take the wearer for equipment and do not attack first.

    The Middle Watch:
      kind: cave
      style: cave
      known_as: The Knotted Rope
      text: A rope, knotted every yard and black with handling, leads into a cleft. Beside it somebody has laid out a row of lamps, each one neatly broken.
      hidden: Sixty undercrew live below, and still keep ship's watches. They admit those who come without a light, and hunt those who bring one.
      secret: The captain's daughter was born with eyes. The bosun means to have them put out at her coming of age, in two days, as the articles require. Her mother has been stealing surface people, in search of one fit to foster her.
      rumour: People who vanish near {here} come back in a week, having been asked if they are fond of children.
      people:
        - "{woman#1}, captain of the undercrew, wants her daughter taken to the surface without a mutiny."
        - "{man#2}, bosun, wants the articles obeyed, since they have kept everyone alive."
        - "{woman#3}, aged twelve, wants to find out what her eyes are for."
      choices:
        guest:
          - {who: a pedlar of spectacles, gift: his whole tray (120 silver)}
          - {who: an Ireel viscount, gift: his heel blades (80 silver) and an introduction at any perch}
          - {who: a skiff pilot, gift: three free passages}
        beast:
          - {who: "a [[gulper]]", sign: a sour breath and a wet dragging, trick: Soap makes it retch and lie quiet for an hour}
          - {who: "a white [[grasper]]", sign: a slow creak like wet rope, trick: Cold mud from the bank hides anyone from it}
      rooms:
        - name: Gangway
          entrance: yes
          size: small
          has: [bell]
          exits: [Whisper Gallery]
          text: The rope ends at a ship's bell, wrapped in felt. A voice in the dark asks who comes aboard, and requires all lamps to be left on a shelf. Those who agree are led on by the sleeve. Those who refuse hear the felt come off, and meet four [[undercrew hunter|undercrew hunters]] in the [[#Whisper Gallery]].
        - name: Whisper Gallery
          shape: long
          has: [pit, pillars]
          exits: [Mess Deck, {to: Brig, kind: locked}]
          text: Wires are strung at neck height, with a gap that the undercrew know by heart. The floor changes from gravel to smooth stone one pace before a pit (<<roll notice>>, or fall for <<damage>>). Every word spoken here is heard in the [[#Bosun's Store]].
          hidden: The pit holds eleven lanterns and {small treasure}. The key of the [[#Brig]] hangs just below its lip.
        - name: Brig
          size: small
          has: [beds]
          text: The latest candidate, {guest.who}, has been here five days, well fed and in terror. Every evening a woman comes and asks what he would do about a cough, or a nightmare. He thinks that it is a code. If brought out, he gives {guest.gift}.
        - name: Mess Deck
          size: large
          has: [table, benches]
          exits: [{to: Bosun's Store, kind: door}, {to: Captain's Cabin, kind: door}, Mushroom Beds]
          text: Forty people eat, mend and click to each other in perfect darkness. The walls are carved all over, for the fingers, with the story of the crash. Guests are felt politely and asked for a song. Fruit and salt buy gems at five times their worth. The company is evenly split about the girl, and a good speech would tip it.
          secret: A light here brings on seven [[undercrew hunter|undercrew hunters]], and loses the vote.
        - name: Bosun's Store
          size: small
          has: [crates]
          exits: [{to: Chart Room, kind: locked}]
          text: "{man#2} sits at a listening tube, whetting a very small knife. He is gentle, and has done this twice before. \"We spared one once,\" he says. \"She made a light, and the machines came.\" He wears the key to the [[#Chart Room]], and will yield to anything written in the articles there."
          secret: Nobody has been able to read them for a century. He recites from memory.
        - name: Chart Room
          size: small
          has: [books, chest]
          exits: [{to: Black Water, kind: secret}]
          text: The ship's papers lie on a stone shelf, worn soft by reverent hands, and can be read only with a light. Article Nine really says that any hand who can see shall be posted lookout, above. Beside them is the ship's treasure, {great treasure}, which goes by custom to whoever settles a point of law.
          hidden: Behind the shelf, a crawl leads down to water.
        - name: Captain's Cabin
          has: [beds, throne]
          exits: [{to: Hiding Place, kind: secret}]
          text: "{woman#1} receives guests alone, and feels their faces for a long time. She offers {treasure} to whoever will take the girl and raise her well. \"If she is missed I must lead the hunt,\" she says, \"and I shall do it properly. Be quick.\""
          hidden: Her hammock hides a hole, with a green glimmer at the end.
        - name: Hiding Place
          size: small
          has: [fungus]
          text: "{woman#3} has a scrap of glowing fungus in a jar, and has covered the walls with drawings that nobody else knows are there. They show what she thinks the sky is. She will not leave for ever, or without saying goodbye, but would dearly like to go and come back."
        - name: Mushroom Beds
          size: large
          has: [fungus, stream]
          exits: [Black Water]
          text: Soft things grow in rows, over the crew's dead. The gardeners have stopped working the end nearest the [[#Black Water]], and have stretched a cord there hung with spoons. From beyond it comes {beast.sign}. The thing has had three of them this year, and makes no echo. Somebody with eyes could deal with it, and they would be grateful.
        - name: Black Water
          size: large
          has: [pool, bones]
          exits: [{to: Scupper, kind: water}]
          text: A lake fills most of the cavern, and a ledge runs round it. Halfway along, perfectly obvious to anyone with a lamp, is {beast.who}. The bones round it wear 200 silver in rough gems. If the girl points it out to the hunters, nobody will speak of the knife again.
          secret: "{beast.trick}."
        - name: Scupper
          entrance: yes
          size: small
          has: [stream]
          text: A stream runs out to daylight through a slot, waist deep and very cold. The undercrew never come so near the open. On a rock just inside the shadow line are the prints of two small bare feet, side by side, worn quite smooth, and a heap of dead flowers that have been fished from the water.
        - name: Old Camp
          optional: yes
          has: [bones, machine]
          exits: [{to: Whisper Gallery, kind: secret}]
          text: The first castaways lived here, with electric light. Their bunks are cut in half. A [[sentinel]] stands among them, furred with stone, exactly where it was when the last bulb broke. It wakes after <<3 rounds>> of any light, and stops again in the dark. At its feet are a ray carbine and {treasure}.

    The Lantern Gaol:
      kind: pyramid
      style: building
      where: {terrain: [crystal fields, crater lands]}
      known_as: The Smoked Pyramid
      text: A pyramid of smoked glass swallows one thin beam of sun at its tip. Figures of light can be seen pacing inside it, each in its own small room.
      hidden: The Wrights turned their convicts into light, and kept them between mirrors. The machinery works both ways, and salvagers have been meddling with it.
      secret: One prisoner has talked a salvager into changing places, and is walking about in his body. She needs one more day to let out the rest, who have had nine centuries to go mad.
      rumour: A man went into {here} left-handed, and the one who waves from the door is not.
      people:
        - "{woman#1}, salvage boss, wants to know why her husband has stopped snoring."
        - "{man#2}, salvager, now made of light, wants his body back."
      choices:
        crime:
          - {deed: warning the Uvane of a cull, truth: "It is true, and she has never harmed anyone before"}
          - {deed: refusing to leave the planet, truth: "It is half true, for she also burnt the ship, with its crew"}
          - {deed: teaching the Dibbik to count, truth: "It is a lie, for she boiled a sea to see what was on the bottom"}
        vermin:
          - "1d4+1 [[prism crab|prism crabs]]"
          - "two [[glass stalker|glass stalkers]], lit up like chandeliers"
      rooms:
        - name: Gatehouse
          entrance: yes
          has: [crates, fire]
          exits: [Hall of Mirrors, {to: Property Store, kind: locked}]
          text: "{woman#1} and three [[outlaw|outlaws]] are packing mirrors in straw. For three days her husband has been polite, tireless and able to read Wright, and he ducks under doorways that are ten feet high. She offers 200 silver to learn what has happened. She has tried everything on the door of the [[#Property Store]], which has a lens in place of a keyhole."
        - name: Hall of Mirrors
          size: large
          shape: octagon
          has: [pillars, crystals]
          exits: [Visiting Room, {to: Lamp Room, kind: stairs}, {to: Long Cells, kind: door}]
          text: A beam as thick as an arm comes down from the [[#Lamp Room]] and strikes a mirror on a turntable. Dust flares in it, and touching it does <<heavy damage>>. Three grooves are worn in the floor. The mirror can send the beam to open the [[#Property Store]], to power the [[#Exchange]], or into the [[#Long Cells]], and only one at a time.
          secret: Sent into the cells for a minute, it frees everything there.
        - name: Visiting Room
          has: [benches]
          exits: [{to: Exchange, kind: door}]
          text: A pane divides the room. Behind it a man made of yellow light is hammering without a sound. {man#2} can write in the air with a finger, backwards. "Tall lady. Touched hands. She looked so sad." He is fading, and has two days left.
          secret: Anyone who lays a palm against his changes places with him. He knows, and is trying not to ask.
        - name: Exchange
          shape: round
          has: [machine, altar]
          exits: [{to: Governor's Office, kind: door}]
          text: Two glass couches lie under a lens. The body of {man#2} is rewiring them, using its fingers as though two were missing. The Wright inside (a [[savant]]) admits everything if asked. She was sentenced for {crime.deed}. She will give the body back in return for any other, even a beast's or a machine's, and the release of her friends.
          secret: With the beam here, the couches swap any two minds, or put a prisoner back.
        - name: Governor's Office
          has: [console, throne]
          exits: [{to: Long Cells, kind: door}, {to: Drain, kind: secret}]
          text: A [[watch-globe]] sits on the desk, and has been acting governor for 900 years. It is tired. It shows any prisoner's file in pictures, and will sign a pardon for anyone who makes a case (<<persuasion>>). It would also give up its own shell to a prisoner, if properly relieved of duty.
          hidden: The tall lady's file gives the facts behind her story. {crime.truth}.
          secret: The governor's own way out is under the desk.
        - name: Long Cells
          size: large
          shape: long
          has: [cages, crystals]
          exits: [Exercise Yard]
          text: Eight tall figures flicker between pairs of mirrors. Seven run at the glass, over and over, and the air smells of scorching. Loose, they are [[afterimage|afterimages]]. The eighth sits still, and holds up a picture of a bucket. Each mirror is worth 100 silver, and taking one frees its prisoner.
          secret: Water ends them painlessly. The eighth is asking for it, and first points out {treasure} beneath the floor.
        - name: Exercise Yard
          size: large
          has: [crystals, sand]
          exits: [Drain]
          text: Sunlight falls through the sloping wall on to white sand, where a ring has been worn by feet that weighed nothing. Fresh claw marks cross it, and there is half a salvager. The yard is now home to {vermin}. They lie torpid whenever the sun is off the pyramid.
          hidden: The dead man's satchel has a mirror cape, which turns the beam, and {small treasure}.
        - name: Drain
          entrance: yes
          size: small
          has: [rubble, pool]
          text: "A crack at the foot of the pyramid lets into a sump, with a foot of clean rainwater in it and two buckets. A salvager has chalked on the wall: WET THE BRIGHT ONES. Beneath that is an arrow towards the [[#Exercise Yard]], and the words NOT BY DAY."
        - name: Lamp Room
          size: small
          shape: round
          has: [machine, crystals]
          text: The tip of the pyramid gathers the sun into a jewel, and stores enough to last the night. Anyone without goggles is dazzled for ten minutes. The jewel is worth 1,000 silver, and lifts out. A picture beside it shows all the little figures going out like candles.
          secret: Without it, every prisoner dies in an hour, including the one in the [[#Visiting Room]].
        - name: Property Store
          has: [chest, crates]
          text: "The prisoners' belongings wait in numbered trays: enormous shoes, a half-eaten fruit, a child's drawing of somebody tall. One tray holds {great treasure}. The drawing belongs to the Wright in the [[#Exchange]], who will agree to almost anything on seeing it, once she can speak."
        - name: Solitary
          optional: yes
          size: small
          has: [cages]
          exits: [{to: Long Cells, kind: locked}]
          text: This cell is lined with black, and its one spark is no bigger than a pea. The prisoner has spent the time on mathematics. It answers any one question about a Wright machine, correctly, for each new thing that it is shown. It does not want to be let out, being close to a result.

    Providence Deep:
      kind: mine
      style: mine
      where: {terrain: [crater lands, spires]}
      known_as: The Stopped Wheel
      text: A winding wheel stands idle over a shaft. Washing hangs from the cable, and a banner on the spoil heap says NOT ONE MORE TON.
      hidden: Thirty miners have been on strike underground for a month. They were cutting star iron from a buried meteor, and will not say why they stopped.
      secret: The meteor is a ship, and its pilot is alive. The miners have been cutting through its life support. The owner's agent means to flood the workings in two days, and knows that they are still inside.
      rumour: The strikers at {here} have not asked for more pay. They have asked for forty pounds of sulphur.
      people:
        - "{man#1}, owner's agent, wants the iron moving again before he is dismissed."
        - "{woman#2}, shift leader, wants to mend what her pick broke."
      choices:
        pilot:
          - {looks: a coil of red-hot chain with one mild eye, gift: "a blade drawn from its own hull (<<medium weapon>>, <<heavy piercing>>)"}
          - {looks: a flock of sparks that keeps the shape of a bell, gift: a coal that fills one cell every night}
          - {looks: a salamander of molten glass with far too many hands, gift: "a coat of foil (<<heavy armour>>) that no fire can pass"}
        spy: [the cook, the shift leader's brother, the old man who leads the singing]
      rooms:
        - name: Pithead
          entrance: yes
          has: [machine, crates]
          exits: [{to: Cage Landing, kind: shaft}, {to: Cistern, kind: door}]
          text: "{man#1} and six [[guard|guards]] sit round the winding engine. He offers 300 silver to anyone who gets the strikers out, and lets the party down to try. He has confiscated a delivery of sulphur, and is using the sacks as a sofa. He keeps looking at his watch, and at the door of the [[#Cistern]]."
          hidden: "His coat holds the owner's order to flood, and a month's wages: 600 silver."
        - name: Cistern
          has: [pool, barrels]
          exits: [{to: Old Level, kind: shaft}]
          text: The mine's whole water supply stands behind a plank dam, above a disused shaft. Two kegs of powder have been lashed to the planks, and a guard is cutting fuse. She has a cousin below, and would be glad to be overpowered.
          secret: Blown, the dam drowns every room below in ten minutes. Let out slowly by its sluice, it only wets the [[#Old Level]].
        - name: Cage Landing
          size: small
          has: [rails, cart]
          exits: [Strike Camp, {to: Powder Store, kind: locked}]
          text: An overturned cart blocks the way, with four picks and a rivet thrower behind it. The pickets want to know who sent the party, and whether they have brought the sulphur. Anyone who has is carried in shoulder high. Others are let by if they leave their guns, and can sing a verse of anything.
        - name: Strike Camp
          size: large
          has: [beds, fire, table]
          exits: [Iron Face, Old Level]
          text: Humans and Dibbik share thin soup. {woman#2} has both hands in bandages. "Did you ever hurt something by accident?" she asks, before she will show anyone the [[#Iron Face]]. She needs the sulphur, and somebody to fetch a lost part from the [[#Tick Run]]. She does not know about the dam, and half her people would leave if they did.
          secret: The agent gets nightly reports from {spy}, who has the key of the [[#Powder Store]].
        - name: Powder Store
          size: small
          has: [barrels]
          text: Five kegs stand on a rack made for seven. A speaking tube, hidden behind them, runs up to the [[#Pithead]], and a scarf has been left beside it that anybody in the camp would recognise. The agent believes whatever comes up the tube. Each keg does <<severe damage>>, or sells for 40 silver.
        - name: Iron Face
          has: [rails, rubble]
          exits: [{to: Hot Cabin, kind: door}, Tick Run]
          text: A curved wall of star iron has been quarried six feet deep, exposing pipes. One is cut through, and bound up with shirts. Somebody knocks from inside, and a miner knocks back; they have got as far as twenty words. A round hatch glows dull red, and two suits of wet sacking hang beside it.
          hidden: Cut iron worth 400 silver is stacked here. It would all be needed for a patch.
        - name: Hot Cabin
          shape: round
          has: [console, fire]
          text: The pilot is {pilot.looks}. It is going dark at the edges. Each minute here does <<light damage>> to anyone not wrapped or suited. It needs sulphur to breathe, its valve put back, and the hull patched (<<repair>>). Then it gives {pilot.gift}, and asks everybody to stand well away.
          secret: An hour later it leaves, straight down, and opens a seam worth ten years' work. If it dies, the ship cools, and is 3,000 silver of scrap.
        - name: Tick Run
          shape: long
          has: [rails, bones]
          exits: [Nest]
          text: The rails have been eaten down to stains, and the props have lost their nails. A board says NO METAL PAST HERE, over a basket of buckles and false teeth. Anyone who runs, or fires a shot, must <<roll dodge>> or suffer <<damage>> from the roof. Something ahead ticks like a cooling stove.
        - name: Nest
          has: [nest]
          exits: [{to: Old Level, kind: secret}]
          text: 2d6 [[star tick|star ticks]] are curled round a valve as big as a loaf, which they cannot digest and will not give up. They ignore people who carry no metal, until it is lifted. They would leave it for a cartload of something tastier. Their droppings include {treasure}.
          hidden: One wall is only stacked rubble, and sounds hollow.
        - name: Old Level
          size: large
          has: [pillars, pool]
          exits: [Adit]
          text: Worked-out galleries slope away, with tide marks on the pillars from the last time that a strike was ended. Eleven names are scratched near the roof. Water drips from a shaft, and with it come a few grains of blasting powder. The miners do not like to come here, and have not noticed.
          hidden: Behind the highest name is the old strike fund, {treasure}.
        - name: Adit
          entrance: yes
          size: small
          shape: long
          has: [stream, rubble]
          text: A drain, three feet high, comes out on the hillside behind a thicket. The strikers' children crawl in by it with bread, one loaf at a time, and charge a button to show the way. It would take thirty people an hour to get out through it, and a sack of sulphur ten minutes to be dragged in.
        - name: Stable
          optional: yes
          has: [stalls]
          exits: [Cage Landing]
          text: Four blind [[loper|lopers]] have hauled carts here all their lives. The boy who tends them has been giving them his own ration. They will not fit through any way out but the cage, and he will not leave without them. They stamp and scream a full minute before any fall of rock or rush of water.

    The House of Seven Winds:
      kind: castle
      style: building
      where: {terrain: spires}
      known_as: The Chained Palace
      text: A palace of white stone floats beside a pinnacle, at the end of one chain. It is tilted, slightly, and a basket hangs from its lowest door.
      hidden: An Ireel duke is dying here, and his heirs have gathered. By custom the house goes to whoever is highest in it at his last breath.
      secret: The heirs have been throwing out ballast to raise their own wings of the house. The chain will part on the night that he dies, and carry everybody up to where there is no air.
      rumour: It has been raining furniture at {here}, and good furniture too.
      people:
        - "{man#1}, Ireel duke, wants to touch the ground once before he dies."
        - "{woman#2}, his daughter, wants the house, having run it for thirty years."
        - "{man#3}, his nephew, wants the house, in order to sell it."
      choices:
        plot:
          - {means: a pillow, agent: the duke's physician}
          - {means: a drugged sherbet, agent: the page who tastes his food}
          - {means: a window left open on a frosty night, agent: the harpist}
        lodger:
          - "1d4+1 [[razorkite|razorkites]], which go for ropes first"
          - "a [[bellfloat]], wedged among the rafters with its threads hanging down"
      rooms:
        - name: Basket Landing
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Hall of Perches, kind: stairs}, {to: Kitchens, kind: door}]
          text: A human porter winds visitors up, and announces them by whatever titles they care to give. Those with none are sent to the [[#Kitchens]]. A marble that he keeps on the floor rolls a little faster every day. He has mentioned it upstairs, and been told that it is not his place to notice slopes.
        - name: Hall of Perches
          size: large
          shape: octagon
          has: [pillars]
          exits: [{to: Daughter's Wing, kind: door}, {to: Nephew's Wing, kind: door}, {to: Sickroom, kind: stairs}]
          text: Twelve [[Ireel glider|Ireel gliders]] in half mourning cling to the pillars, each trying to be above the rest. The floor is thick with dust, and there are pale patches where statues stood. Both heirs send a page to any newcomer within minutes. Drawing a weapon here means a duel, on a pole, to first fall.
        - name: Kitchens
          has: [fire, table, barrels]
          exits: [{to: Ballast Vault, kind: stairs}, {to: Sickroom, kind: secret}]
          text: Nine human servants are sewing tablecloths into parachutes, and have finished four. The cook says that the water now boils before it is hot. She knows that {plot.agent} has come into money. If the party will get all nine down safely, she shows them the dumb waiter, which goes to the [[#Sickroom]].
        - name: Daughter's Wing
          has: [books, table]
          exits: [{to: Weathercock, kind: stairs}]
          text: "{woman#2} works at the accounts in a room stripped bare. She has thrown out even her bed. She offers 400 silver to have her cousin's wing weighted down. Shown evidence about the chain, she checks the figures, goes quiet, and agrees to take on ballast, provided that he does so first."
          hidden: Her ledger shows that there is no fortune, apart from what is in the [[#Keel]].
        - name: Nephew's Wing
          has: [beds, chest]
          exits: [{to: Weathercock, kind: stairs}]
          text: "{man#3}, a [[duellist]], lounges in a hammock among bladders of lifting gas. He offers 500 silver, payable afterwards, to have his cousin locked in a cellar. He thinks that the chain is a story got up by her. One ray here does <<heavy damage>> to all, and drops this wing ten feet."
          secret: He has arranged for {plot.means} tomorrow night, when he will be on the roof. His chest holds the receipt, and {treasure}.
        - name: Sickroom
          shape: apse
          has: [beds, brazier]
          text: "{man#1} hangs in a sling, as light as a kite. \"Ninety years I have looked at the ground,\" he says. \"Is it soft?\" He gives his signet to whoever smuggles him down to it; the bearer may name the heir. He weighs forty pounds, and a nurse looks in every quarter of an hour."
          secret: If he dies on the ground, everybody is higher than he, and the custom fails.
        - name: Weathercock
          size: small
          shape: round
          has: [nest]
          text: The highest point of the house is an open lantern, with a gilded perch worth 150 silver. The steps are littered with scraps of fur and ribbon, since two cousins have tried to reserve it. It is occupied by {lodger}. From here the whole chain can be seen, and one link that is longer than the others.
          secret: The custom says nothing about the heir's being an Ireel.
        - name: Ballast Vault
          size: large
          has: [sand, pit]
          exits: [Chain Locker, {to: Keel, kind: locked}]
          text: Four hundred sandbags once lay here, and eleven remain. Two footmen, one in each livery, are dropping them through a hatch by turns. Each will stop if the other does. A stopcock on the wall lets the roof tanks fill with cloud, which would bring the house level in a day, and ruin every ceiling.
          hidden: The key of the [[#Keel]] is in the last bag.
        - name: Keel
          shape: long
          has: [crystals, chest]
          text: The loftstone that bears the house presses against the roof in twelve blocks, each held by a wedge. Knocking one out (<<strength>>) sends it through a vent, and the house sinks fifty feet. Three would save the chain; six would set the palace on the ground, and disgrace everyone in it.
          hidden: Strapped to the roof is the family's last asset, {great treasure}.
        - name: Chain Locker
          entrance: yes
          has: [machine]
          text: The chain comes in through the wall, and can be climbed from the pinnacle (<<climbing>>). It groans like a cow. One link has opened by the width of a hand, and a servant has marked the gap each day in chalk. The marks reach the edge in two days. A forge and a <<hard repair test>> would gain a month.
        - name: Egg Room
          optional: yes
          size: small
          has: [nest]
          exits: [{to: Hall of Perches, kind: door}]
          text: A very old nurse keeps one egg warm in her armpit. It is the duke's son, by a late and private marriage, and outranks both heirs. It is due this week. She asks the party to carry it, in a padded hat, to the highest place that they can find, and to tell nobody why.

    The Mother of Waters:
      kind: temple
      style: building
      where: {terrain: tendril marsh}
      known_as: The Weeping Steps
      text: A stepped hall of black clay stands in the mire, with water running down every face. Mulm wait round it in silence, up to their eyes.
      hidden: The Mulm bring their young here to be given their memories. The doors have been shut for nine days, and by their own promise no grown Mulm may enter until the priestess calls.
      secret: She cannot call. A thought leech has her, and is learning every promise ever made, with a view to collecting. Three hundred tadpoles will grow up with no past unless they are taught within four days.
      rumour: The Mulm at {here} want somebody who has never promised them anything.
      people:
        - "{man#1}, Mulm doorkeeper, wants somebody to do what he has sworn not to ask."
        - "{woman#2}, Mulm priestess, wants, in her clear moments, a drink."
      choices:
        thief:
          - {who: a bankrupt lawyer, aim: to own every well on the planet}
          - {who: a homesick rocket surgeon, aim: to have the Mulm dredge up a ship for him}
        guardian:
          - {who: "a [[grasper]]", trick: Cold mud hides a swimmer from it}
          - {who: "1d4+2 [[jolt eel|jolt eels]]", trick: They are harmless to anyone on dry footing}
      rooms:
        - name: Porch
          entrance: yes
          has: [pool, pillars]
          exits: [{to: Hall of Oaths, kind: door}]
          text: "{man#1} lies across the threshold. He says that he is forbidden to ask for help, or to mention that the door is not locked, or that a human went in with a hatbox. He is not at liberty to offer 500 silver in pearls. He then moves aside, to look at something."
        - name: Hall of Oaths
          size: large
          shape: long
          has: [statue, stream]
          exits: [{to: Sluice Room, kind: door}, {to: Vestry, kind: door}, {to: Nursery, kind: water}]
          text: "Clay heads line a channel, each with its mouth open. They ask every comer, in chorus, \"What do you promise?\" Any answer will do, and is binding: whoever breaks it within these walls coughs up water, and suffers <<exhaustion>>. Those who say nothing are hosed back to the door (<<roll strength>>)."
          hidden: "The last visitor's answer still echoes in one head: \"I promise that I shall not lay a hand on her.\""
        - name: Vestry
          size: small
          has: [table, chest]
          exits: [{to: Dry Cell, kind: door}]
          text: Somebody has been camping among the ceremonial watering cans. There is an empty hatbox, lined with wet moss, and nine notebooks of who owes what to whom. They would fetch 600 silver from a blackmailer, and the lasting gratitude of the Mulm if burnt.
          hidden: A bottle of stalk brandy has been pushed well out of sight, behind {small treasure}.
        - name: Dry Cell
          has: [beds, brazier]
          exits: [{to: Speaking Pool, kind: stairs}]
          text: This is where Mulm do penance. It now lodges {thief.who}, with three hired [[outlaw|outlaws]], all suffering from foot rot. He means {thief.aim}, and offers the party a tenth. The hirelings would go home for 20 silver each.
          secret: The leech stopped telling him the truth a week ago, and has asked whether he can swim. He is frightened enough to change sides.
        - name: Sluice Room
          has: [machine]
          exits: [{to: Eel Stair, kind: stairs}]
          text: "Three wheels stand beneath three carvings: a tadpole, a pearl and a mouth. Each drains one place and floods the other two to the roof, in ten minutes; at present all are half open. They govern the [[#Nursery]], the [[#Pearl Bed]] and the [[#Speaking Pool]]. Turning one takes <<strength>>, and is heard everywhere."
          secret: The tadpoles can live for a quarter of an hour in wet mud.
        - name: Nursery
          size: large
          shape: round
          has: [water]
          exits: [{to: Speaking Pool, kind: water}, {to: Pearl Bed, kind: water}]
          text: Three hundred tadpoles, each as long as an arm, crowd round any swimmer. Having been told nothing, they believe whatever they hear, and will remember it for two centuries. They already repeat several of the hirelings' oaths. They will tow a friend through the flooded ways, and hang back from the [[#Pearl Bed]].
          secret: Anything taught here becomes Mulm law in about twenty years.
        - name: Speaking Pool
          size: large
          shape: apse
          has: [pool, altar]
          exits: [{to: Reliquary, kind: locked}]
          text: "{woman#2} floats on her back, reciting, with a [[thought leech]] as fat as a pear behind one ear. \"Do come in,\" it says with her mouth. \"I believe your grandfather owed somebody a boat.\" If threatened, it dives with her and sets on two enslaved acolytes ([[Mulm harpooner|Mulm harpooners]]). It cannot refuse a formal toast, since she once promised never to."
          secret: Having swallowed so much law, it is now bound by its own word. Freed, she opens the [[#Reliquary]] and bids the party choose one thing.
        - name: Pearl Bed
          has: [water, bones]
          exits: [{to: Eel Stair, kind: water}]
          text: Each shell here was seeded on the day of a treaty. The nearest have been forced, and a hireling's boots stand among them with the feet still in. The bed is kept by {guardian.who}. Ten minutes' work yields 150 silver in pearls, up to four times, and each handful ends a peace somewhere.
          secret: "{guardian.trick}."
        - name: Eel Stair
          entrance: yes
          size: small
          has: [stream, roots]
          text: The temple's overflow runs out under a curtain of tendrils, down steps too slimy to stand on. No oath is asked of those who come this way. A warning is moulded in the clay, showing a hand, a pearl, and then the same arm without the hand. There is a bank of cold mud, and a pair of stilts.
        - name: Reliquary
          size: small
          shape: round
          has: [chest, altar]
          text: "Pledges lie on clay shelves, each left against a promise not yet kept. Among them are {great treasure}, and a Wright's door key, left with the words \"Back soon\". Whoever takes a pledge takes on its promise, and the priestess can say what that is: the first is to dig a canal, and the second to come back."
        - name: Elders' Bath
          optional: yes
          has: [vats]
          exits: [{to: Hall of Oaths, kind: door}]
          text: Four ancient Mulm have been lying here unwatered for nine days, and are cracking like plates. A bucket each revives them. They were inside before the doors shut, and so are free to act. They cannot walk, but if carried to the tadpoles could give them the essentials in an afternoon.

    The Kindly Rot:
      kind: grove
      style: grown
      where: {terrain: fungus forest}
      known_as: The Stalk with Curtains
      text: A stalk as wide as a village has a front door, and windows with curtains. On a closer look the curtains are gills.
      hidden: The fungus grows rooms out of the memories of whoever sleeps in it. Five members of a survey went in last year, and each has been given a home.
      secret: It means well, and takes only what it copies. The sleepers have little left. It has never understood that they are being used up, and could be told.
      rumour: My cousin looked in at a window of {here}, and saw our mother's kitchen, that burnt down.
      people:
        - "{woman#1}, survey leader, wants to get her people out, and has to read that off her own arm."
        - "{man#2}, botanist, wants to stay with his wife, who died six years ago."
      choices:
        dread:
          - {who: "a [[gorrow]] of grey pulp (<<weaker>>)", sound: a bellow with no breath behind it}
          - {who: "three [[afterimage|afterimages]] of a burning crew", sound: an alarm bell and someone calling for a hatch to be opened}
          - {who: "a [[duellist]] with a father's face", sound: slow footsteps and a belt being unbuckled}
        childhood: [a beach with a tin bucket, a hayloft with kittens, a tram going through snow]
      rooms:
        - name: Front Hall
          entrance: yes
          has: [fungus, benches]
          exits: [{to: Kitchen, kind: door}, Survey Camp]
          text: There is a hatstand, a mat and a smell of baking, all slightly soft. Five real coats hang on the pegs. Within a minute a new peg buds for each visitor, at just the right height. A line of ink runs along the wall towards the [[#Survey Camp]], with the words FOLLOW THIS, YOU WROTE IT.
          secret: For each hour indoors, a visitor must <<roll will>> or lose one fond memory, which appears as furniture.
        - name: Survey Camp
          has: [crates, fire]
          exits: [{to: Root Cellar, kind: stairs}, Summer Room]
          text: "{woman#1} sits inside a ring of salt, covered in her own handwriting. \"Have we met?\" she asks, every few minutes. Her left arm lists four people to be fetched, and her right says DO NOT CUT THE THREADS, THEY MUST GET UP BY THEMSELVES. She offers the survey's funds, 350 silver, and has two bags of salt to spare."
        - name: Kitchen
          has: [table, fire]
          exits: [{to: Bedroom, kind: door}, Summer Room]
          text: A stout figure with no face is rolling pastry, and sets a place for everyone. The surveyors' cook sits in a child's chair, with threads running into his collar. The pie is nourishing and heals <<a wound>>, at the cost of a memory. If he is pulled at, the figure and three aunts defend him as [[spore walker|spore walkers]].
          secret: He will get up by himself if anybody says that they are hungry and this is not real food.
        - name: Summer Room
          size: large
          has: [sand, pool]
          exits: [{to: Shut Room, kind: door}, {to: Heart, kind: stairs}]
          text: Under a glowing roof lies {childhood}, perfect at the centre and going to mould at the edges. Two surveyors, who are twins, have been playing here for a year, and now have about forty words between them. They will follow anyone who makes it a game. They keep away from one door, behind which is {dread.sound}.
        - name: Bedroom
          has: [beds]
          exits: [{to: Heart, kind: secret}]
          text: "{man#2} is brushing the hair of a woman who grows out of the bed. He knows exactly what she is. He has worked out how the fungus thinks, and will explain it to anyone who lets him be. \"I've lost our wedding,\" he says, \"but she has it, and she tells it so well.\""
          secret: She is the fungus's best mouth, and would send him away if she knew the cost. The wardrobe leads to the [[#Heart]].
        - name: Shut Room
          has: [bones]
          exits: [{to: Root Cellar, kind: shaft}]
          text: The fungus copies bad memories too, and puts them here. The walls are bruised, and the door has been grown very thick. Inside is {dread.who}, which attacks whoever shows fear, and shrinks by half each time that it is laughed at or faced (<<nerve>>).
          hidden: "The sleepers' real valuables have been swept in here with the rest: a ray pistol and {treasure}."
        - name: Heart
          size: large
          shape: round
          has: [fungus, roots, pool]
          exits: [{to: Root Cellar, kind: stairs}]
          text: Hundreds of clear globes hang from the roof, each with a small scene moving in it. Eating one restores that memory, to anybody. A grey mass in the middle shapes a face from someone that the party loves, and asks if they are comfortable. Convincing it takes <<persuasion>>, or letting it take a memory and feel the hole.
          secret: Convinced, it gives everything back and asks for stories instead. Attacked (<<tough>>), it drops the globes, and wakes 2d6 [[spore walker|spore walkers]].
        - name: Root Cellar
          size: large
          has: [roots, bones]
          exits: [Back Door]
          text: "Earlier guests lie in rows, smiling and quite hollow: Uvane, Dibbik and one Wright. Each is tucked in. The fungus thinks that they are asleep, and hushes anyone who speaks. Showing it the inside of one gives <<bonus>> on any argument in the [[#Heart]]."
          hidden: The Wright's arms are folded round {great treasure}.
        - name: Back Door
          entrance: yes
          size: small
          has: [fungus]
          text: A [[rootler]] has dug in between two roots, and is lying in the gap with its eyes shut, in a small, perfect copy of the burrow where it was born. It can be stepped over with <<stealth>>, or lured off with food. Anyone leaving this way hears a voice that they know, asking if they have got a coat.
        - name: Tall Room
          optional: yes
          size: large
          has: [throne, statue]
          exits: [{to: Root Cellar, kind: door}]
          text: This was grown for the Wright, and has outlasted her. It shows a quay at evening, crowded with tall people carrying luggage, and every one of them is looking up at the same patch of sky in terror. An hour's study gives <<lore bonus>> about the Wrights for good. A scholar would pay 300 silver for a drawing.

    The Barrow of the First Herd:
      kind: tomb
      style: grown
      where: {terrain: [moss plains, crater lands]}
      known_as: The Ribbed Hill
      text: Moss has covered the skeleton of a drumback as long as a street. Its jaws make a gateway, and once an hour its hump gives a single beat.
      hidden: Every herd on the plains steers by that beat, which has begun to falter. The Uvane bury their drummers inside, and only the keeper and her novice may enter.
      secret: The sacred heart is a Wright machine. Each keeper learns this and tells nobody. Ivory poachers have pulled out a part, and when it stops, in three days, the herds will stampede through every farm in reach.
      rumour: The drumbacks have been walking in circles, and the Uvane say that {here} has missed a beat.
      people:
        - "{woman#1}, Uvane keeper, wants the heart mended by someone who will not be believed afterwards."
        - "{man#2}, ivory poacher, wants to get out alive, and if possible rich."
        - "{man#3}, Uvane novice, wants to see the holy heart, and break any machine that he meets."
      choices:
        hunter:
          - {who: "2d4 [[sickle hound|sickle hounds]]", sign: whistling, trick: Copying their whistles scatters them}
          - {who: "two [[carpet cat|carpet cats]]", sign: a purring with no source, trick: A thrown bone shows where they lie}
        part: [a gold flywheel, a ruby as long as a thumb, a spring of blue glass]
      rooms:
        - name: Jaws
          entrance: yes
          has: [bones, fire]
          exits: [Throat]
          text: Four [[Uvane lancer|Uvane lancers]] keep a fire between the teeth, and take all machines from those who enter. {woman#1} draws the party aside. "I ask for no reason," she says, "but is any of you good with clocks?" She offers three lopers and the friendship of the clans. Her novice, {man#3}, insists on coming to carry the lamp.
          secret: She slips a bag of tools to the likeliest.
        - name: Throat
          shape: long
          has: [bones]
          exits: [Hall of Ribs]
          text: "Hundreds of small drums hang from the neck bones, on hairs. The floor is dusted with ochre, in which the keeper's prints go in a curious dance: three steps and a pause. Anyone who walks otherwise sets the drums going (<<roll agility>>), which brings the lancers and alerts everything in the [[#Paunch]]."
        - name: Hall of Ribs
          size: huge
          shape: long
          has: [pillars, statue]
          exits: [{to: Hump, kind: stairs}, Paunch, {to: Keeper's Cell, kind: door}]
          text: Forty dead drummers stand between the ribs, green with moss, with their sticks in their hands. Six have had their ivory wrenched away. Whoever greets them is answered by a soft roll, and has <<luck>>; whoever robs one is followed by a tapping that spoils all stealth until the sticks are returned. Each pair is worth 60 silver.
        - name: Keeper's Cell
          size: small
          has: [beds]
          exits: [{to: Heart, kind: secret}]
          text: There is a standing-frame for sleep, and a wall of handprints, one for each keeper. The later prints all have a black smear on the thumb, which smells of oil. The novice has often asked about that.
          hidden: "Behind the frame are an oil can, a crawlway, and a knotted cord that reads: \"Now you know. It still brings the calves home.\""
        - name: Hump
          size: large
          shape: round
          has: [altar]
          exits: [{to: Heart, kind: locked}]
          text: The hollow hump is a dome of bone, and a hammer as big as a tree strikes it hourly. Dust jumps for a minute beforehand; anyone still here is <<stunned>>, and deaf for an hour. A drummer who takes the mallets on the altar (<<performance>>) can call every herd within three hexes, or send them anywhere.
          secret: Drumming in shifts would do instead of the heart, for ever. The hatch in the floor opens only during the beat.
        - name: Heart
          shape: round
          has: [machine]
          exits: [{to: Marrow Way, kind: secret}]
          text: Green metal turns and ticks inside a bag of ancient hide. It limps, and a socket shows where {part} should be. Putting that back takes a <<repair test>>; making do with something else, a <<hard repair test>>. If {man#3} sees this he weeps, and then raises his lance, and has to be talked to or held.
          hidden: Chisel marks lead to a loose plate. The Wrights' picture on it shows them mourning the beast, and building this for its calves.
        - name: Paunch
          size: large
          has: [bones, nest]
          exits: [Gizzard, Marrow Way]
          text: Moss hangs in curtains, stirred by {hunter.sign}. A poacher's hat lies in the open, and some way off so does the poacher. This is the den of {hunter.who}. Their attention is on the entrance to the [[#Gizzard]], from which somebody is hoarsely calling for help.
          secret: "{hunter.trick}."
        - name: Gizzard
          has: [rubble, chest]
          text: "{man#2} and two [[outlaw|outlaws]] have been behind a wall of polished stones for four days, with one shot left. They have twelve ivory drumsticks, and he has {part} in his boot, worth 500 silver. He gives up the ivory for a rescue, and mentions the other only if told what it does. His mother has a farm nearby."
          hidden: The beast swallowed {great treasure}, which is among the stones.
        - name: Marrow Way
          shape: long
          size: small
          has: [roots]
          exits: [Tail]
          text: The poachers got in along the inside of the spine, and left a string to follow. It is a crawl, and at each beat of the hump the joints close up; anyone between two bones must <<roll dodge>> or suffer <<damage>>. A flattened lantern shows where. Their chisel lies at a place where the string forks.
        - name: Tail
          entrance: yes
          size: small
          has: [cart, bones]
          text: A hole has been sawn in the tail club, and hidden with turf. Outside wait a handcart and a girl of ten, who was told to mind it and has run out of food. She will not go to the Uvane, who kill poachers. She wants her uncle back, and can say exactly what he took.
          hidden: The cart holds saws, rope and {small treasure}.
        - name: Calf's Chamber
          optional: yes
          has: [bones, pool]
          exits: [Hall of Ribs]
          text: "A small skeleton, no bigger than a wagon, lies curled where it was never born. Milky water gathers in its skull. A drink heals <<a wound>>, once, and for a month afterwards drumbacks treat the drinker as a calf: they shield them from all attack, and try to stop them from going anywhere dangerous."

    The Ambassador's Residence:
      kind: dead dome
      style: building
      known_as: The Five Doors
      text: A green dome has a row of flagpoles, and five kinds of doorstep, from a perch to a pond. A red carpet unrolls itself towards anyone who approaches.
      hidden: The Wrights built this to receive other peoples, and no one ever came. Its machines take any visitor for an envoy, with power to sign for the whole species.
      secret: A treaty signed here binds every Wright machine within three hexes. A slaver has found that out, and is two days from completing the formalities.
      rumour: Go to {here} in a clean shirt, and they will give you dinner and call you Excellency.
      people:
        - "{woman#1}, slaver, wants to be recognised as Empress of the Humans."
        - "{man#2}, her interpreter and captive, wants to mistranslate something fatal."
      choices:
        clause:
          - all who cannot show a receipt for themselves are her property
          - every cell and generator is to be delivered to her door
          - nobody may leave a settlement without her ticket
        custom:
          - {rule: showing the teeth, picture: a smiling figure being thrown down steps}
          - {rule: using the left hand, picture: a figure with one arm tied behind it being garlanded}
          - {rule: speaking before the tallest person present, picture: a row of figures opening their mouths in order of height}
      rooms:
        - name: Reception
          entrance: yes
          size: large
          shape: apse
          has: [pillars, statue]
          exits: [{to: Cloakroom, kind: door}, Banquet Hall]
          text: A [[sentinel]] in a sash bows, and asks in eleven languages whom the party represents. Any answer is written down. It hangs a ribbon on each envoy, and ignores those who wear one, unless they fight or offend. A large mosaic shows {custom.picture}.
          secret: The great offence here is {custom.rule}. A first lapse brings a chime, a second the loss of the ribbon, and a third the door.
        - name: Cloakroom
          size: small
          has: [crates]
          exits: [{to: Service Passage, kind: secret}]
          text: A [[tender]] takes weapons and gives tickets. Eight carbines and a whip are on the shelf already, beside {treasure}, which was left by a burglar in the last century. It hands over anything for the right ticket, and cannot tell a good forgery (<<thievery>>).
          hidden: It comes and goes by a flap behind the coats.
        - name: Banquet Hall
          size: large
          shape: long
          has: [table, benches]
          exits: [{to: Guest Suite, kind: door}, Gallery of Gifts, {to: Service Passage, kind: door}]
          text: Dinner has been served nightly for 900 years. Six [[outlaw|outlaws]] in ribbons are eating it, very carefully, having each had one chime. They are under orders to provoke any rivals into an offence, and are open to the same treatment. One dish in the five is meant for humans, and the others call for <<poison>>.
          secret: Envoys must sit through one whole dinner before they can sign anything.
        - name: Guest Suite
          has: [beds, pool]
          text: "{woman#1}, a [[warlord]], is learning a speech by heart, in a crown cut from a tin. She offers the party a province to go away. {man#2} is chained to the bedpost with a dictionary. \"Her Majesty has a knife in her hair,\" he murmurs, as if translating, \"and a rival delegation could demand a hearing.\""
          hidden: Under the mattress are 400 silver and her cloakroom tickets.
        - name: Gallery of Gifts
          shape: long
          has: [statue, chest]
          exits: [{to: Hall of Proof, kind: door}]
          text: Presents wait on five stands for the peoples who never called. Each envoy may take one, and must leave something of which they can truthfully say that it is dear to them; a lie brings a chime. On the last stand is {great treasure}. The slaver has left a gold watch, and it has been put in the bin.
          secret: Taking without giving fetches the sentinel from [[#Reception]].
        - name: Hall of Proof
          shape: octagon
          has: [console, pit]
          exits: [{to: Treaty Room, kind: locked}]
          text: Three [[watch-globe|watch-globes]] examine whether envoys are a civilised people. They ask for a piece of music, a joke, and an example of something done for a stranger at a loss. The floor is hinged, and there is a mattress at the bottom. Those who pass two of the three are let into the [[#Treaty Room]].
          secret: The slaver has failed the last question four times, and has sent out for an orphan to be kind to.
        - name: Treaty Room
          size: large
          shape: round
          has: [table, throne]
          exits: [{to: Ambassador's Study, kind: door}]
          text: "A sheet of gold foil lies ready, with the slaver's draft beside it: {clause}. The first qualified envoy to sign may write one sentence, which the local machines will enforce for a year, literally. If two delegations are present they must agree on it, or settle the matter by champions, on the table."
          secret: The foil is worth 700 silver, and without it there can be no treaty.
        - name: Ambassador's Study
          has: [books, throne]
          exits: [{to: Service Passage, kind: secret}]
          text: A Wright skeleton sits at the window in full dress, facing the path. He stayed behind in case anybody came. His diary, in pictures, shows him laying the table, year after year. Whoever tells him that they are sorry to be late hears a click, and his hand opens on a seal that cancels any treaty, once.
          hidden: A bell pull marks the servants' panel.
        - name: Service Passage
          shape: long
          size: small
          has: [machine]
          exits: [Kitchen]
          text: Four [[tender|tenders]] run to and fro with dishes, along a tunnel four feet high. They ignore anyone who carries a plate, and try to wash anyone who does not (<<light damage>>). Peepholes look into the grand rooms. A board of little flags records each guest's chimes, and the flags can be moved by hand.
        - name: Kitchen
          entrance: yes
          has: [vats, fire, cages]
          text: Food is made out of moss here, and the uneaten dinners go out by a hatch, to the joy of the local wildlife. Seven of the slaver's captives have been checked in as luggage, and sit roped together by the bins. Given ribbons, they would be a delegation, and outnumber hers. One of them plays the fiddle.
        - name: Sixth Suite
          optional: yes
          has: [bones, crystals]
          exits: [{to: Gallery of Gifts, kind: locked}]
          text: "This room was made for a guest that the Wrights were afraid of. It has no air vent, and the furniture is all spikes. The bed has been slept in, recently. On the pillow are a thank-you note in no known script, and a tip: {treasure}, which is too cold to hold without gloves."
