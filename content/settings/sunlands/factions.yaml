stock:
  factions:
    The Court of the Cup:
      text: The well-judges and their blue-sashed bailiffs. Under {woman#1}, the First Measure, they are honest, tireless and without mercy, and all that prevents a war at every well.
      goal: To register every source of water, and fill in those that cannot be policed.
      feud: It has evidence that {rival} keeps an unlawful well, and wants an example made.
      clock:
        - Bailiffs seal unregistered wells with clay.
        - Travellers must carry a receipt for their water.
        - The three free swallows are abolished, and the killing starts.
      hook: "[[The Court of the Cup]] offers 150 silver for serving a summons on someone who has buried the last three servers."
      seat:
        The Standard Measure:
          kind: keep
          text: A blue-tiled fort is built round a courtyard, where one brass cup stands under guard. Petitioners camp along the wall.
          hidden: Every measure in the land is copied from this one. Twenty [[bailiff|bailiffs]] garrison the place, and the archive lists all lawful wells.
          secret: Centuries of polishing have worn the cup a twentieth too large. {woman#1} has found out, and has had the assayer who told her walled up alive in the archive.
          choices:
            case:
              - a child who licked a tap
              - a widow whose jar was too large
              - a whole village, for being rained on without a licence
          rooms:
            - name: Petitioners' Gate
              entrance: yes
              has: [benches]
              exits: [{to: Court of the Cup, kind: door}]
              text: A hearing costs 15 silver and takes a week; an informer is seen at once. The assayer's wife is in the queue, for the ninth day, with his dinner.
            - name: Court of the Cup
              size: large
              shape: octagon
              has: [altar, pillars]
              exits: [{to: Archive, kind: door}, {to: Judge's Chamber, kind: stairs}]
              text: Four bailiffs face outward while a fifth polishes. Anyone may have a measure tested. Old ones always prove short, and their owners are fined. The case being heard today is that of {case}.
            - name: Archive
              size: large
              has: [books]
              exits: [{to: Ninth Bay, kind: secret}]
              text: For 5 silver a clerk names every lawful well within three hexes. One bay is newly plastered, and a cat sits staring at it.
            - name: Judge's Chamber
              has: [table, throne]
              text: "{woman#1} eats dry bread. If the cup is false, so is every sentence that she has passed. She would yield to anyone who showed her how to put it right without a war at every well."
            - name: Ninth Bay
              size: small
              has: [books]
              text: "The assayer lives on what the judge pushes through a hole each night. He has the first cup's true twin, and has worked out a way: dip the standard in silver, a little each year."
      holdings:
        - to: settlement
          text: A judge of [[The Court of the Cup]] sits here monthly, and sends those who cannot pay to {seat}, {way}.
        - to: wild
          text: Two [[bailiff|bailiffs]] of [[The Court of the Cup]] watch this place for water thieves, and are overdue for relief from {seat}.
        - to: lived-in
          text: Someone here counts every bucket for [[The Court of the Cup]], and sends the tally to {seat}.
        - to: underground
          text: Forty confiscated casks are stored here by [[The Court of the Cup]], under seals from {seat}, {way}.

    The Long String:
      text: A league of caravan owners, who between them have nine thousand camels. {man#1} presides from a litter, and has not touched the ground in years.
      goal: To own every stopping place, so that nothing moves without paying.
      feud: It blames {rival} for the loss of sixty camels and a favourite nephew.
      clock:
        - Independent carriers find the fodder bought up ahead of them.
        - Cairns on rival routes are moved, and a caravan dies.
        - Prices double, and one town is cut off as a lesson.
      hook: Anyone who proves a new route, by crossing it with one laden camel, can claim 200 silver from [[The Long String]].
      seat:
        The Thousand Pegs:
          kind: inn
          text: A walled yard, big enough for a battle, is full of kneeling camels. Bales are stacked to the battlements.
          hidden: Anything can be shipped, insured or bought wholesale. Thirty [[caravan guard|caravan guards]] are always between journeys, and bored.
          secret: "{man#1} was told that he would die on the day he next stood on the earth. His bearers have realised what this is worth, and now dictate much of his policy. {man#1} whispers to visitors, while the bearers change shoulders, that he will give 400 silver to be stolen. It would take four people, or a very tall camel. The bearers offer 100 for reports of such talk. The prophecy says nothing about carpets, as any lawyer could point out."
      holdings:
        - to: settlement
          text: All the fodder here belongs to [[The Long String]], and costs triple without a token from {seat}.
        - to: wild
          text: "[[The Long String]] has buried twenty jars of water here; every one is counted at {seat}, {way}."
        - to: ruin
          text: Four [[caravan guard|caravan guards]] are measuring this place as a depot for [[The Long String]], on orders from {seat}.
        - to: lived-in
          text: Someone here has borrowed from [[The Long String]], and must take their only camel to {seat} by new moon.

    The Unbought:
      text: Herders and runaway debtors who hold that water belongs to nobody. They follow {woman#1}, a [[raider chief]] who once served three days in a cage.
      goal: To break every lock on every well.
      feud: One of their children died of thirst outside a gate held by {rival}.
      clock:
        - Well covers are smashed by night, and the poor drink free.
        - Crowds drain two open wells to mud.
        - They storm a town for its cistern, with four hundred lances.
      hook: A rider of [[The Unbought]] asks the party to enter a locked wellhouse as guests, and leave the door unbarred.
      seat:
        Broken Lock:
          kind: camp
          text: Black tents surround a tall pole, hung from top to bottom with padlocks. A trough stands open to all comers.
          hidden: Sixty [[raider|raiders]] and their families live here. Anyone may drink and eat, and is then expected to argue about justice until dawn.
          secret: The camp's own spring is failing from overuse. {woman#1} has started guarding it at night, alone, and hates herself. A guest who argues well (<<persuasion>>) is lent a camel and a guide. Tonight her own lieutenant will catch her turning a child away, and call for her death. The party may speak, or fight him. Clearing the spring takes a day and <<survival>>, and a rota might be accepted if it were called something else.
      holdings:
        - to: lived-in
          text: A child who runs errands here steals keys for [[The Unbought]], and hopes to be sent for from {seat}.
        - to: wild
          text: Riders of [[The Unbought]] leave messages here in knotted grass, to be carried to {seat}, {way}.
        - to: underground
          text: Three wounded [[raider|raiders]] of [[The Unbought]] are lying up here, too weak to reach {seat}.
        - to: settlement
          text: An open hand, the sign of [[The Unbought]], is chalked on the well; whoever adds a thumb is guided to {seat}.

    The Old Administration:
      text: Dead officials of the Cistern Kings, returning to their desks. {man#1}, a [[tomb king]] and former viceroy, regards the last three centuries as a lapse in discipline.
      goal: To restore the canals, and the forced labour that dug them.
      feud: It considers {rival} to be squatting on crown property.
      clock:
        - Clay surveyors drive pegs through fields and bedrooms.
        - One canal runs again, and grateful villages swear loyalty.
        - One adult in five is marched off to dig.
      hook: A clay messenger from [[The Old Administration]] offers 300 silver, in very old coin, for the recovery of a stolen seal.
      seat:
        The Office of Works:
          kind: pyramid
          text: A pyramid has been swept, repointed and given a new door. Clay figures go in and out with baskets.
          hidden: Twenty [[clay sentry|clay sentries]] guard halls of [[salt mummy|salt mummies]] copying plans. Living visitors are given a numbered tile and a seat.
          secret: The plans are sound, and would turn the desert green. {man#1} has no authority to start without a royal signature, and has been forging it. His staff would crumble if they knew.
          choices:
            form:
              - in triplicate, and the clay for the third copy has run out
              - signed by the applicant's grandfather
              - stamped at a window that was bricked up two centuries ago
          rooms:
            - name: Waiting Room
              entrance: yes
              size: large
              has: [benches, statue]
              exits: [{to: Drawing Hall, kind: door}, {to: Labour Office, kind: door}]
              text: A sentry calls number 212. The party's tile is 340, and they go at three a day. A farmer who has waited a month will sell 214 for 30 silver. Anyone carrying a basket is taken for staff.
              secret: Any petition must be {form}. The clerks respect anyone who finds a way round this.
            - name: Drawing Hall
              size: huge
              has: [table, books, pillars]
              exits: [{to: Viceroy's Office, kind: stairs}, {to: Muniment Room, kind: locked}]
              text: Sixty dead clerks copy canals. Any sheet is worth 50 silver to a well digger, and is missed in an hour. The oldest clerk has noticed that the king now spells his name differently, and would like to be told that it is nothing.
            - name: Labour Office
              has: [cages, table]
              exits: [{to: Viceroy's Office, kind: stairs}]
              text: Shackles are being counted into crates, beside a list of villages. Striking one off takes a pen and a moment alone. Six surveyors' guides are locked up here for giving wrong directions.
            - name: Viceroy's Office
              shape: apse
              has: [throne, table]
              exits: [{to: Muniment Room, kind: secret}]
              text: "{man#1} is brisk and reasonable. He would use paid labour if anyone showed him a budget, and offers 500 silver for a living heir of the kings, however distant."
              hidden: His blotter is covered with attempts at one signature.
            - name: Muniment Room
              size: small
              has: [chest, books]
              text: "The works fund is here: 1,200 silver and {great treasure}. So is the last real order from the palace, which reads \"Stop everything, and go home.\""
      holdings:
        - to: ruin
          text: Two [[clay sentry|clay sentries]] are stripping this place for [[The Old Administration]], and carry what they take to {seat}.
        - to: underground
          text: A dead clerk of [[The Old Administration]] is taking inventory here, and reports any shortfall to {seat}, {way}.
        - to: settlement
          text: An elder has accepted a title from [[The Old Administration]], and has sent a list of able bodies to {seat}.
        - to: wild
          text: A line of fresh pegs, set by [[The Old Administration]], runs through here and straight on to {seat}.

    The Kindled:
      text: Smiths, bakers and burnt visionaries who each carry a live coal. Their prophet, {woman#1}, speaks for a [[living blaze]] called the Eldest, and feeds the hungry daily.
      goal: To free every fire that is kept in a stove, lamp or forge.
      feud: Agents of {rival} drowned a shrine fire that was two hundred years old.
      clock:
        - Lamps go missing, and ovens refuse to light.
        - Freed fires burn a palm grove and its harvest.
        - The Eldest walks out, a hundred feet tall, to see the world.
      hook: "[[The Kindled]] have 100 silver for whoever smuggles an old, ill-treated forge fire out of town in a pot."
      seat:
        The Open Hearth:
          kind: temple
          text: A column of flame stands in a ring of blackened arches. A long queue is being given bread.
          hidden: Forty devotees haul fuel day and night, with a dozen [[cinderling|cinderlings]] underfoot. The Eldest will talk to anyone who brings a wood that it has not tasted.
          secret: It now needs nine cartloads a day, and the country is stripped for miles. {woman#1} has begun giving it the furniture, and has seen it looking at the queue. She offers 200 silver for a way to make it smaller. It can be flattered into having children, which halves it, and twelve pots must then be found homes. It can be taught to savour, by someone with rare woods and <<persuasion>>. In nine days it takes a beggar, and likes it.
      holdings:
        - to: lived-in
          text: Someone here has joined [[The Kindled]], and means to steal the cooking fire and carry it to {seat}.
        - to: wild
          text: Everything that will burn here has been marked by [[The Kindled]], for carting to {seat}, {way}.
        - to: holy
          text: A preacher of [[The Kindled]] has lit a rival flame here, with a coal from {seat}.
        - to: ruin
          text: "[[The Kindled]] keep three rescued [[cinderling|cinderlings]] in hiding here, until they can be moved to {seat}."

    The Spade Cousins:
      text: Eleven intermarried families of tomb robbers, with apprenticeships, pensions and a widows' fund. Their grandmother, {woman#1}, can date a coffin by licking it.
      goal: To find and open the tomb of the last Cistern King.
      feud: They were sold a false map by {rival}, and lost four cousins to it.
      clock:
        - Old gold floods the markets, and diggers' wages treble.
        - Evicted dead wander the roads, looking for somewhere to lie.
        - The last tomb is breached, and every well drops ten feet.
      hook: "[[The Spade Cousins]] need outsiders to go first down a newly opened shaft, for a fifth of whatever is there."
      seat:
        Grandmother's Kitchen:
          kind: house
          text: A sprawling farmhouse has no fields and a great many wheelbarrows. The hens drink from an alabaster urn.
          hidden: Twenty [[robber|robbers]] sit down to dinner daily. Guests can sell grave goods, hire tools or have a curse looked at.
          secret: "{woman#1} is under nineteen death curses, which are so tangled that none can take effect. Lifting any one would kill her, and a devoted grandson has sent for a priest."
          choices:
            priest:
              - can be bribed with 30 silver
              - is deaf, and very good at his job
              - is a fraud, and quite harmless, though nobody knows it
          rooms:
            - name: Yard
              entrance: yes
              size: large
              has: [cart, statue]
              exits: [{to: Kitchen, kind: door}]
              text: Children practise picking a sarcophagus. Visitors are asked whose cousin they are, and any confident answer will do. A priest's mule is expected by evening.
              secret: The priest {priest}.
            - name: Kitchen
              size: large
              has: [table, fire]
              exits: [{to: Tool Room, kind: door}, {to: Widows' Fund, kind: secret}]
              text: "{woman#1} presides, in a faint cloud of flies, sparks and frost. She pays half value for grave goods, and names any curse for 10 silver. She offers 100 to have the priest delayed, and will not say why."
            - name: Tool Room
              has: [crates, barrels]
              text: Ropes, jacks and a trained canary are hired out at 5 silver a day. The grandson works here. He has saved for two years to pay for the cure, and would believe a stranger with a diagram.
            - name: Widows' Fund
              size: small
              has: [chest, coffins]
              text: Behind the oven are 1,500 silver and {great treasure}, guarded by the best trap from each of eleven tombs. A card on the door lists them all, as a courtesy. Nobody has got beyond the third.
      holdings:
        - to: underground
          text: An apprentice of [[The Spade Cousins]] is stuck in a crawlway here, and would rather {seat} did not hear of it.
        - to: settlement
          text: The baker here fences for [[The Spade Cousins]], and sends the proceeds to {seat} inside loaves.
        - to: ruin
          text: Chalk marks of [[The Spade Cousins]] reserve this site; anyone who digs will get a visit from {seat}, {way}.
        - to: holy
          text: "[[The Spade Cousins]] leave a tenth of each haul here for luck, and {seat} knows the amount to a coin."
