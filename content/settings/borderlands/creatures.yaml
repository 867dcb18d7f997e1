creatures:
  bandit:
    text: A farmer, until two bad harvests ago.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d6, Fighting d6, Intimidation d6, Notice d6, Shooting d6, Stealth d8
      pace: 6
      parry: 5
      toughness: 6 (1)
      hindrances: Wanted (Minor)
      gear: Hatchet (Str+d6), bow (12/24/48, 2d6), leather jack
      abilities:
        Lost heart: Makes a Spirit roll or runs when the leader falls.
    old-school:
      hd: 1
      ac: 7
      attacks: hatchet (1d6) or bow (1d6, 50/100/150′)
      move: 120
      morale: 7
      abilities:
        Ambush: Surprises on 1–3 from cover.
        Lost heart: Checks morale at −2 when the leader falls.
    neutral:
      threat: moderate
      behaviour: Shows a few on the road and hides the rest, with bows. Would sooner have your purse than a fight.
      weakness: Runs when the leader falls.
  soldier:
    text: Far from home and owed a year's pay.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d6, Intimidation d4, Notice d6, Shooting d6, Stealth d4
      pace: 6
      parry: 5
      toughness: 7 (2)
      edges: Soldier
      gear: Bill (Str+d8, Reach 1), crossbow (10/20/40, 2d6, AP 2), brigandine
      abilities:
        Close ranks: +1 Parry while beside another soldier.
    old-school:
      hd: 1+1
      ac: 5
      attacks: bill (1d10) or crossbow (1d6, 80/160/240′)
      move: 90
      morale: 8
      abilities:
        Close ranks: AC is 1 better beside another soldier.
    neutral:
      threat: moderate
      behaviour: Looses one volley of crossbow bolts, then advances shoulder to shoulder with bills. Obeys orders, but no faster than necessary.
      weakness: Open to a bribe, and helpless once the line is broken.
  knight:
    text: Trained from the age of seven for one thing.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d6, spirit: d8, strength: d10, vigor: d8}
      skills: Athletics d6, Battle d6, Fighting d10, Intimidation d8, Notice d4, Riding d8, Stealth d4
      pace: 6
      parry: 7
      toughness: 9 (3)
      hindrances: Code of Honor
      edges: Command, Sweep
      gear: Sword (Str+d8), lance (Str+d8, Reach 2), mail, horse
      abilities:
        Ride down: +3 damage after a mounted run of 6 inches.
        Ransom: Yields at two Wounds, and is worth 500 silver alive.
    old-school:
      hd: 4
      ac: 3
      attacks: sword (1d8+1) or lance (1d6+1)
      move: 90
      morale: 10
      abilities:
        Ride down: Mounted, moves 180′ (60′), and the lance does double damage after a charge of 60′.
        Ransom: Yields at a quarter of full hit points, and is worth 500 silver alive.
    neutral:
      threat: serious
      behaviour: Challenges the best-armed foe, and charges with the lance if there is room. Mail turns most blows.
      weakness: Keeps an oath. Yields when badly hurt, and is worth 500 silver alive.
  hunter:
    text: Poacher or forester, depending on the year.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d6, Fighting d4, Notice d8, Shooting d8, Stealth d8, Survival d8
      pace: 6
      parry: 4
      toughness: 5
      edges: Marksman, Woodsman
      gear: Longbow (15/30/60, 2d6, AP 1), knife (Str+d4), snares
      abilities:
        First arrow: +2 damage against anyone who has not seen the archer.
    old-school:
      hd: 1+1
      ac: 7
      attacks: longbow (1d6, 70/140/210′) or knife (1d4)
      move: 120
      morale: 7
      abilities:
        First arrow: Surprises on 1–4 in the wild, and then does double damage.
    neutral:
      threat: moderate
      behaviour: Sees you long before you see anything. Shoots once from cover, moves, and leads pursuers over snares.
      weakness: Poor at close quarters, and knows it.
  commoner:
    text: Has a trade, a family and no wish to be here.
    savage-worlds:
      attributes: {agility: d6, smarts: d6, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d4, Common Knowledge d6, Fighting d4, Notice d6, Persuasion d4, Stealth d4
      pace: 6
      parry: 4
      toughness: 5
      gear: Flail, fork or cudgel (Str+d4)
      abilities:
        Hue and cry: A shout near home brings 1d6 neighbours in three rounds.
    old-school:
      hd: 1/2
      ac: 9
      attacks: flail, fork or cudgel (1d4)
      move: 120
      morale: 6
      abilities:
        Hue and cry: A shout near home brings 1d6 neighbours in three rounds.
    neutral:
      threat: slight
      behaviour: Fights only for home or kin, with a farm tool. A shout brings the neighbours within a minute.
      weakness: A crowd scatters at the first death.
  cultist:
    text: Somebody's neighbour, who has been promised something.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d4, Fighting d6, Intimidation d6, Notice d4, Occult d4, Persuasion d6, Stealth d6
      pace: 6
      parry: 5
      toughness: 5
      hindrances: Secret (Major)
      gear: Sickle (Str+d4), mask
      abilities:
        Chant: While three or more chant together, each has +2 on Spirit rolls.
    old-school:
      hd: 1
      ac: 8
      attacks: sickle (1d6)
      move: 120
      morale: 9
      abilities:
        Chant: While three or more chant together, each has morale 12 and +2 on saves.
    neutral:
      threat: moderate
      behaviour: Friendly by day. Masked, tries to take a victim alive, and feels no fear while three or more chant together.
      weakness: Break the chant, or pull off the mask and use the name.
  hedge witch:
    text: Sent for at births and blamed at funerals.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d8, spirit: d10, strength: d4, vigor: d6}
      skills: Athletics d4, Fighting d4, Healing d8, Notice d8, Occult d8, Spellcasting d8, Stealth d6, Survival d8, Taunt d8
      pace: 6
      parry: 4
      toughness: 5
      hindrances: Outsider (Minor)
      edges: Arcane Background (Magic), Healer
      powers: "*Entangle* (briars), *healing* (salves), *boost/lower Trait* (charms), *shape change* (a hare)"
      power_points: 15
      gear: Blackthorn stick (Str+d4), 1d4 salves (+2 Healing)
      abilities:
        Ill wish: Once a day, her Spellcasting is opposed by the Spirit of a victim in sight, who has −1 on Trait rolls until dawn if she wins.
    old-school:
      hd: 3**
      ac: 9
      attacks: blackthorn stick (1d4)
      move: 120
      morale: 7
      gear: 1d4 salves, each of which heals 1d6 hp
      abilities:
        Ill wish: One victim in sight saves against spells or has −1 on attacks and saves until dawn.
        Briars: Twice a day, a foe within 60′ saves against paralysis or is held for 1d4 rounds.
        Hare shape: Takes a round, and lets her move 240′ (80′).
    neutral:
      threat: serious
      behaviour: Bargains first, and heals for a price. If crossed, lays bad luck on one foe until dawn, holds another in briars, and leaves in the shape of a hare.
      weakness: Frail, and needs her neighbours more than she admits.
  sorcerer:
    text: Driven from the schools for what was found in the cellar.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d10, spirit: d8, strength: d4, vigor: d6}
      skills: Academics d8, Athletics d4, Fighting d4, Intimidation d8, Notice d6, Occult d10, Spellcasting d10, Stealth d4
      pace: 6
      parry: 4
      toughness: 5
      hindrances: Arrogant, Curious
      edges: Arcane Background (Magic), Channeling
      powers: "*Bolt* (green fire), *deflection* (a chalk ring), *dispel*, *fear*, *stun* (a word of halting)"
      power_points: 20
      gear: Rod (Str+d4), a book worth 200 silver
      abilities:
        Chalk ring: Its *deflection* ends if someone scuffs the ring.
    old-school:
      hd: 5**
      ac: 9
      attacks: rod (1d4)
      move: 120
      morale: 8
      gear: A book worth 200 silver
      abilities:
        Green fire: Three times a day, does 3d6 to one foe within 120′; a save against spells halves it.
        Word of halting: Twice a day, one foe saves against spells or cannot act for 1d4 rounds.
        Chalk ring: Attacks into it are at −4 until someone scuffs it.
    neutral:
      threat: deadly
      behaviour: Stands in a chalk ring that turns blows aside, halts the nearest foe with a word, and burns the rest with green fire, one at a time.
      weakness: Feeble once the ring is scuffed. Will give much to save the book.
  assassin:
    text: Pleasant company, and hard to describe afterwards.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d8, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d8, Notice d8, Performance d8, Shooting d8, Stealth d10, Thievery d8
      pace: 6
      parry: 6
      toughness: 5
      hindrances: Ruthless (Major)
      edges: Assassin, Extraction
      gear: Bodkin (Str+d4, AP 2), small crossbow (5/10/20, 2d4)
      abilities:
        Monkshood: The first victim Shaken or Wounded rolls Vigor at −2 or takes a Wound.
    old-school:
      hd: 4**
      ac: 7
      attacks: bodkin (1d4) or small crossbow (1d4, 30/60/90′)
      move: 120
      morale: 8
      abilities:
        Unawares: Has +4 to hit and does double damage against the unsuspecting.
        Monkshood: The first victim hit saves against poison or dies in 1d6 turns.
        Way out: Can flee a melee without penalty.
    neutral:
      threat: serious
      behaviour: Travels with the victim for days, then strikes once with a poisoned bodkin, which kills within the hour if untreated. Always has a way out.
      weakness: Will not fight fair, or for nothing.
  war dog:
    text: A mastiff that knows one voice and six words.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Intimidation d6, Notice d10, Stealth d6
      pace: 8
      parry: 5
      toughness: 5 (1)
      size: -1
      edges: Alertness
      gear: Bite (Str+d4), quilted coat
      abilities:
        Hold: A bite with a raise leaves the victim Entangled.
    old-school:
      hd: 2
      ac: 6
      attacks: bite (1d6)
      move: 150
      morale: 10
      abilities:
        Hold: On a natural 18 or more, the victim is held until it saves against paralysis.
        Keen nose: Is never surprised.
    neutral:
      threat: moderate
      behaviour: Scents intruders, pulls one down by the arm, and holds on until called off.
      weakness: Obeys anyone who can copy its handler's voice and words.
  wolf:
    text: Follows for a day before it decides.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d8, Stealth d8, Survival d8
      pace: 9
      parry: 5
      toughness: 4
      size: -1
      gear: Bite (Str+d6)
      abilities:
        Hamstring: A victim Wounded by it has −2 Pace until healed.
        Wary: The pack draws off when two have fallen.
    old-school:
      hd: 2
      ac: 7
      attacks: bite (1d6)
      move: 180
      morale: 7
      abilities:
        Hamstring: A bite for 6 damage halves the victim's movement until healed.
        Wary: The pack draws off when two have fallen.
    neutral:
      threat: moderate
      behaviour: The pack tests the camp by night, and lames a straggler or a horse while others feint in front.
      weakness: Fears fire, and draws off when two have fallen.
  bear:
    text: Wants your food more than it wants you.
    savage-worlds:
      attributes: {agility: d6, smarts: d6 (A), spirit: d8, strength: d12+1, vigor: d10}
      skills: Athletics d6, Fighting d8, Intimidation d8, Notice d6, Stealth d6
      pace: 7
      parry: 6
      toughness: 9
      size: +2
      gear: Claws (Str+d6)
      abilities:
        Maul: +2 damage against anyone prone.
        Swat: A hit with a raise knocks the victim prone.
    old-school:
      hd: 5
      ac: 6
      attacks: 2 claws (1d4) and bite (1d8)
      move: 120
      morale: 8
      abilities:
        Maul: If both claws hit, the victim is knocked down and takes 1d8 more.
    neutral:
      threat: serious
      behaviour: Rears and bluffs first. If it is pressed, or has cubs, it knocks one person flat and mauls them.
      weakness: Stops for dropped food, and leaves those who play dead.
  boar:
    text: Twenty stone of bad temper at knee height.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d10, strength: d8, vigor: d10}
      skills: Athletics d6, Fighting d6, Notice d6, Stealth d6
      pace: 7
      parry: 5
      toughness: 8 (1)
      gear: Tusks (Str+d6), gristle
      abilities:
        Up the spear: When killed in melee, makes one last attack.
    old-school:
      hd: 3
      ac: 7
      attacks: tusks (2d4)
      move: 150
      morale: 10
      abilities:
        Up the spear: When killed in melee, makes one last attack.
    neutral:
      threat: serious
      behaviour: Bursts from cover at the nearest legs, turns, and comes again. Even a mortal blow does not stop it at once.
      weakness: Cannot climb, or turn quickly.
  stag:
    text: Shy for eleven months of the year.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d10, Stealth d8
      pace: 10
      parry: 5
      toughness: 6
      size: +1
      gear: Antlers (Str+d6)
      abilities:
        At bay: +2 Fighting when cornered or in rut.
        Venison: Gives 20 days' food.
    old-school:
      hd: 3
      ac: 7
      attacks: antlers (1d8)
      move: 240
      morale: 5
      abilities:
        At bay: Has morale 10 and +2 to hit when cornered or in rut.
        Venison: Gives 20 days' food.
    neutral:
      threat: moderate
      behaviour: Flees at a snapped twig, unless cornered or in rut, when it gores. Gives 20 days' food.
      weakness: Can be stalked from downwind.
  wild bull:
    text: White, with red ears. Has never been owned.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d8, strength: d12+1, vigor: d10}
      skills: Athletics d6, Fighting d6, Intimidation d8, Notice d6, Stealth d4
      pace: 7
      parry: 5
      toughness: 10
      size: +3
      gear: Horns (Str+d6)
      abilities:
        Toss: After a run of 5 inches, a hit throws the victim 1d4 inches, prone.
        Slow to turn: −2 to resist Tests of Agility.
    old-school:
      hd: 5
      ac: 7
      attacks: horns (2d6)
      move: 150
      morale: 9
      abilities:
        Toss: After a charge of 30′, a hit throws the victim 10′, prone.
        Slow to turn: A foe who does nothing but dodge is missed on a save against breath.
    neutral:
      threat: serious
      behaviour: Paws the ground once as a warning, then charges, tosses and tramples until its field is empty.
      weakness: Slow to turn, and goes for whatever flaps.
  lynx:
    text: Tufted ears, and the rest is guesswork.
    savage-worlds:
      attributes: {agility: d10, smarts: d6 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d10, Fighting d8, Notice d10, Stealth d12
      pace: 8
      parry: 6
      toughness: 4
      size: -1
      gear: Claws (Str+d4)
      abilities:
        Drop: +2 to attack and damage when it falls on prey from above.
    old-school:
      hd: 2
      ac: 6
      attacks: 2 claws (1d2) and bite (1d4)
      move: 150
      morale: 6
      abilities:
        Drop: Surprises on 1–4 from above, and then has +2 to hit and damage.
    neutral:
      threat: moderate
      behaviour: Drops from a bough on the smallest or the last in line, and goes for the neck.
      weakness: Leaves if the first rush fails.
  adder:
    text: A zigzag in the bracken.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d4, strength: d4, vigor: d4}
      skills: Athletics d4, Fighting d6, Notice d6, Stealth d10
      pace: 3
      parry: 5
      toughness: 1
      size: -3
      gear: Bite (no damage)
      abilities:
        Venom: A hit calls for Vigor, or Fatigue for two days. Boots stop all but a raise.
    old-school:
      hd: 1/4*
      ac: 6
      attacks: bite (1 and venom)
      move: 60
      morale: 7
      abilities:
        Venom: Save against poison, or have −2 on attacks and half movement for two days. Boots give +4 on the save.
    neutral:
      threat: slight
      behaviour: Bites only when trodden on or handled. The victim is sick and slow for two days.
      weakness: Sluggish in the cold. Boots stop most bites.
  giant pike:
    text: Twelve feet long, with old hooks in its lip.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d8, Notice d6, Stealth d10
      pace: 0
      parry: 6
      toughness: 8
      size: +2
      gear: Bite (Str+d6)
      abilities:
        Swimmer: Pace 10 in water.
        Lunge: +2 on its first attack from weed. It goes for whatever glitters.
    old-school:
      hd: 4
      ac: 6
      attacks: bite (2d6)
      swim: 240
      morale: 8
      abilities:
        Lunge: Surprises on 1–4 from weed. It goes for whatever glitters.
    neutral:
      threat: serious
      behaviour: Lies in the weed, then takes a swimmer or a trailing arm in one rush.
      weakness: Goes for whatever glitters, hooks included. Helpless in the shallows.
  giant eel:
    text: Thick as a thigh. Crosses wet grass by night.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d10, Fighting d6, Notice d6, Stealth d8
      pace: 3
      parry: 5
      toughness: 7
      size: +1
      gear: Bite (Str+d4)
      abilities:
        Swimmer: Pace 8 in water.
        Knot: A hit with a raise leaves the victim Entangled.
        Slime: Cannot be grappled.
    old-school:
      hd: 2*
      ac: 7
      attacks: bite (1d6)
      move: 60
      swim: 150
      morale: 8
      abilities:
        Knot: On a natural 18 or more, the victim is held until it saves against paralysis.
        Slime: Cannot be held.
    neutral:
      threat: moderate
      behaviour: Bites, knots itself round a limb, and hauls towards water. Too slimy to hold.
      weakness: Slow on land, and will not cross ash or dry sand.
  giant leech:
    text: As long as an arm, and its bite does not hurt.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d4, strength: d6, vigor: d8}
      skills: Athletics d4, Fighting d6, Notice d6, Stealth d10
      pace: 2
      parry: 5
      toughness: 4
      size: -2
      gear: Sucker (no damage)
      abilities:
        Drain: A hit fastens it. Each round after, Vigor or Fatigue.
        Salt: Salt or flame makes it drop off at once.
    old-school:
      hd: 1*
      ac: 9
      attacks: sucker (1d3)
      move: 30
      swim: 60
      morale: 10
      abilities:
        Drain: A hit fastens it, and it drains 1d3 a round. A wading victim feels nothing on 1–4 on a d6.
        Salt: Salt or flame makes it drop off at once.
    neutral:
      threat: slight
      behaviour: Fastens on a wader unfelt, and drinks until the victim is faint.
      weakness: Salt or flame makes it drop off at once.
  giant spider:
    text: Calf-sized, with a white cross on its back.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d8, Stealth d10
      pace: 7
      parry: 5
      toughness: 5
      gear: Fangs (Str+d4)
      abilities:
        Trip lines: Notice, or walk into one and be Entangled.
        Numbing bite: If Shaken or Wounded, Vigor or fall limp for ten minutes.
        Climber: Full Pace on any surface.
    old-school:
      hd: 2+2*
      ac: 7
      attacks: fangs (1d6 and venom)
      move: 120
      morale: 7
      abilities:
        Trip lines: Catch the first walker on 1–3 on a d6, who is held for 1d4 rounds.
        Numbing bite: Save against poison at +2 or fall limp for a turn.
        Climber: Moves at full speed on any surface.
    neutral:
      threat: serious
      behaviour: Waits overhead for someone to walk into its trip lines. Its bite leaves the victim limp for ten minutes, which is long enough to haul them up.
      weakness: Its lines burn, and show in dew or smoke.
  giant toad:
    text: Often sat on by mistake.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d10, vigor: d10}
      skills: Athletics d6, Fighting d6, Notice d6, Stealth d8
      pace: 4
      parry: 5
      toughness: 8
      size: +1
      gear: Gulp (Str+d4)
      abilities:
        Tongue: If its Athletics beats a victim's Agility, it drags the victim 3 inches to its mouth.
        Bitter skin: Whoever touches it rolls Vigor or is Distracted.
    old-school:
      hd: 3*
      ac: 7
      attacks: gulp (1d8)
      move: 60
      morale: 6
      abilities:
        Tongue: A victim within 20′ saves against breath or is dragged in and bitten.
        Bitter skin: Whoever touches it saves against poison or has −2 on attacks for a turn.
    neutral:
      threat: moderate
      behaviour: Passes for a boulder, then drags in the smallest traveller with its tongue. Touching its skin brings on retching.
      weakness: Sees only what moves.
  eagle:
    text: Takes lambs, and has considered children.
    savage-worlds:
      attributes: {agility: d10, smarts: d6 (A), spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d12, Stealth d6
      pace: 2
      parry: 5
      toughness: 4
      size: -1
      gear: Talons (Str+d4)
      abilities:
        Flier: Pace 20 in the air.
        Stoop: A victim hit on a ledge rolls Athletics or falls.
    old-school:
      hd: 1+1
      ac: 7
      attacks: talons (1d6)
      move: 30
      fly: 450
      morale: 7
      abilities:
        Stoop: A victim hit on a ledge saves against paralysis or falls.
    neutral:
      threat: slight
      behaviour: Stoops out of the sun on small animals, or on anyone near its nest. On a ledge, the fall is the danger.
      weakness: Will not follow under trees or a roof.
  crow swarm:
    text: They go for the eyes, and remember faces.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d4, vigor: d8}
      skills: Athletics d8, Notice d10, Stealth d4
      pace: 2
      parry: 2
      toughness: 6
      abilities:
        Mob: Flies at Pace 12. All in a Medium Blast Template take 2d4 and are Distracted.
        Many: Only fire, nets and area attacks harm it. A great noise Shakes it.
    old-school:
      hd: 3*
      ac: 7
      attacks: pecks (1d4 to all in 20′, with no roll)
      fly: 240
      morale: 7
      abilities:
        Mob: Those inside it have −2 on attacks.
        Many: Only fire, nets and area attacks harm it. A great noise forces a morale check.
    neutral:
      threat: moderate
      behaviour: Mobs everyone in a few yards, so that none can see to fight or climb. Blades do it no real harm.
      weakness: Fire, nets or a great noise.
  rat swarm:
    text: The floor appears to be moving.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d8, strength: d4, vigor: d8}
      skills: Athletics d8, Notice d6, Stealth d6
      pace: 6
      parry: 2
      toughness: 6
      abilities:
        Gnaw: All in a Medium Blast Template take 2d4 and lose a day's food.
        Many: Only fire, stamping (Strength as damage) and area attacks harm it.
    old-school:
      hd: 3*
      ac: 9
      attacks: bites (1d4 to all in 20′, with no roll)
      move: 90
      swim: 60
      morale: 7
      abilities:
        Gnaw: Each victim loses a day's food a round.
        Many: Only fire, stamping (1d4) and area attacks harm it.
    neutral:
      threat: moderate
      behaviour: Pours over everyone in its way, biting, and into the packs, where it ruins the food. Blades do it no real harm.
      weakness: Fire, or food thrown elsewhere.
  wasp swarm:
    text: A hum that is felt in the teeth.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d10, strength: d4, vigor: d6}
      skills: Athletics d8, Notice d6, Stealth d4
      pace: 1
      parry: 2
      toughness: 5
      abilities:
        Sting: Flies at Pace 7. All in a Small Blast Template roll Vigor or take Fatigue for an hour.
        Many: Weapons are useless. Smoke or deep water ends the attack.
    old-school:
      hd: 2*
      ac: 7
      attacks: stings (1d3 to all in 10′, with no roll)
      fly: 120
      morale: 11
      abilities:
        Venom: Anyone stung saves against poison or has −2 on attacks for an hour.
        Many: Weapons are useless. Smoke or deep water ends the attack.
    neutral:
      threat: moderate
      behaviour: Chases whoever disturbed it for a hundred yards, and leaves them swollen and weak for an hour. Weapons are useless.
      weakness: Smoke or deep water.
  goblin:
    text: Turned out by the fair folk for low habits.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d4, strength: d4, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d8, Taunt d8, Thievery d8
      pace: 6
      parry: 5
      toughness: 4
      size: -1
      hindrances: Yellow
      gear: Stolen cutlery (Str+d4), sling (4/8/16, Str+d4)
      abilities:
        Snatch: A hit with a raise also steals one small thing.
        Night eyes: Ignores darkness, but has −1 in sunshine.
    old-school:
      hd: 1-1
      ac: 7
      attacks: stolen cutlery (1d4) or sling (1d4, 40/80/160′)
      move: 90
      morale: 6
      abilities:
        Snatch: On a natural 18 or more, it also steals one small thing.
        Night eyes: Sees in the dark, but has −1 to hit in sunshine.
    neutral:
      threat: slight
      behaviour: Comes by night, in a gang. Some jeer and sling stones while the rest cut straps and run off with things.
      weakness: A coward, and half blind in sunshine.
  ogre:
    text: Nine feet tall, and likes its meat kept alive until wanted.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d6, strength: d12+1, vigor: d10}
      skills: Athletics d6, Fighting d6, Intimidation d10, Notice d6, Persuasion d4, Stealth d4
      pace: 7
      parry: 5
      toughness: 11 (1)
      size: +3
      hindrances: Thin Skinned (Minor)
      gear: Gatepost (Str+d8, Reach 1), cowhides
      abilities:
        Sack: A grappled victim is bagged and Bound on its next turn.
        Vain: −2 to resist flattery.
    old-school:
      hd: 5
      ac: 6
      attacks: gatepost (2d6)
      move: 90
      morale: 9
      abilities:
        Sack: Instead of doing damage, a hit can bag a victim who fails to save against paralysis.
        Vain: Flattery gives +2 on its reaction roll.
    neutral:
      threat: serious
      behaviour: Clubs whoever resists, stuffs one person in its sack, and goes home. There is usually time for a rescue.
      weakness: Vain, and cannot resist showing off.
  troll:
    text: Mossy, patient, and exact about what it is owed.
    savage-worlds:
      attributes: {agility: d4, smarts: d6, spirit: d8, strength: d12+1, vigor: d10}
      skills: Athletics d8, Fighting d8, Intimidation d8, Notice d6, Stealth d8
      pace: 6
      parry: 6
      toughness: 11 (2)
      size: +2
      hindrances: Stubborn
      gear: Fists (Str+d4, Reach 1), stony hide
      abilities:
        Rooted: Each round in running water, rolls Vigor to heal a Wound.
        Sunlight: In full sun, Vigor each round or it is stone until dusk.
        Resilient: Can take one Wound before it is Incapacitated.
    old-school:
      hd: 6*
      ac: 4
      attacks: 2 fists (1d8)
      move: 90
      morale: 10
      abilities:
        Rooted: Regains 3 hp each round that it stands in running water.
        Sunlight: In full sun, saves against paralysis each round or is stone until dusk.
    neutral:
      threat: deadly
      behaviour: Names its toll, and fights only those who cheat. Its hide is like stone, and it heals as fast as it is cut while it stands in running water.
      weakness: Full sun turns it to stone until dusk.
  hill giant:
    text: Twenty feet tall, slow to anger and slower to stop.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d4, spirit: d8, strength: d12+5, vigor: d12}
      skills: Athletics d8, Fighting d6, Intimidation d10, Notice d4, Stealth d4
      pace: 9
      parry: 5
      toughness: 14
      size: +6
      hindrances: Clueless
      gear: Ash tree (Str+d8, Reach 2)
      abilities:
        Boulder: Thrown with Athletics (5/10/20), for 3d6 in a Small Blast Template.
        Credulous: Believes the first thing it is told.
    old-school:
      hd: 10
      ac: 5
      attacks: ash tree (3d6) or boulder (3d6, 50/100/200′)
      move: 150
      morale: 9
      abilities:
        Credulous: Believes the first thing it is told.
    neutral:
      threat: overwhelming
      behaviour: Would rather talk. Once angry, throws boulders, then flattens everything with a tree, and stays angry for days.
      weakness: Believes the first thing it is told.
  wyvern:
    text: Two legs, two wings and a smell of bad mutton.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d12, vigor: d8}
      skills: Athletics d8, Fighting d8, Intimidation d8, Notice d10, Stealth d6
      pace: 4
      parry: 6
      toughness: 11 (2)
      size: +3
      gear: Bite (Str+d6), sting (Str+d4, Reach 2), scales
      abilities:
        Flier: Pace 16 in the air. Needs a drop or a long run to take off.
        Sting: If Shaken or Wounded, Vigor at −2 or Exhausted for a day.
    old-school:
      hd: 7*
      ac: 4
      attacks: bite (2d6) and sting (1d6 and venom)
      move: 60
      fly: 270
      morale: 8
      abilities:
        Sting: Save against poison, or be helpless for a day.
        Heavy: Needs a drop or a long run to take off.
    neutral:
      threat: deadly
      behaviour: Swoops on a pack animal or a straggler. Its sting leaves the victim helpless for a day, to be eaten at leisure.
      weakness: Clumsy on the ground, and needs a drop or a long run to take off.
  griffin:
    text: Mates for life, lines its nest with gold, hates horses.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d10, strength: d12, vigor: d10}
      skills: Athletics d10, Fighting d8, Intimidation d8, Notice d12, Stealth d6
      pace: 8
      parry: 6
      toughness: 9
      size: +2
      gear: Beak and talons (Str+d6)
      abilities:
        Flier: Pace 18 in the air.
        Carry off: A hit with a raise lifts anything up to a pony.
        Resilient: Can take one Wound before it is Incapacitated.
    old-school:
      hd: 6
      ac: 5
      attacks: 2 talons (1d4) and beak (2d6)
      move: 120
      fly: 360
      morale: 9
      abilities:
        Carry off: If both talons hit, it lifts anything up to a pony.
        Hates horses: Attacks them first.
    neutral:
      threat: deadly
      behaviour: Dives out of the sun and carries off anything up to a pony. Its mate is never far away, and avenges it.
      weakness: Will leave anything, even its nest, to chase a horse.
  lindworm:
    text: Forty feet of wingless dragon, fond of milk.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d6, spirit: d10, strength: d12+4, vigor: d12}
      skills: Athletics d8, Fighting d8, Intimidation d10, Notice d8, Stealth d6
      pace: 6
      parry: 6
      toughness: 16 (3)
      size: +5
      gear: Bite (Str+d8), scales
      abilities:
        Foul breath: All in a Cone Template roll Vigor or take Fatigue.
        Coils: A grappled victim takes its Strength as damage each round.
        Rejoins: Rolls Vigor each round to heal a Wound, unless cut pieces are burnt or washed away.
    old-school:
      hd: 10**
      ac: 2
      attacks: bite (3d6) and coils (2d6)
      move: 120
      morale: 10
      abilities:
        Foul breath: Three times a day, instead of biting, does 3d6 in a 40′ cone; a save against breath halves it.
        Coils: Once they hit, they crush each round with no roll.
        Rejoins: Regains 3 hp a round unless cut pieces are burnt or washed away.
    neutral:
      threat: overwhelming
      behaviour: Sickens a party with its breath, then crushes one victim while it bites another. Pieces cut from it crawl back and rejoin.
      weakness: Drowsy after milk. Fight it in a river or with fire, so that the pieces are lost.
  werewolf:
    text: Has left its clothes folded somewhere near.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d6, spirit: d8, strength: d12, vigor: d10}
      skills: Athletics d10, Fighting d10, Intimidation d8, Notice d10, Stealth d8, Survival d8
      pace: 9
      parry: 7
      toughness: 8
      size: +1
      hindrances: Bloodthirsty
      edges: Frenzy
      gear: Teeth (Str+d6)
      abilities:
        Old hide: Takes half damage except from silver or fire.
        Named: Called by its full name, it rolls Spirit at −2 or turns human.
        Taint: One it Wounds rolls Vigor at the full moon, or changes.
    old-school:
      hd: 5**
      ac: 5
      attacks: teeth (2d6)
      move: 180
      morale: 9
      abilities:
        Old hide: Takes half damage except from silver, fire or magic.
        Named: Called by its full name, it saves against spells or turns human.
        Taint: One who loses half their hit points to it saves against poison at the full moon, or changes.
    neutral:
      threat: deadly
      behaviour: Runs down whoever is alone, and shrugs off ordinary weapons. Those who survive its bite may change at the full moon.
      weakness: Silver and fire. Its full name, called aloud, may turn it human.
  black dog:
    text: Calf-high, with eyes like coals. Its feet make no sound.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d10, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d8, Intimidation d10, Notice d12, Stealth d10
      pace: 10
      parry: 6
      toughness: 7
      size: +1
      gear: Bite (Str+d6)
      abilities:
        Omen: Whoever meets its gaze rolls Spirit or loses a Benny.
        Bounds: Cannot cross running water. If killed, it is back next dusk.
    old-school:
      hd: 4*
      ac: 5
      attacks: bite (1d10)
      move: 180
      morale: 11
      abilities:
        Omen: Whoever meets its gaze saves against spells, or fails their next save.
        Bounds: Cannot cross running water. If killed, it is back next dusk.
    neutral:
      threat: serious
      behaviour: Follows one traveller in silence, and bites only if struck or defied. Whoever meets its gaze has ill luck. If killed, it is back next dusk.
      weakness: Cannot cross running water.
  ghost:
    text: Was in the middle of something.
    savage-worlds:
      attributes: {agility: d6, smarts: d6, spirit: d10, strength: d4, vigor: d6}
      skills: Athletics d4, Fighting d6, Intimidation d10, Notice d8, Stealth d12
      pace: 6
      parry: 5
      toughness: 5
      gear: Cold hand (Spirit as damage, ignores armour)
      abilities:
        Bodiless: Only magic, salt and blessed weapons harm it.
        Dread: Fear check on first sight.
        Unfinished: Returns each night until its business is done.
    old-school:
      hd: 3**
      ac: 5
      attacks: cold hand (1d6, against the victim's unarmoured AC)
      fly: 120
      morale: 11
      abilities:
        Bodiless: Undead. Only magic, blessed weapons and salt (1d6 a handful) harm it.
        Dread: On first sight, save against spells or flee for 1d4 rounds.
        Unfinished: Returns each night until its business is done.
    neutral:
      threat: serious
      behaviour: Repeats its last errand, and chills to the bone anyone who hinders it. Weapons pass through it, and it returns each night.
      weakness: Salt, magic or a blessed blade drives it off. Finishing its business ends it.
  skeleton:
    text: Still obeying the last order it was given.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d8}
      skills: Athletics d4, Fighting d6, Intimidation d6, Notice d4, Stealth d4
      pace: 6
      parry: 5
      toughness: 6
      gear: Green bronze spear (Str+d6, Reach 1)
      abilities:
        All gaps: Half damage from arrows and points, +2 from blunt weapons.
        Dead: Ignores fear, poison and cold.
    old-school:
      hd: 1
      ac: 7
      attacks: green bronze spear (1d6)
      move: 90
      morale: 12
      abilities:
        All gaps: Takes half damage from arrows and points, and +2 from blunt weapons.
        Undead: Ignores sleep, charm, poison and cold.
    neutral:
      threat: moderate
      behaviour: Carries out its order to the letter, in step with the others, and never tires or flees. Arrows and points slip between its ribs.
      weakness: Blunt weapons. It ignores whatever its order does not cover.
  ghoul:
    text: Ate the dead in a famine, and never left off.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d4, strength: d8, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d8, Persuasion d4, Stealth d10
      pace: 7
      parry: 5
      toughness: 6
      gear: Nails (Str+d4)
      abilities:
        Borrowed voice: Speaks as anyone it has eaten.
        Grave fever: One it Wounds rolls Vigor or has Fatigue until treated.
    old-school:
      hd: 2*
      ac: 7
      attacks: 2 nails (1d4)
      move: 120
      morale: 7
      abilities:
        Borrowed voice: Speaks as anyone it has eaten, and so surprises on 1–3.
        Grave fever: After the fight, anyone it hurt saves against poison or heals nothing until treated.
    neutral:
      threat: moderate
      behaviour: Calls from the dark in the voice of someone it has eaten, and falls on whoever comes alone. Its scratches turn to fever.
      weakness: Timid before a steady front and a good light.
  barrow king:
    text: Ruled here first, and has not been told to stop.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d8, spirit: d12, strength: d12, vigor: d12}
      skills: Athletics d4, Battle d8, Fighting d10, Intimidation d12, Notice d8, Occult d8, Stealth d6
      pace: 5
      parry: 7
      toughness: 11 (3)
      hindrances: Greedy (Major), Vengeful (Major)
      edges: Command, Frenzy
      gear: Leaf sword (Str+d8), bronze coat, torc worth 400 silver
      abilities:
        Kneel: Once a fight, all in earshot roll Spirit or fall prone.
        My own: Knows where every piece of his hoard is.
        Dead: Ignores Wound penalties, fear and poison. Daylight gives him −2.
    old-school:
      hd: 8**
      ac: 2
      attacks: leaf sword (1d8+3)
      move: 90
      morale: 12
      gear: A torc worth 400 silver
      abilities:
        Kneel: Once a fight, all in earshot save against spells or kneel for a round.
        My own: Knows where every piece of his hoard is.
        Undead: Ignores sleep, charm and poison. Daylight gives him −2 on attacks and saves.
    neutral:
      threat: deadly
      behaviour: Commands intruders to kneel, and most do. Feels no pain, and follows any piece of his hoard to the world's end.
      weakness: Weak in daylight. Can be appeased by homage and the return of his gold.
  bog wight:
    text: A brown corpse with the cord still on. It wants company.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d8, strength: d10, vigor: d10}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d10
      pace: 4
      parry: 5
      toughness: 9 (2)
      gear: Noose (Str+d4, Reach 1), tanned skin
      abilities:
        Drag under: A victim grappled in mire starts to drown next round.
        Peat: Takes +4 from fire once out of the wet. Ignores fear and poison.
    old-school:
      hd: 3*
      ac: 6
      attacks: noose (1d6)
      move: 60
      morale: 12
      abilities:
        Drag under: A victim hit in mire saves against paralysis each round to get free, and drowns on the third failure.
        Peat: Undead. Takes double damage from fire once out of the wet.
    neutral:
      threat: serious
      behaviour: Rises under the last in line, gets its noose on, and sinks. The victim has about a minute.
      weakness: Slow, and burns like peat once out of the wet.
  bog light:
    text: Looks just like a friend with a lantern.
    savage-worlds:
      attributes: {agility: d10, smarts: d6, spirit: d8, strength: d4, vigor: d4}
      skills: Athletics d4, Notice d8, Persuasion d8, Stealth d6
      pace: 8
      parry: 2
      toughness: 2
      size: -2
      abilities:
        Lure: If its Persuasion beats a victim's Smarts, the victim walks after it for a round.
        Flicker: Floats. Attacks on it are at a further −2, unless the attacker's coat is inside out.
    old-school:
      hd: 1*
      ac: 2
      attacks: none
      fly: 150
      morale: 6
      abilities:
        Lure: One watcher saves against spells or follows it, and may save again each turn.
        Flicker: Is AC 9 [10] to an attacker whose coat is inside out.
    neutral:
      threat: slight
      behaviour: Never strikes a blow. It draws one traveller off the path, into deep mire, and goes out.
      weakness: Has no hold on anyone whose coat is inside out.
  river hag:
    text: Green teeth under the duckweed. Loves gossip.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d8, spirit: d8, strength: d10, vigor: d8}
      skills: Athletics d10, Fighting d8, Notice d8, Persuasion d6, Stealth d10, Taunt d8
      pace: 5
      parry: 6
      toughness: 6
      hindrances: Curious
      gear: Long arms (Str+d6, Reach 2)
      abilities:
        Swimmer: Pace 10 in water.
        Pull in: A hit with a raise drags the victim under, Entangled.
        Comb: She must do one service for whoever holds it.
    old-school:
      hd: 5*
      ac: 5
      attacks: 2 long arms (1d6, reaching 15′)
      move: 90
      swim: 180
      morale: 8
      abilities:
        Pull in: If both arms hit, the victim is dragged under, and drowns in three rounds unless freed.
        Comb: She must do one service for whoever holds it.
    neutral:
      threat: deadly
      behaviour: Keeps her victim chatting until they are within four yards of the bank, then pulls them under. Will trade secrets for scandal.
      weakness: She must do one service for whoever holds her comb.
  kelpie:
    text: A lovely horse with a wet mane.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d8, strength: d12, vigor: d8}
      skills: Athletics d10, Fighting d6, Notice d6, Persuasion d8, Stealth d8
      pace: 12
      parry: 5
      toughness: 8
      size: +2
      gear: Teeth and hooves (Str+d6)
      abilities:
        Stuck fast: Whoever touches it must make a Strength roll at −2 to let go. It bolts for deep water.
        Bridled: Serves anyone who gets an iron bit in its mouth.
    old-school:
      hd: 4*
      ac: 6
      attacks: 2 hooves (1d6) or teeth (1d8)
      move: 240
      swim: 240
      morale: 8
      abilities:
        Stuck fast: Whoever touches it must save against paralysis at −2 to let go, trying once a round. It bolts for deep water.
        Bridled: Serves anyone who gets an iron bit in its mouth.
    neutral:
      threat: serious
      behaviour: Kneels to be mounted. Whoever touches it sticks fast, and it bolts for deep water.
      weakness: Serves anyone who gets an iron bit in its mouth.
  fair knight:
    text: Courteous, bored, and unable to lie.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d12, smarts: d8, spirit: d8, strength: d8, vigor: d6}
      skills: Athletics d8, Fighting d10, Notice d8, Persuasion d10, Riding d10, Stealth d8, Taunt d10
      pace: 8
      parry: 7
      toughness: 8 (3)
      hindrances: Arrogant, Vow (Major)
      edges: Counterattack, Quick
      gear: Glass sword (Str+d8, AP 2), coat of leaves
      abilities:
        Glamour: The first hit on it each fight strikes an image.
        Cold iron: Unforged or cold-beaten iron ignores its armour and does +2.
        Sworn: Keeps the exact words of a promise.
    old-school:
      hd: 6**
      ac: 2
      attacks: glass sword (1d8+2)
      move: 150
      morale: 9
      abilities:
        Glamour: The first hit on it each fight strikes an image. Ignores sleep and charm.
        Cold iron: Unforged or cold-beaten iron hits it as AC 7 [12], and does +2 damage.
        Sworn: Keeps the exact words of a promise.
    neutral:
      threat: deadly
      behaviour: Proposes a game or a duel, on terms that favour it. The first blow at it always strikes an image, and its glass sword cuts mail.
      weakness: Cold iron. It is bound by the exact words of a promise.
  thornling:
    text: A child-sized snarl of briar that the fair folk use as a fence.
    savage-worlds:
      attributes: {agility: d8, smarts: d4, spirit: d6, strength: d4, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d6, Stealth d10
      pace: 5
      parry: 5
      toughness: 5 (1)
      size: -1
      gear: Thorns (Str+d4), bark
      abilities:
        Snag: Two on one victim leave it Entangled.
        Kindling: Takes +4 from fire, and flees it.
    old-school:
      hd: 1
      ac: 6
      attacks: thorns (1d4)
      move: 90
      morale: 8
      abilities:
        Snag: If two hit one victim, it is held until one of them is cut away.
        Kindling: Takes double damage from fire, and flees it.
    neutral:
      threat: slight
      behaviour: Passes for a bush. Several together close a path, and hold a trespasser fast for their masters.
      weakness: Flees from fire.
  walking oak:
    text: Remembers every axe.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d6, spirit: d10, strength: d12+4, vigor: d12}
      skills: Athletics d4, Fighting d6, Intimidation d8, Notice d6, Stealth d4
      pace: 3
      parry: 5
      toughness: 17 (3)
      size: +6
      gear: Bough (Str+d6, Reach 3), bark
      abilities:
        Thrash: Attacks all within reach at −2.
        Timber: Arrows and points do nothing. Fire and axes do +4.
    old-school:
      hd: 11*
      ac: 2
      attacks: 2 boughs (2d8, reaching 20′)
      move: 60
      morale: 10
      abilities:
        Thrash: Can instead attack everyone in reach once, at −2.
        Timber: Arrows and points do nothing. Fire and axes do double damage.
    neutral:
      threat: overwhelming
      behaviour: Stands as a tree until it sees an axe or a flame, then thrashes everything within six yards. Arrows and spears do nothing.
      weakness: Can be outwalked. Fire and axes hurt it.
  knocker:
    text: A knee-high miner. Likes pie crust, and hates whistling.
    savage-worlds:
      attributes: {agility: d6, smarts: d8, spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d8, Repair d10, Stealth d10
      pace: 5
      parry: 5
      toughness: 4
      size: -2
      edges: Mr. Fix It
      gear: Pick (Str+d6, AP 1)
      abilities:
        Bring it down: Underground, three together drop the roof for 2d8 in a Medium Blast Template.
        Seams: Walks through rock at Pace 2.
    old-school:
      hd: 1+1*
      ac: 6
      attacks: pick (1d6)
      move: 90
      morale: 8
      abilities:
        Bring it down: Underground, three together drop the roof for 2d8 on all in 20′; a save against breath halves it.
        Seams: Walks through rock at 30′ (10′).
    neutral:
      threat: moderate
      behaviour: Knocks to warn those who feed it. If insulted, steps into the rock, and fetches two more to bring down the roof.
      weakness: Keeps faith with anyone who shares a meal.
  stone sentinel:
    text: A standing stone with the hint of a face, and one duty.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d10, strength: d12+2, vigor: d12}
      skills: Athletics d4, Fighting d6, Intimidation d6, Notice d8, Stealth d4
      pace: 4
      parry: 5
      toughness: 14 (4)
      size: +2
      gear: Fist (Str+d6), granite
      abilities:
        Stone: Ignores fear, poison and Tests. Picks and hammers bypass its armour.
        Posted: Never runs, and stops at the edge of what it guards.
    old-school:
      hd: 7*
      ac: 1
      attacks: fist (2d8)
      move: 60
      morale: 12
      abilities:
        Stone: Ignores sleep, charm and poison. Picks and hammers hit it as AC 7 [12].
        Posted: Stops at the edge of what it guards.
    neutral:
      threat: deadly
      behaviour: Does nothing until its one rule is broken, then beats the offender flat. Blades only blunt themselves.
      weakness: Never runs, and stops at the edge of what it guards. Picks and hammers crack it.
  scarecrow:
    text: A turnip head, and a dead man's coat.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d8, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d6, Intimidation d10, Notice d8, Stealth d8
      pace: 6
      parry: 5
      toughness: 5
      gear: Sickle (Str+d6)
      abilities:
        Straw: Arrows and clubs do nothing. Fire does +4.
        Stock still: Fear check when first seen to move.
        Coat: Collapses if stripped of it.
    old-school:
      hd: 2*
      ac: 8
      attacks: sickle (1d6)
      move: 120
      morale: 12
      abilities:
        Straw: Arrows and clubs do nothing. Fire does double damage.
        Stock still: When it is first seen to move, save against spells or lose a round.
        Coat: Collapses if stripped of it.
    neutral:
      threat: moderate
      behaviour: Creeps nearer whenever nobody is looking, then swings its sickle. Arrows and clubs do nothing.
      weakness: Fire. It collapses if stripped of its coat.
  harpy:
    text: A kite's body, a woman's face and a dreadful tongue.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d8, Stealth d6, Taunt d10, Thievery d8
      pace: 4
      parry: 5
      toughness: 5
      edges: Provoke
      gear: Talons (Str+d4)
      abilities:
        Flier: Pace 14 in the air.
        Foul: Food it touches is spoiled.
        Home truths: Its Taunts are accurate, and reach everyone in earshot once a fight.
    old-school:
      hd: 2*
      ac: 7
      attacks: 2 talons (1d4)
      move: 60
      fly: 240
      morale: 6
      abilities:
        Foul: Food it touches is spoiled.
        Home truths: Once a fight, all in earshot save against spells or have −2 on attacks for 1d4 rounds.
    neutral:
      threat: moderate
      behaviour: Keeps out of reach, shrieking things that are true, until someone does something rash. Snatches food, and fouls what it leaves.
      weakness: Flees from archers.
  cockatrice:
    text: A cock's head on a yard of snake. Nothing sings near its nest.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d4 (A), spirit: d8, strength: d6, vigor: d8}
      skills: Athletics d8, Fighting d8, Notice d8, Stealth d10
      pace: 7
      parry: 6
      toughness: 6 (1)
      size: -1
      gear: Beak and spurs (Str+d4), scales
      abilities:
        Glance: One foe a round rolls Vigor or starts turning to stone, which takes a day. Its blood is the cure.
        Eyes down: A foe who looks away or uses a mirror is safe from the glance, and attacks at −2.
        Cockcrow: The crow of a real cock leaves it Stunned.
    old-school:
      hd: 4**
      ac: 6
      attacks: beak and spurs (1d6)
      move: 120
      morale: 7
      abilities:
        Glance: One foe a round saves against paralysis or starts turning to stone, which takes a day. Its blood is the cure.
        Eyes down: A foe who looks away or uses a mirror is safe, and attacks at −2.
        Cockcrow: The crow of a real cock stuns it for 1d4 rounds.
    neutral:
      threat: deadly
      behaviour: Struts out and stares at one foe after another. Whoever meets its eye turns to stone over a day, and only its blood is a cure.
      weakness: A mirror makes it safe to fight. The crow of a real cock stuns it.
  fetch:
    text: Your own face, the wrong way round.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d8, strength: d6, vigor: d8}
      skills: Athletics d8, Fighting d8, Notice d6, Performance d10, Stealth d10
      pace: 6
      parry: 6
      toughness: 6
      gear: A copy of its original's weapon, in the other hand
      abilities:
        Knows you: Its original attacks it at −2.
        One face: It sees only its original. Anyone else attacks it at +2.
    old-school:
      hd: 3*
      ac: 6
      attacks: a copy of its original's weapon (1d8)
      move: 120
      morale: 10
      abilities:
        Knows you: Its original attacks it at −4.
        One face: It sees only its original. Anyone else attacks it at +4.
    neutral:
      threat: serious
      behaviour: Means to replace one person, and waits to get them alone. It knows every stroke that they will try.
      weakness: It cannot see anyone but its original.
  unicorn:
    text: Goat-footed, deer-slight, and more dangerous than a boar.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d8 (A), spirit: d12, strength: d10, vigor: d8}
      skills: Athletics d10, Fighting d8, Notice d12, Stealth d10
      pace: 12
      parry: 6
      toughness: 7
      size: +1
      gear: Horn (Str+d8, AP 2)
      abilities:
        Clean: A touch of the horn ends any poison, in a body or a well.
        Run through: +3 damage after a run of 6 inches.
    old-school:
      hd: 5*
      ac: 3
      attacks: horn (1d10) and hooves (1d6)
      move: 240
      morale: 8
      abilities:
        Clean: A touch of the horn ends any poison, in a body or a well.
        Run through: The horn does double damage after a charge of 60′.
    neutral:
      threat: deadly
      behaviour: Avoids people, and runs through any who corner it; no armour stops the horn. Its touch ends any poison, in a body or a well.
      weakness: Will come to someone who sits still and means no harm.
