stock:
  factions:
    The Admiralty:
      text: Hereditary officers who claim command of every human on the planet. Admiral {woman#1} has sixty marines, three skiffs and a great deal of braid.
      goal: To build one working rocket, out of everybody else's pumps and generators.
      feud: The only sound fuel pump known is in the hands of {rival}.
      clock:
        - Marines list every machine in the district.
        - Pumps and generators are requisitioned, and two settlements go dry.
        - The rocket is launched, and falls on the nearest town.
      hook: Recover a gyroscope from a fresh wreck, for 300 silver and a commission.
      seat:
        The Flagship:
          kind: rocket camp
          text: A rocket made from nine others stands in a whitewashed yard. Bugles sound at all hours.
          hidden: Thirty [[guard|guards]] drill here under {woman#1}, a [[warlord]]. Anyone who salutes can buy cells and pressure suits, and is thereby enlisted. Visitors are inspected, and any pump, cell or watch is requisitioned against a receipt.
          secret: The chief engineer, {man#2}, knows that it cannot fly, and has been losing vital parts for years to put off the day. He is running out of places to hide them. He offers 150 silver to have a turbine carried off and lost, tonight, past two sentries. The Admiral offers 300 for the saboteur, and has three innocent stokers under sentence for it. She would believe a test firing, if it could be arranged with nobody aboard.
          rumour: They pay well for rocket parts at {here}, and somehow always need the same ones.
      holdings:
        - to: lived-in
          text: A midshipman of [[The Admiralty]] is listing every moving part here, for collection by {seat}, {way}.
        - to: ruin
          text: Four [[guard|guards]] of [[The Admiralty]] are unbolting whatever they can, to be hauled to {seat}.
        - to: settlement
          text: "[[The Admiralty]] keeps a recruiting table here; those who take the free drink wake up at {seat}, {way}."
        - to: underground
          text: Three crates of rocket valves, missed by [[The Admiralty]], were hidden here by someone from {seat}.

    The Red Pennant:
      text: Nine skiffs' worth of sky pirates under Commodore {man#1}, who has beautiful manners and drops those who bore him from a height.
      goal: To make everything that flies, or can be flown over, pay a toll.
      feud: The Commodore's own skiff was shot down by {rival}, and people laughed.
      clock:
        - The mail skiff is taken, and its pilot sent home on foot.
        - Boulders are moored above each settlement, with a bill attached.
        - One rope is cut as an example, and the rest pay.
      hook: Carry a ransom demand, and bring back the money, for a tenth of it.
      seat:
        The Crow's Nest:
          kind: mast
          text: Red-sailed skiffs ride round a floating rock, 300 feet up. One rope hangs down, with a bell on it.
          hidden: Visitors are hoisted to dine with {man#1}, a [[duellist]], among twenty [[skiff raider|skiff raiders]]. Loot is sold at half price, and captives at full.
          secret: The rock has been mined hollow to build skiffs, and sinks a foot a day. He shortens the rope at night so that nobody will notice. The treasure, 1,500 silver, will have to go overboard soon.
          rumour: The climb to {here} is not as long as it used to be.
          rooms:
            - name: Bell Rope
              entrance: yes
              size: small
              has: [bell]
              exits: [{to: Landing Stage, kind: shaft}]
              text: A bosun's chair comes down for anyone who rings. The ground is littered with short ends of rope, and one or two dull guests.
            - name: Landing Stage
              shape: long
              has: [crates, stalls]
              exits: [{to: Great Cabin, kind: door}, {to: Hollow, kind: secret}]
              text: Stolen goods are laid out with their owners' labels on. Three captives sit among them, at 200 silver each. The deck booms underfoot like a drum.
            - name: Great Cabin
              shape: apse
              has: [table, chest]
              exits: [{to: Hollow, kind: locked}]
              text: Each guest must tell a story (<<performance>>), from a chair that stands on a trapdoor. A good one earns any captive. The Commodore looks often at a barometer, and has sent away the heavy silver.
            - name: Hollow
              size: large
              shape: rough
              has: [pillars, chest]
              text: The walls are a foot thick, and the treasure sits in a net over a hatch. The Commodore comes here alone to throw out ballast. He would pay 500 silver for a ton of loftstone, and more for silence; his crew would mutiny at one look.
            - name: Sail Loft
              optional: yes
              size: small
              has: [crates]
              exits: [{to: Landing Stage, kind: door}]
              text: The sailmaker has been sewing herself a parachute, and counts the knots in the bell rope every morning. She will hide a captive, in return for being told what is going on.
      holdings:
        - to: wild
          text: "[[The Red Pennant]] has buried water and six cells here, for skiffs that cannot make {seat}, {way}."
        - to: lived-in
          text: The washing here is hung in a code, telling [[The Red Pennant]] at {seat} who is worth robbing.
        - to: settlement
          text: A dealer here sells whatever [[The Red Pennant]] steals, and can arrange an invitation to {seat}, {way}.
        - to: ruin
          text: Two hostages of [[The Red Pennant]] are marooned on the highest point here, and fed weekly from {seat}.

    The Unmakers:
      text: Uvane clans, and a few human converts, who follow the prophet {woman#1}. She teaches that the machines are keeping the planet ill.
      goal: To stop every Wright engine, including those that people depend on.
      feud: They hold that {rival} woke the engine that killed the prophet's herd.
      clock:
        - Small machines are found smashed, and marked with a white hand.
        - A pumping engine is wrecked, and its valley starts to die.
        - Five hundred lancers ride against the largest settlement.
      hook: Lure a harvester into a prepared pit, for three lopers and clan rights.
      seat:
        The Scrap Cairn:
          kind: camp
          text: Tall tents circle a hill of broken machinery, which is already growing over. Flowers of an unknown kind cover it.
          hidden: Forty [[Uvane lancer|Uvane lancers]] camp here. {woman#1} feasts anyone who brings an engine to break, and the heap holds parts for almost anything. Pulling a part from the heap takes an hour and <<repair>>, and must be paid for by breaking something that works.
          secret: The prophet is partly right, for extinct plants return wherever a machine stops. She is also kept alive by a Wright heart, which ticks, and she wears bells to cover it. The heart is running down. She asks a discreet stranger to find a cell and a screwdriver, and offers to spare any three machines. Her lieutenant has heard the ticking, and would give five lopers for proof; he would spare nothing at all.
          rumour: The prophet at {here} never takes off her bells, even to sleep.
      holdings:
        - to: ruin
          text: "[[The Unmakers]] have marked this place with a white hand, and wreckers will come from {seat}, {way}."
        - to: holy
          text: A preacher of [[The Unmakers]] takes pilgrims' watches here, and sends them to be broken at {seat}.
        - to: wild
          text: Three [[Uvane lancer|Uvane lancers]] of [[The Unmakers]] keep remounts here, and can raise {seat} by drum.
        - to: lived-in
          text: The youngest worker here has joined [[The Unmakers]], and awaits word from {seat}, {way}, to wreck the tools.

    The Heirs Apparent:
      text: A Dibbik guild that claims to be the Wrights' next of kin. Its Executor, {man#1}, wears stilts and two false fingers on each hand.
      goal: To be recognised by the machines as their lawful owners.
      feud: A page of the Wrights' will is held by {rival}, who will not sell.
      clock:
        - Guild seals appear on every vault and engine.
        - Sentinels begin to obey anyone wearing the guild's badge.
        - The machines are told to evict all tenants, and start with the towns.
      hook: Take a rubbing from an inscription behind a live sentinel, for 250 silver.
      seat:
        Probate Hall:
          kind: dome
          text: Small people on tall stilts stalk in and out of a Wright dome. The doorman is a three-legged machine in a sash.
          hidden: Thirty [[Dibbik tinker|Dibbik tinkers]] buy inscriptions and identify any device. Their one obedient [[sentinel]] is shown to all visitors. Anyone who brings a device must prove that it was not stolen from the estate, before three judges on stilts.
          secret: "{man#1} has translated enough of the will to see that the heirs also inherit a duty: feeding something that is kept under the sea. He has told nobody, and has been pricing fish. Losers forfeit the device, and winners (<<persuasion>>) get a badge that makes a sentinel hesitate for <<a round>>. The Executor privately offers 300 silver to have the last page stolen from his own safe, before the guild's reading in six days. The doorman never stops anyone who is carrying a coat."
          rumour: They have a sentinel at {here} that takes your coat.
      holdings:
        - to: underground
          text: "[[The Heirs Apparent]] have sealed the innermost door here, and breaking the wax rings a bell at {seat}."
        - to: ruin
          text: Two [[Dibbik tinker|Dibbik tinkers]] of [[The Heirs Apparent]] are numbering everything here, for the inventory at {seat}, {way}.
        - to: settlement
          text: An agent of [[The Heirs Apparent]] buys Wright oddments here, and sends the sellers' names to {seat}.
        - to: any
          text: A [[watch-globe]] in the livery of [[The Heirs Apparent]] hangs about here, and reports to {seat}, {way}.

    The Water Bench:
      text: The high court of the Mulm, with its own bailiffs. Justice {woman#1} has never forgotten a promise or lost her temper.
      goal: To collect two centuries of back rent on every well and river.
      feud: Judgment has been given against {rival}, who ate or ignored the summons.
      clock:
        - Bailiffs put a lid and a lock on outlying wells.
        - A river is dammed until the arrears are paid.
        - The lowest settlement is repossessed, and flooded for Mulm tenants.
      hook: Serve a writ, aloud and in full, on somebody heavily armed, for 200 silver.
      seat:
        The Assize Tank:
          kind: keep
          text: Walls of wet clay enclose a deep, round pool. Petitioners wait on a raft, holding numbered shells.
          hidden: Twenty [[Mulm harpooner|Mulm harpooners]] attend the court. {woman#1} hears anyone, and her safe-conduct is good on all water. The fines, 1,200 silver, lie on the bottom. Today's case is a village's only well. Its advocate has fainted, and the villagers offer 90 silver to anyone who will stand in.
          secret: The first castaways paid for the water in perpetuity, with a music box. She was there as a tadpole, and must admit it if anyone asks her the exact question. A plea takes <<hard persuasion>>, and the loser's advocate is ducked. Each side may put three questions to the bench. The court's own usher winds a small tin box at every adjournment, and the judge flinches at the tune.
          rumour: The judge at {here} cannot lie, and gets restless when people hum.
      holdings:
        - to: lived-in
          text: The water butt here has been padlocked by [[The Water Bench]], and the key is at {seat}, {way}.
        - to: wild
          text: A bailiff of [[The Water Bench]] sits in a puddle here, counting who drinks, for the court at {seat}.
        - to: settlement
          text: "[[The Water Bench]] has painted a line on the walls here, to show the depth intended by {seat}."
        - to: underground
          text: Sappers of [[The Water Bench]] are diverting a spring here, on orders from {seat}, {way}.

    The Better Half:
      text: A society of thought leeches and their willing hosts, who are healthy, calm and well connected. It speaks through Doctor {man#1}.
      goal: To put a wise adviser behind the ear of everyone who matters.
      feud: One of its elders is being kept in a pickle jar by {rival}.
      clock:
        - High collars come into fashion among the well-to-do.
        - Two councils vote, unanimously, to ban strong drink.
        - Every newcomer is fitted at the gate, for their own good.
      hook: Deliver a hatbox to a headman, keeping it damp and unopened, for 150 silver.
      seat:
        The Rest Cure:
          kind: dome
          text: Deckchairs line the veranda of a spotless dome. The guests nod to visitors, all at once.
          hidden: "{man#1}, a [[savant]], cures grief, drink and cowardice in a week, with a [[thought leech]]. Ten [[guard|guards]] in white see that nobody is disturbed."
          secret: The doctor's own leech died a year ago, and he wears a rubber one. The plan to take over the country is entirely his, and the real leeches are growing uneasy about it.
          rumour: My uncle came back from {here} a different man, and we all prefer this one.
          rooms:
            - name: Veranda
              entrance: yes
              shape: long
              has: [benches]
              exits: [{to: Consulting Room, kind: door}, {to: Dormitory, kind: door}]
              text: The guests are truly happy, and say so. One of them asks, in a different voice, whether the party has noticed anything odd about the doctor's neck.
            - name: Consulting Room
              has: [table, books]
              exits: [{to: Tank Room, kind: locked}]
              text: "{man#1} offers a free trial. His pipe smoke, which makes every other leech curl up, has no effect on his."
              hidden: His desk holds rubber solution, a list of rulers with ticks against five, and 600 silver.
            - name: Dormitory
              size: large
              has: [beds]
              exits: [{to: Tank Room, kind: secret}]
              text: Two new patients are strapped down, and did not come willingly. The guards have been told that they did. Wet trails lead to a ventilator.
            - name: Tank Room
              shape: round
              has: [vats, pool]
              text: The elders confer in a warm bath, and will speak through any volunteer. Given proof, they recall every leech that was not asked for, and offer a wise companion or {treasure}. Threatened, they close ranks behind the doctor.
      holdings:
        - to: settlement
          text: The barber here fits leeches for [[The Better Half]], from a tank refilled by {seat}, {way}.
        - to: holy
          text: A gentle visitor from [[The Better Half]] seeks out mourners here, and offers them a week at {seat}.
        - to: underground
          text: "[[The Better Half]] breeds its young in a warm basin here, and a nurse comes from {seat}, {way}."
        - to: wild
          text: A runaway from [[The Better Half]] is staying drunk here, and knows the back door of {seat}.

    The Dynamo Horde:
      text: Outlaws and broken clans, who ride for pay in cells. Their chief, {man#1}, crawled out of a vault in a Wright war harness, and has not lost a fight since.
      goal: To take every cell and generator on the planet, and then every throne.
      feud: The chief's only son rode against {rival}, and came home tied across a saddle.
      clock:
        - Outlying farms are burnt, and their cells carried off.
        - A village that refuses tribute is fused to glass.
        - The horde storms the largest town, and chains its people to dynamos.
      hook: Clear a Wright vault of its guardians, and keep everything but the cells.
      seat:
        The Treadmills:
          kind: keep
          text: Great wheels turn day and night inside a wall of wrecked skiffs. Cables run from them to a black tent.
          hidden: Fifty [[outlaw|outlaws]] guard a hundred captives and 1,800 silver. {man#1}, a [[warlord]] in a metal shell (<<very heavy armour>>), gives a command to anyone who lasts <<3 rounds>> against him.
          secret: The harness has grown into him, and works his heart. He must be plugged in from midnight to dawn, and would die within the hour if the treadmills stopped.
          rumour: The master of {here} has never been seen out of doors after midnight.
          rooms:
            - name: Skiff Wall
              entrance: yes
              has: [rubble, barrels]
              exits: [Wheel Yard]
              text: Anyone with a cell to offer or a wish to enlist is let in. Others are let in too, in chains. The night watch are paid in advance, and drunk by one.
            - name: Wheel Yard
              size: huge
              has: [machine, cages]
              exits: [Black Tent, {to: Accumulator Shed, kind: door}]
              text: Four wheels turn, with twenty-five captives to each. They could all stop at once, on a signal, but tried it before and the lights stayed on. Ten were shot. "Tell us why it will be different," says the oldest.
            - name: Accumulator Shed
              has: [vats, crates]
              exits: [{to: Black Tent, kind: secret}]
              text: Jars of acid hold six hours' reserve. A captive electrician could empty them unnoticed, given a copper bar and ten minutes. Thirty cells are racked here.
              hidden: A cable duct runs under the wall, wide enough to crawl.
            - name: Black Tent
              size: large
              shape: round
              has: [throne, chest]
              text: At night {man#1} lies on the treasure chest, plugged in and unable to stand, behind four [[guard|guards]] who are deaf. He has not slept since the vault. He would free every captive for a surgeon who could get him out of it.
            - name: Son's Tent
              optional: yes
              size: small
              has: [beds]
              exits: [{to: Wheel Yard, kind: door}]
              text: This is kept just as it was. The chief's old groom sleeps across the door, and remembers him before the harness. He can get one unarmed visitor a private hearing.
      holdings:
        - to: lived-in
          text: "[[The Dynamo Horde]] takes three cells a month from here, and holds a hostage at {seat}, {way}."
        - to: wild
          text: Five [[outlaw|outlaws]] scout from here for [[The Dynamo Horde]], and can signal {seat} by mirror.
        - to: settlement
          text: One gatekeeper here is sworn to [[The Dynamo Horde]], and will draw the bolts on word from {seat}, {way}.
        - to: ruin
          text: A captive who escaped [[The Dynamo Horde]] is hiding here, and knows where the cables run at {seat}.
